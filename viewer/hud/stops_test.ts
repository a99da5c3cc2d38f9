import assert from "node:assert/strict";
import type { Widget } from "../../engine/scene/panel.ts";
import type { Direction } from "../../engine/scene/scene.ts";
import { settle, step, type Stop, stopsIn } from "./stops.ts";

/** A name in brackets is a disabled button. */
function buttons(names: string): Widget[] {
  return (names.match(/\S+/g) ?? []).map((label) => ({
    type: "button",
    label,
    disabled: label.startsWith("("),
    call: { method: label.replace(/[()]/g, ""), params: {} },
  }));
}

function shop(buy: string, sell: string): Stop[] {
  const lists = [buy, sell].map((names): Widget => ({
    type: "list",
    label: "",
    children: buttons(names),
  }));
  return stopsIn([{ type: "row", children: lists }, ...buttons("leave")]);
}

const nameOf = (stop?: Stop) => stop?.id.match(/"method":"(\w+)"/)?.[1];
const named = (stops: Stop[], name: string) => stops.find((stop) => nameOf(stop) === name)!;

function walk(stops: Stop[], ...directions: Direction[]): string {
  let at = stops[0];
  return directions.map((direction) => nameOf(at = step(stops, at, direction))).join(" ");
}

Deno.test("down skips disabled buttons and the list alongside, and wraps round", () => {
  assert.equal(walk(shop("a (b) c", "x y"), "down", "down", "down", "up"), "c leave a leave");
});

Deno.test("left and right cross between lists at about the same height", () => {
  assert.equal(walk(shop("a b c", "x y"), "down", "down", "right", "right", "left"), "b c y y b");
});

Deno.test("every arrow moves along a lone row of buttons", () => {
  const stops = stopsIn([{ type: "row", children: buttons("yes no") }]);
  assert.equal(walk(stops, "right", "left", "down", "up"), "no yes no yes");
});

Deno.test("the focus starts on the first enabled button and stays with a button that moves", () => {
  assert.equal(nameOf(settle(shop("(a) b", "x"), undefined)), "b");
  assert.equal(nameOf(settle(shop("a", "w x y"), named(shop("a", "x y"), "x"))), "x");
});

Deno.test("the focus goes to a neighbour when its button vanishes or is disabled", () => {
  const before = shop("a", "x y z");
  const after = (sell: string, from: string) =>
    nameOf(settle(shop("a", sell), named(before, from)));
  assert.deepEqual([after("x z", "y"), after("x (y) z", "y"), after("x y", "z")], ["z", "z", "y"]);
});

Deno.test("selling the last thing does not put the focus on something to buy", () => {
  assert.equal(nameOf(settle(shop("a", ""), named(shop("a", "x"), "x"))), "leave");
});
