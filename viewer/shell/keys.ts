import type { Input } from "../input/input.ts";
import { operate, PRESSES, USE_KEYS } from "../input/menu_keys.ts";
import type { Page } from "./services.ts";

interface Menu {
  /** The one on top. */
  page(): Page | undefined;
  /** Whether Escape closes one of the game's dialogs. */
  escapeIsTaken(): boolean;
  pause(): void;
  back(): void;
}

/** Milliseconds for which an ending ignores the keys that the player was busy pressing. */
const GRACE = 700;

/** Opens the pause menu on Escape, and gives the keyboard to whatever page is open. */
export function listenToMenuKeys(input: Input, menu: Menu): void {
  const isOthers = (event: KeyboardEvent): boolean =>
    event.ctrlKey || event.metaKey || event.altKey || event.isComposing ||
    document.querySelector("dialog:modal, #desk :focus") !== null;
  /** Keys that were already down when a page opened were meant for the game. */
  const pressedHere = new Set<string>();

  addEventListener("keydown", (event) => {
    const { code, repeat, isTrusted } = event;
    const page = menu.page();
    if (!page) pressedHere.clear();
    if (!page || isOthers(event)) return;
    if (!repeat) pressedHere.add(code);
    const root = document.querySelector<HTMLElement>(".shell .page-on-top");
    if (!root) return;
    const isPress = PRESSES.includes(code) || code === "Escape";
    const isEarly = page === "ending" && performance.now() - Number(root.dataset.since) < GRACE;
    const isStray = repeat ? isPress || !pressedHere.has(code) : USE_KEYS.includes(code) && isEarly;
    if (input.capture) {
      if (!repeat) input.capture(code);
    } else if (isStray) {
      if (event.target instanceof HTMLInputElement) return;
    } else if (code === "Escape") menu.back();
    else if (!operate(root, code, isTrusted ? "keyboard" : "gamepad")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, { capture: true });

  addEventListener("keydown", (event) => {
    if (event.code !== "Escape" || event.repeat || event.defaultPrevented) {
      return;
    }
    if (isOthers(event) || menu.escapeIsTaken() || input.isBound("Escape")) return;
    event.stopImmediatePropagation();
    menu.pause();
  });
}
