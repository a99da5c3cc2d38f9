import { deepEqual, ok } from "node:assert/strict";
import { Sticks } from "./sticks.ts";
import { fourWay } from "./tilt.ts";

function steered() {
  const sent: string[] = [];
  const sticks = new Sticks(({ params: { x, y } }) => sent.push(`${x},${y}`));
  const stick = { up: ["KeyW"], down: ["KeyS"], left: ["KeyA"], right: ["KeyD", "ArrowRight"] };
  sticks.setControls({ go: { label: "", keys: [], stick, method: "go", params: {} } });
  return { sent, sticks };
}

Deno.test("keys add up, opposites cancel, and only changes are sent", () => {
  const { sent, sticks } = steered();
  for (const code of ["KeyD", "ArrowRight", "KeyW", "KeyS", "KeyA", "KeyD"]) sticks.press(code);
  sticks.releaseAll();
  deepEqual(sent, ["1,0", "0.71,-0.71", "1,0", "0,0"]);
});

Deno.test("a thumb that trembles on a boundary sends once, and a full turn once an angle", () => {
  const { sent, sticks } = steered();
  const tilt = (turns: number, size: number) =>
    sticks.tilt({
      x: Math.cos(turns * 2 * Math.PI) * size,
      y: Math.sin(turns * 2 * Math.PI) * size,
    });
  for (let i = 0; i < 500; i++) tilt(1 / 32 + Math.sin(i) / 200, 0.65 + Math.cos(i) / 30);
  deepEqual(sent.length, 1);
  sticks.releaseAll();
  sent.length = 0;
  for (let i = 0; i < 950; i++) tilt(i / 1000, 1);
  deepEqual([sent.length, new Set(sent).size], [16, 16]);
  ok(sent.includes("-1,0") && sent.includes("0,-1"));
});

Deno.test("a control that is taken away while held is sent zeros", () => {
  const { sent, sticks } = steered();
  sticks.press("KeyA");
  sticks.setControls({});
  sticks.release("KeyA");
  deepEqual(sent, ["-1,0", "0,0"]);
});

Deno.test("a stick gives a tile game one of four ways, and keeps it along a diagonal", () => {
  const ways = [[1, 0], [0, 1], [-1, 0.1], [-1, -0.1], [0, -1], [0.3, 0]]
    .map(([x, y]) => fourWay({ x, y }, undefined));
  deepEqual(ways, ["right", "down", "left", "left", "up", undefined]);
  deepEqual(fourWay({ x: 0.6, y: 0.7 }, "right"), "right");
});
