import type { Input } from "./input.ts";

/** What presses or leaves a button that has the focus. */
const BUTTON_KEYS = ["Enter", "NumpadEnter", "Space", "Tab"];

export function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLElement &&
    (target.isContentEditable || target.matches("input, textarea, select"));
}

/** A page's sliders and switches have no use for letters and digits, which stay the game's. */
function isShortcut({ target, code }: KeyboardEvent): boolean {
  return /^(Key|Digit)/.test(code) && target instanceof HTMLElement &&
    target.matches(".app input:is([type=range], [type=checkbox])");
}

/** Chords are the browser's, and keys meant for a field or the viewer's own panels are theirs. */
export function isForGame(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return false;
  if ((isTyping(event) && !isShortcut(event)) || document.querySelector("#desk dialog")) {
    return false;
  }
  return !(BUTTON_KEYS.includes(event.code) && document.activeElement?.closest("#desk"));
}

/** Feeds the page's key presses to the game's controls, except while `isBlocked`. */
export function listenToKeyboard(keys: Input, isBlocked: () => boolean): void {
  addEventListener("keydown", (event) => {
    // macOS reports no release for a key that comes up while Meta is down.
    if (event.metaKey) keys.releaseAll();
    if (isBlocked() || !isForGame(event) || !keys.isBound(event.code)) return;
    if (event.target instanceof HTMLButtonElement) {
      // Only Tab brings the focus to a button outside a dialog, so its user means to press it.
      if (BUTTON_KEYS.includes(event.code)) return;
      if (!event.target.closest(".app")) event.target.blur();
    }
    event.preventDefault();
    if (!event.repeat) keys.press(event.code);
  });
  addEventListener("keyup", (event) => keys.release(event.code));
  addEventListener("blur", () => keys.releaseAll());
  addEventListener("contextmenu", () => keys.releaseAll());
  document.addEventListener("visibilitychange", () => keys.releaseAll());
}
