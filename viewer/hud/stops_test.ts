import assert from "node:assert/strict";
import type { Widget } from "../../engine/scene/panel.ts";
import type { Direction } from "../../engine/scene/scene.ts";
import { settle, step, type Stop, stopsIn } from "./stops.ts";

/** A name in brackets is a disabled button, and one with a star is selected. */
function buttons(names: string): Widget[] {
  return (names.match(/\S+/g) ?? []).map((label) => ({
    type: "button",
    label,
    disabled: label.startsWith("("),
    selected: label.startsWith("*"),
    call: { method: label.replace(/[()*]/g, ""), params: {} },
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

Deno.test("down rests on disabled buttons, skips the list alongside, and wraps round", () => {
  assert.equal(walk(shop("a (b) c", "x y"), "down", "down", "down", "down"), "b c leave a");
});

Deno.test("left and right cross between lists at about the same height", () => {
  assert.equal(walk(shop("a b c", "x y"), "down", "down", "right", "right", "left"), "b c y y b");
});

Deno.test("crossing from a list with a selected button starts at the top, and comes back to it", () => {
  assert.equal(walk(shop("a *b c", "x y"), "down", "right", "down", "left"), "b x y b");
});

Deno.test("every arrow moves along a lone row of buttons", () => {
  const stops = stopsIn([{ type: "row", children: buttons("yes no") }]);
  assert.equal(walk(stops, "right", "left", "down", "up"), "no yes no yes");
});

Deno.test("the focus starts on the first enabled button and stays with a button that moves", () => {
  assert.equal(nameOf(settle(shop("(a) b", "x"), undefined)), "b");
  assert.equal(nameOf(settle(shop("a", "w x y"), named(shop("a", "x y"), "x"))), "x");
});

Deno.test("the focus goes to a neighbour when its button vanishes, and stays if it is disabled", () => {
  const before = shop("a", "x y z");
  const after = (sell: string, from: string) =>
    nameOf(settle(shop("a", sell), named(before, from)));
  assert.deepEqual([after("x z", "y"), after("x (y) z", "y"), after("x y", "z")], ["z", "y", "y"]);
});

Deno.test("selling the last thing does not put the focus on something to buy", () => {
  assert.equal(nameOf(settle(shop("a", ""), named(shop("a", "x"), "x"))), "leave");
});

function tabbed(selected: string, names: string): Stop[] {
  const tabs = ["buy", "sell"].map((label) => ({
    label,
    selected: label === selected,
    call: { method: "show", params: { label } },
  }));
  return stopsIn([{ type: "tabs", label: "", tabs, children: buttons(names) }]);
}

Deno.test("a new tab starts at its first enabled button, unless the focus is on the strip", () => {
  const [buy, sell] = [tabbed("buy", "a b c"), tabbed("sell", "(x) y c")];
  assert.equal(settle(buy, undefined), buy[1]);
  assert.equal(settle(sell, buy[3]), sell[2]);
  assert.equal(settle(sell, step(buy, buy[1], "up")), sell[0]);
});

Deno.test("the focus waits on the strip while a tab has no buttons, and no longer", () => {
  const [buy, sell] = [tabbed("buy", "a b"), tabbed("sell", "")];
  assert.equal(settle(sell, buy[2]), sell[0]);
  assert.equal(settle(buy, sell[0]), buy[1]);
});

Deno.test("up and down keep to a column of a table of buttons", () => {
  const rows = ["a b", "c d", "e"].map((names): Widget => ({
    type: "row",
    children: buttons(names),
  }));
  assert.equal(walk(stopsIn(rows), "down", "up", "right", "down", "down", "up"), "c a b d e c");
});

Deno.test("a dialog opens with the focus on the button whose details are on show", () => {
  const widgets = [false, true].map((selected, n) => (
    { type: "button" as const, label: "", selected, call: { method: "a.b", params: { n } } }
  ));
  const stops = stopsIn(widgets);
  assert.equal(settle(stops, undefined), stops[1]);
});
