import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sprite } from "../../engine/scene/art.ts";
import { Offline, type Request } from "../link/link.ts";
import { Gallery } from "./gallery.ts";

const dot: Sprite = { colors: { a: "#ff0000" }, frames: { idle: { rows: ["a"] } }, animations: {} };

function galleryOf(answer: () => Promise<Sprite>): Gallery {
  return new Gallery(answer as Request);
}

Deno.test("art is fetched once, and stays up while a refresh fetches it again", async () => {
  let fetches = 0;
  const gallery = galleryOf(() => (fetches++, Promise.resolve(dot)));
  assert.deepEqual([gallery.look("dot"), gallery.look("dot")], ["loading", "loading"]);
  await sleep(0);
  const first = gallery.look("dot");
  gallery.refresh();
  assert.equal(gallery.look("dot"), first);
  await sleep(0);
  assert.notEqual(gallery.look("dot"), first);
  assert.equal(fetches, 2);
});

Deno.test("an error means no art, but a lost connection does not", async () => {
  for (const [error, look] of [[new Error(), "none"], [new Offline(), "loading"]] as const) {
    const gallery = galleryOf(() => Promise.reject(error));
    gallery.look("dot");
    await sleep(0);
    assert.equal(gallery.look("dot"), look);
  }
});
