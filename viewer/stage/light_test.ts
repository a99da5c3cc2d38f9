import assert from "node:assert/strict";
import { Light } from "./light.ts";

Deno.test("light eases to a new colour, except after a cut", () => {
  const light = new Light();
  light.advance(undefined, 0);
  light.advance("#ffff00", 0.1);
  assert.ok(light.color > 0xffff80 && light.color < 0xffffff);
  light.advance("#ffff00", 5);
  assert.equal(light.color, 0xffff00);
  light.cut();
  light.advance("#102030", 0.01);
  assert.equal(light.color, 0x102030);
});
