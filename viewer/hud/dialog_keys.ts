import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Panel } from "../../engine/scene/panel.ts";
import type { Control, Direction } from "../../engine/scene/scene.ts";
import { isForGame } from "../input/keyboard.ts";
import { MOVES, PRESSES, SCROLL, USE_KEYS } from "../input/menu_keys.ts";
import { settle, step, type Stop, stopsIn } from "./stops.ts";

const PAGING = ["PageUp", "PageDown", "Home", "End"];

/** Milliseconds for which a tab that was asked for is taken to be on its way. */
const PATIENCE = 1000;
/** Milliseconds in which the use key, pressed again, is the rest of a double tap that opened it. */
const DOUBLE_TAP = 400;
/** By strip. A second press may come before the game's answer to the first, and must go further. */
const requests = new WeakMap<Element, { index: number; time: number }>();

function turnPage(root: HTMLElement, code: string): void {
  const strip = (document.activeElement?.closest(".tabs") ?? root).querySelector("[role=tablist]");
  if (!strip) return;
  const tabs = [...strip.querySelectorAll("button")];
  const [last, time] = [requests.get(strip), performance.now()];
  const at = last && time - last.time < PATIENCE
    ? last.index
    : tabs.findIndex((tab) => tab.ariaSelected === "true");
  const isBack = code === "PageUp" || MOVES[code] === "left";
  const to = code === "Home" ? 0 : code === "End" ? -1 : isBack ? at - 1 : at + 1;
  const index = (to + tabs.length) % tabs.length;
  requests.set(strip, { index, time });
  tabs[index].click();
}

/** Whether the buttons on show belong to a tab that the player has already left. */
function isTurning(root: HTMLElement): boolean {
  return [...root.querySelectorAll("[role=tablist]")].some((strip) => {
    const last = requests.get(strip);
    return last !== undefined && performance.now() - last.time < PATIENCE &&
      strip.querySelectorAll("button")[last.index]?.ariaSelected !== "true";
  });
}

/** Scrolls the first part that has more to show that way, and tells whether there was one. */
function scroll(root: HTMLElement, direction: "up" | "down"): boolean {
  const focused = document.activeElement;
  const parts = [...root.querySelectorAll(".panel-body, [role=tabpanel], .list > .column")]
    .filter((part) => part.contains(focused) || !part.querySelector("[data-stop]"));
  return parts.some((part) => {
    const before = part.scrollTop;
    part.scrollBy(0, direction === "up" ? -SCROLL : SCROLL);
    return part.scrollTop !== before;
  });
}

/** Gives a dialog the keyboard while it `isActive`, and keeps the focus on one of its buttons. */
export function useDialogKeys(
  dialog: RefObject<HTMLElement | null>,
  { title, children: widgets }: Panel,
  isActive: boolean,
  /** Tells whether the game took it. */
  dismiss: () => Promise<boolean>,
  controls: Record<string, Control>,
): void {
  const current = useRef<Stop | undefined>(undefined);
  const lastTitle = useRef(title);
  // Keys that were already down when the dialog opened were meant for the game.
  const pressedHere = useRef(new Set<string>());
  const openedAt = useRef(performance.now());
  // Until a dialog that was dismissed has gone, a press is meant for what is behind it.
  const closing = useRef<object | undefined>(undefined);
  const close = async () => {
    const mine = closing.current = {};
    const reopen = () => closing.current === mine && (closing.current = undefined);
    if (await dismiss()) setTimeout(reopen, PATIENCE);
    else reopen();
  };

  useLayoutEffect(() => {
    if (!isActive) return;
    const root = dialog.current!;
    const stops = stopsIn(widgets);
    const buttons = [...root.querySelectorAll<HTMLElement>('button:not([tabindex="-1"])')];
    const focus = (stop: Stop | undefined) => {
      current.current = stop;
      const element = stop && buttons.find((button) => button.dataset.stop === stop.id);
      // Focusing scrolls, which would undo the player's own scrolling at every update.
      if (document.activeElement !== (element ?? root)) (element ?? root).focus();
    };

    const onFocus = ({ target }: FocusEvent) => {
      const id = (target as HTMLElement).dataset.stop;
      current.current = stops.find((stop) => stop.id === id) ?? current.current;
    };
    const go = (direction: Direction, code: string) => {
      const from = current.current;
      const to = from && step(stops, from, direction);
      if (direction === "left" || direction === "right") {
        return to === from ? turnPage(root, code) : focus(to);
      }
      const progress = to ? stops.indexOf(to) - stops.indexOf(from) : 0;
      const isPastEnd = to?.strip || (direction === "up" ? progress >= 0 : progress <= 0);
      if (!isPastEnd || !scroll(root, direction)) focus(to);
    };
    /** The key that opens the bag also turns to it, and closes it. */
    const follow = (code: string) => {
      const names = Object.values(controls).filter(({ keys }) => keys.includes(code))
        .map(({ label }) => label);
      const tab = [...root.querySelectorAll<HTMLElement>("[role=tab]")]
        .find(({ textContent }) => names.includes(textContent!));
      if (tab && tab.ariaSelected !== "true") tab.click();
      else if (tab || names.includes(title!)) close();
    };
    const onKey = (event: KeyboardEvent) => {
      const { code, repeat } = event;
      const direction = MOVES[code];
      if (!isForGame(event)) return;
      if (!direction && ![...PRESSES, ...PAGING, "Tab", "Escape"].includes(code)) {
        return repeat ? undefined : follow(code);
      }
      event.preventDefault();
      if (!repeat) pressedHere.current.add(code);
      if (!pressedHere.current.has(code)) return;
      if (!USE_KEYS.includes(code)) openedAt.current = -Infinity;
      else if (event.timeStamp - openedAt.current < DOUBLE_TAP) return;

      const focused = buttons.indexOf(document.activeElement as HTMLElement);
      if (direction) go(direction, code);
      else if (PAGING.includes(code)) turnPage(root, code);
      else if (code === "Tab") {
        const next = event.shiftKey ? Math.max(focused, 0) - 1 : (focused + 1) % buttons.length;
        buttons.at(next)?.focus();
      } else if (!repeat) {
        if (code === "Escape" || stops.length === 0) close();
        else if (buttons[focused]?.role === "tab") focus(settle(stops, undefined));
        else if (!closing.current && !isTurning(root)) buttons[focused]?.click();
      }
    };

    // Under another title it is another dialog, and a place in the old one means nothing.
    if (lastTitle.current !== title && !current.current?.strip) current.current = undefined;
    if (lastTitle.current !== title) closing.current = undefined;
    lastTitle.current = title;
    const settled = settle(stops, current.current);
    if (root.querySelector(".close:focus, input:focus") || document.querySelector("#desk :focus")) {
      current.current = settled;
    } else focus(settled);
    root.addEventListener("focusin", onFocus);
    addEventListener("keydown", onKey);
    return () => {
      root.removeEventListener("focusin", onFocus);
      removeEventListener("keydown", onKey);
    };
  });
}
