import { deepEqual } from "node:assert/strict";
import type { Control } from "../../engine/scene/scene.ts";
import { bindingsOf, readChoices, rebound, rivalsOf } from "./bindings.ts";
import type { Device } from "./key_names.ts";
import { Prompts } from "./prompts.ts";

const control = (label: string, keys: string[], more = {}): Control => (
  { label, keys, method: "m", params: {}, ...more }
);
const CONTROLS = {
  hit: control("Attack", ["Space"]),
  up: control("Move", ["KeyW", "ArrowUp"]),
  use: control("Use", ["KeyE", "Enter"]),
  map: control("Map", ["KeyM"], { button: "X" }),
  ...Object.fromEntries([1, 2, 3].map((slot) => [
    `pick-${slot}`,
    control("Pick", [`Digit${slot}`], { params: { slot } }),
  ])),
};

Deno.test("gamepad buttons go first to those that name one, then to use, then to the rest", () => {
  const bindings = bindingsOf(CONTROLS, {});
  deepEqual(bindings.slice(0, 5).map(({ name, codes }) => `${name}: ${codes.at(-1)}`), [
    "Attack: PadY",
    "Move: ArrowUp",
    "Use: PadA",
    "Map: PadX",
    "Pick 1: Digit1",
  ]);
});

Deno.test("a direction keeps the stick when its keys change, and a shared key is a conflict", () => {
  const bindings = bindingsOf(CONTROLS, readChoices({ up: ["KeyM"], hit: 3, gone: ["KeyQ"] }));
  deepEqual(rebound(CONTROLS, bindings).up.keys, ["KeyM", "PadUp"]);
  deepEqual(bindings[0].codes, ["Space", "PadY"]);
  deepEqual(rivalsOf(bindings[1], "KeyM", bindings).map(({ name }) => name), ["Map"]);
});

Deno.test("prompts name what really works, on the device in use", () => {
  const bindings = bindingsOf(CONTROLS, { use: ["KeyM", "PadA"], map: ["KeyE"], hit: [] });
  const said = (device: Device) => new Prompts(bindings, device).text("[E] [M] [Space] [sic]");
  deepEqual(said("keyboard"), "[M] [E] [no key] [sic]");
  deepEqual(said("gamepad"), "[A] [E] [no key] [sic]");
  deepEqual(said("touch"), "[Use] [Map] [Attack] [sic]");
  const slot = { hint: "M", call: { params: { text: "[E]" } } };
  deepEqual(new Prompts(bindings, "keyboard").within([slot]), [{ ...slot, hint: "E" }]);
});
