import type { Direction } from "../../engine/scene/scene.ts";
import { DIRECTION_CODES } from "./bindings.ts";
import { operate } from "./menu_keys.ts";

const KEYS: Record<string, string | undefined> = {
  PadA: "Space",
  PadB: "Escape",
  PadLB: "PageUp",
  PadRB: "PageDown",
};
/** Milliseconds until a held direction first repeats, and between repeats. */
const [DELAY, PERIOD] = [400, 120];

/** Works whatever dialog or menu is open with a gamepad, by way of the keys that it knows. */
export class PadMenus {
  #timer: ReturnType<typeof setTimeout> | undefined;

  press(button: string): void {
    const code = KEYS[button];
    if (code) type(code, false);
  }

  hold(direction: Direction | undefined): void {
    clearTimeout(this.#timer);
    if (!direction) return;
    const move = (repeat: boolean): void => {
      this.#timer = setTimeout(() => move(true), repeat ? PERIOD : DELAY);
      type(DIRECTION_CODES[direction].key, repeat);
    };
    move(false);
  }
}

function type(code: string, repeat: boolean): void {
  // The browser works its own dialogs only by real keys.
  const modal = document.querySelector<HTMLDialogElement>("dialog:modal");
  if (modal) return code === "Escape" ? modal.close() : void operate(modal, code, "gamepad");
  const event = new KeyboardEvent("keydown", { code, repeat, bubbles: true, cancelable: true });
  document.body.dispatchEvent(event);
}
