import assert from "node:assert/strict";
import { Cast } from "./cast.ts";
import { Glide } from "./glide.ts";

const FRAME = 1 / 60;

Deno.test("steps that arrive unevenly make one even, unbroken walk", () => {
  const arrivals = [0, 0.18, 0.3, 0.48, 0.59, 0.77, 0.9, 1.08];
  const cast = new Cast();
  const stand = (x: number, now: number) =>
    cast.update({ p: { sprite: "p", layer: 0, x, y: 0, glide: 0.15 } }, false, now);
  stand(0, 0);
  const figure = cast.figures.get("p")!;
  for (let now = 0, steps = 0; now < 1.2; now += FRAME) {
    if (arrivals[steps] <= now) stand(steps + 1, arrivals[steps++]);
    const before = figure.at.x;
    cast.advance(now);
    assert.equal(figure.animation, "walk");
    if (before > 0) assert.ok(Math.abs(figure.at.x - before - FRAME / 0.15) < 1e-9, `at ${now}`);
  }
  cast.advance(1.4);
  cast.advance(1.6);
  assert.deepEqual([figure.at.x, figure.animation], [8, "idle"]);
});

Deno.test("a glide goes round a corner and not across it", () => {
  const glide = new Glide({ x: 0, y: 0 });
  glide.moveTo({ x: 1, y: 0 }, 0.2, 0);
  glide.moveTo({ x: 1, y: 1 }, 0.2, 0);
  for (let now = 0; now < 1; now += FRAME) {
    glide.advance(now);
    assert.ok(glide.y === 0 || glide.x === 1);
  }
  assert.equal(glide.y, 1);
});

Deno.test("a sprite hurries to keep up with steps that come too fast", () => {
  const glide = new Glide({ x: 0, y: 0 });
  for (let frame = 0; frame < 600; frame++) {
    const x = Math.floor(frame / 6);
    glide.moveTo({ x, y: 0 }, 0.2, frame * FRAME);
    glide.advance(frame * FRAME);
    assert.ok(x - glide.x < 3.5);
  }
});

Deno.test("a sprite jumps when it has far to go, has no glide or changes place", () => {
  for (const [x, glide, cut] of [[9, 0.2, false], [1, undefined, false], [1, 0.2, true]] as const) {
    const cast = new Cast();
    cast.update({ p: { sprite: "p", layer: 0, x: 0, y: 0 } }, false, 0);
    cast.update({ p: { sprite: "p", layer: 0, x, y: 0, glide } }, cut, 0);
    assert.equal(cast.figures.get("p")!.at.x, x);
  }
});

Deno.test("a body told of twenty times a second, a little unevenly, moves evenly and stays close", () => {
  const glide = new Glide({ x: 0, y: 0 });
  // One update in ten is lost, so that the next one covers two ticks.
  const updates = Array.from({ length: 60 }, (_, i) => i + 1).filter((tick) => tick % 10 !== 5)
    .map((tick) => ({ x: tick * 0.2, at: tick * 0.05 + tick % 3 * 0.008 }));
  const strides = [];
  for (let now = 0; now < 3; now += FRAME) {
    while (updates[0]?.at <= now) glide.moveTo({ x: updates.shift()!.x, y: 0 }, 0.25, now);
    const before = glide.x;
    glide.advance(now);
    if (now > 0.5) strides.push((glide.x - before) / (4 * FRAME));
    assert.ok(now * 4 - glide.x < 0.8);
  }
  assert.ok(Math.min(...strides) > 0.99 && Math.max(...strides) < 1.25, `${strides}`);
});
