import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Widget } from "../../engine/scene/panel.ts";
import type { Direction } from "../../engine/scene/scene.ts";
import { isForGame } from "../input/keyboard.ts";
import { settle, step, type Stop, stopsIn } from "./stops.ts";

const MOVES: Record<string, Direction | undefined> = {
  ArrowUp: "up",
  KeyW: "up",
  ArrowDown: "down",
  KeyS: "down",
  ArrowLeft: "left",
  KeyA: "left",
  ArrowRight: "right",
  KeyD: "right",
};
const PRESSES = ["Enter", "NumpadEnter", "Space", "KeyE"];
/** CSS pixels that an arrow key scrolls a dialog which has no buttons to move among. */
const SCROLL = 60;

/** Gives a dialog the keyboard while it `isActive`, and keeps the focus on one of its buttons. */
export function useDialogKeys(
  dialog: RefObject<HTMLElement | null>,
  widgets: Widget[],
  isActive: boolean,
  close: () => void,
): void {
  const current = useRef<Stop | undefined>(undefined);
  // Keys that were already down when the dialog opened were meant for the game.
  const pressedHere = useRef(new Set<string>());

  useLayoutEffect(() => {
    if (!isActive) return;
    const root = dialog.current!;
    const stops = stopsIn(widgets);
    const buttons = [...root.querySelectorAll<HTMLElement>("button:enabled")];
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
    const onKey = (event: KeyboardEvent) => {
      const { code, repeat } = event;
      const direction = MOVES[code];
      if (!isForGame(event)) return;
      if (!direction && ![...PRESSES, "Tab", "Escape"].includes(code)) return;
      event.preventDefault();
      if (!repeat) pressedHere.current.add(code);
      if (!pressedHere.current.has(code)) return;

      const focused = buttons.indexOf(document.activeElement as HTMLElement);
      if (direction && current.current) {
        focus(step(stops, current.current, direction));
      } else if (direction === "up" || direction === "down") {
        root.querySelector(".panel-body")!.scrollBy(0, direction === "up" ? -SCROLL : SCROLL);
      } else if (code === "Tab") {
        const next = event.shiftKey ? Math.max(focused, 0) - 1 : (focused + 1) % buttons.length;
        buttons.at(next)?.focus();
      } else if (!repeat && !direction) {
        if (code === "Escape" || stops.length === 0) close();
        else buttons[focused]?.click();
      }
    };

    const settled = settle(stops, current.current);
    if (root.querySelector(".close:focus") || document.querySelector("#desk :focus")) {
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
