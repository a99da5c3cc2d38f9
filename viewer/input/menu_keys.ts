/** Works any element of ordinary buttons and fields by direction, as a gamepad must. */
import type { Direction } from "../../engine/scene/scene.ts";

/** What keys mean in every menu and dialog. */
export const MOVES: Record<string, Direction | undefined> = {
  ArrowUp: "up",
  KeyW: "up",
  ArrowDown: "down",
  KeyS: "down",
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
};
/** These press a button, and are also what a player is busy pressing when a dialog opens. */
export const USE_KEYS = ["Space", "KeyE"];
export const PRESSES = ["Enter", "NumpadEnter", ...USE_KEYS];
const STOPS = ":is(button, input, select, textarea):enabled, summary, a[href], [tabindex='0']";
const STEPPED = "[type=range], [type=number]";
const TYPED = "textarea, input:not([type=range], [type=checkbox], [type=radio])";
/** CSS pixels that up and down scroll a text by. */
export const SCROLL = 60;

export function stopsWithin(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(STOPS)].filter((it) => it.checkVisibility());
}

/** Says whether the key has a meaning here. A field keeps a real keyboard's, but for up and down. */
export function operate(root: Element, code: string, from: "keyboard" | "gamepad"): boolean {
  const stops = stopsWithin(root);
  const focused = stops.find((stop) => stop === document.activeElement);
  const direction = MOVES[code];
  if (!direction && !PRESSES.includes(code)) return false;
  if (from === "keyboard" && focused?.matches(TYPED) && !/^Arrow(Up|Down)$/.test(code)) {
    return false;
  }
  if (!focused) stops[0]?.focus();
  else if (direction) {
    if (!absorbs(focused, direction)) neighbour(focused, stops, direction)?.focus();
  } else if (focused instanceof HTMLSelectElement) {
    if (from === "keyboard") return false;
    absorbs(focused, "right");
  } else focused.click();
  return true;
}

/** Left and right turn a slider or a list of options; up and down scroll a text to its end. */
function absorbs(element: HTMLElement, direction: Direction): boolean {
  const sign = direction === "left" || direction === "up" ? -1 : 1;
  if (direction === "up" || direction === "down") {
    const before = element.scrollTop;
    element.scrollTop += sign * SCROLL;
    return element.scrollTop !== before;
  }
  if (element instanceof HTMLSelectElement) {
    element.selectedIndex = (element.selectedIndex + sign + element.length) % element.length;
  } else if (element instanceof HTMLInputElement && element.matches(STEPPED)) {
    if (element.step === "any") element.valueAsNumber = (element.valueAsNumber || 0) + sign;
    else element.stepUp(sign);
  } else return false;
  for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Rows are runs of stops that stand level. Up and down wrap round, and keep to their column. */
function neighbour(
  from: HTMLElement,
  stops: HTMLElement[],
  direction: Direction,
): HTMLElement | undefined {
  const box = (element: HTMLElement): DOMRect => element.getBoundingClientRect();
  const rows: HTMLElement[][] = [];
  for (const stop of stops) {
    const last = rows.at(-1)?.at(-1);
    const isLevel = last && box(stop).left >= box(last).right - 1 &&
      box(stop).top < box(last).bottom && box(stop).bottom > box(last).top;
    if (isLevel) rows.at(-1)!.push(stop);
    else rows.push([stop]);
  }
  const at = rows.findIndex((row) => row.includes(from));
  if (direction === "left" || direction === "right") {
    return rows[at][rows[at].indexOf(from) + (direction === "left" ? -1 : 1)];
  }
  const apart = (stop: HTMLElement): number => Math.abs(box(stop).left - box(from).left);
  return rows.at((at + (direction === "up" ? -1 : 1)) % rows.length)!
    .toSorted((a, b) => apart(a) - apart(b))[0];
}
