import assert from "node:assert/strict";
import { legendOf } from "./legend.ts";

function legend(...controls: [label: string, keys: string[], click?: boolean][]): string[] {
  const entries = controls.map((
    [label, keys, click],
    i,
  ) => [`c${i}`, { label, keys, click, method: "m", params: {} }]);
  return legendOf(Object.fromEntries(entries)).map(({ label, inputs }) =>
    `${inputs.join(" / ")} ${label}`
  );
}

Deno.test("controls that share a label are listed together under short names", () => {
  assert.deepEqual(
    legend(
      ["Move", ["KeyW", "ArrowUp", "KeyS", "ArrowDown"]],
      ["Move", ["KeyA", "ArrowLeft", "KeyD", "ArrowRight"]],
      ["Pick item", [..."123456789"].map((digit) => `Digit${digit}`)],
      ["Use", ["Space", "KeyE", "Digit0"], true],
    ),
    ["WASD / arrows Move", "1–9 Pick item", "0 / Space / E / Click Use"],
  );
});

Deno.test("a control without a label or an input is not listed", () => {
  assert.deepEqual(legend(["", ["KeyQ"]], ["Unbound", []]), []);
});
