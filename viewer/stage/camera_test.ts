import assert from "node:assert/strict";
import { type Axis, frameAxis } from "./camera.ts";
import { chooseGrain, chooseScale } from "./zoom.ts";

const axis: Axis = { screen: 150, tile: 10, placeTiles: 100, hidden: [0, 0] };
const view = { width: 20, height: 12 };
const large = { width: 100, height: 100 };
const phone = { width: 1170, height: 2532 };

Deno.test("the camera centres its subject and stops at the place's edges", () => {
  assert.deepEqual([0, 50, 99].map((subject) => frameAxis(subject, axis)), [0, 430, 850]);
});

Deno.test("a small place is centred wherever the subject stands", () => {
  for (const subject of [0, 4]) assert.equal(frameAxis(subject, { ...axis, placeTiles: 5 }), -50);
});

Deno.test("a small place stays still when a prompt comes, unless the prompt would cover it", () => {
  const starts = [0, 30, 60].map((far) =>
    frameAxis(2, { ...axis, placeTiles: 5, hidden: [0, far] })
  );
  assert.deepEqual(starts, [-50, -50, -40]);
});

Deno.test("the camera scrolls past an edge only to bring its subject out from under a panel", () => {
  assert.equal(frameAxis(99, { ...axis, hidden: [0, 30] }), 880);
  assert.equal(frameAxis(93, { ...axis, hidden: [0, 30] }), 850);
});

Deno.test("no window shows more than twice the view, which is what the scene describes", () => {
  for (const screen of [phone, { width: 3440, height: 900 }, { width: 1280, height: 720 }]) {
    const tile = 16 * chooseScale(screen, 16, view, large);
    for (const side of ["width", "height"] as const) {
      assert.ok(screen[side] / tile <= 2 * (view[side] - 1));
    }
  }
});

Deno.test("the scale is the largest whole number that shows the view, and at least one", () => {
  assert.equal(chooseScale({ width: 1280, height: 720 }, 16, view, large), 3);
  assert.equal(chooseScale({ width: 1280, height: 768 }, 16, view, large), 4);
  assert.equal(chooseScale({ width: 200, height: 100 }, 16, view, large), 1);
});

Deno.test("an upright phone zooms in on a large place but shows all of a small one", () => {
  assert.equal(chooseScale(phone, 16, view, large), 8);
  assert.equal(chooseScale(phone, 16, view, { width: 14, height: 10 }), 5);
});

Deno.test("a canvas over its budget gets larger pixels that still divide the art's", () => {
  const screen = { width: 1000, height: 1000 };
  assert.deepEqual([1e6, 3e5, 1e5, 1].map((budget) => chooseGrain(screen, 6, budget)), [
    1,
    2,
    6,
    6,
  ]);
});
