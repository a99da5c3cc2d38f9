import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sprite } from "../../engine/scene/art.ts";
import { Offline, type Request } from "../link/link.ts";
import { Art } from "./art.ts";
import { Gallery } from "./gallery.ts";
import { fromRows } from "./picture.ts";

const dot: Sprite = { colors: { a: "#ff0000" }, frames: { idle: { rows: ["a"] } }, animations: {} };

function galleryOf(answer: () => Promise<Sprite>): Gallery {
  return new Gallery(answer as Request);
}

Deno.test("frames come from rows, sheets and mirrors, with own colours over the palette", async () => {
  const art = await Art.paint({
    palette: "shared",
    colors: { a: "#01020380" },
    frames: {
      rows: { rows: ["a.b"] },
      flip: { mirror: "rows" },
      cut: { image: "s", region: [1, 1, 1, 1] },
    },
    animations: {},
  }, {
    palette: () => Promise.resolve({ a: "#ffffff", b: "#040506" }),
    image: () => Promise.resolve(fromRows(["..", ".c"], { c: "#070809" })),
  });
  const pixels = (name: string) => [...art.picture(art.clip(name))!.data];
  assert.deepEqual(pixels("rows"), [1, 2, 3, 128, 0, 0, 0, 0, 4, 5, 6, 255]);
  assert.deepEqual(pixels("flip"), [4, 5, 6, 255, 0, 0, 0, 0, 1, 2, 3, 128]);
  assert.deepEqual(pixels("cut"), [7, 8, 9, 255]);
});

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
