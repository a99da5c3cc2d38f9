import assert from "node:assert/strict";
import type { Animation, Sprite } from "../scene/art.ts";
import { findClip, frameAt } from "./clip.ts";

function weighted(scatter: boolean): Sprite {
  const idle: Animation = { frames: [{ frame: "a", weight: 3 }, "b"], seconds: 2, scatter };
  return { colors: {}, frames: { a: {}, b: {} }, animations: { idle } };
}

Deno.test("a walk to the left falls back in the documented order", () => {
  const names = ["walk-left", "walk", "idle-left", "idle"];
  const sprite: Sprite = { colors: {}, frames: { z: {}, first: {} }, animations: {} };
  for (const name of names) {
    sprite.frames[name] = {};
    sprite.animations[name] = { frames: [`animated ${name}`], seconds: 1, scatter: false };
  }
  const shown = () => frameAt(findClip(sprite, "walk", "left"), 0, 0, 0);
  for (const pair of [names.slice(0, 2), names.slice(2)]) {
    for (const name of pair) {
      assert.equal(shown(), `animated ${name}`);
      delete sprite.animations[name];
    }
    for (const name of pair) {
      assert.equal(shown(), name);
      delete sprite.frames[name];
    }
  }
  assert.equal(shown(), "first");
});

Deno.test("a frame's weight is its share of the loop", () => {
  const clip = findClip(weighted(false), "idle");
  assert.equal([0, 1.4, 1.6, 2.1].map((time) => frameAt(clip, time, 0, 0)).join(""), "aaba");
});

Deno.test("scattered frames share the tiles by weight and never change", () => {
  const clip = findClip(weighted(true), "idle");
  const field = (time: number) =>
    Array.from({ length: 2500 }, (_, i) => frameAt(clip, time, i % 50, Math.floor(i / 50)));
  assert.deepEqual(field(0), field(1.7));
  assert.ok(Math.abs(field(0).filter((frame) => frame === "b").length - 625) < 75);
});
