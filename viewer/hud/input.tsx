import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Input } from "../../engine/scene/panel.ts";
import { isForGame } from "../input/keyboard.ts";
import { LineHistory } from "./line_history.ts";
import { Services } from "./services.ts";

/**
 * A line to type in. While it is empty the arrow keys and Escape are the game's. Once it has text
 * they edit it, browse earlier lines and clear it.
 */
export function InputView({ input }: { input: Input }): VNode {
  const { label, maxLength, call, param } = input;
  const { send } = useContext(Services);
  const element = useRef<HTMLInputElement>(null);
  const [history] = useState(() => new LineHistory());

  useLayoutEffect(() => {
    const field = element.current!;
    const take = (event: KeyboardEvent) => {
      if (!/^[\p{L}\p{N}]$/u.test(event.key) || !isForGame(event)) return;
      // Behind a dialog or a menu it cannot take the focus, and the key is theirs.
      field.focus();
      if (document.activeElement === field) event.stopImmediatePropagation();
    };
    // On a touch screen the focus would raise a keyboard over the game unasked.
    if (matchMedia("(pointer: fine)").matches && document.activeElement === document.body) {
      field.focus();
    }
    addEventListener("keydown", take, { capture: true });
    return () => removeEventListener("keydown", take, { capture: true });
  }, []);

  function browse(step: number): void {
    const field = element.current!;
    field.value = history.browse(step, field.value);
    field.setSelectionRange(field.value.length, field.value.length);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, code, repeat, shiftKey } = event;
    const field = element.current!;
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const isEmpty = field.value === "";
    if (key === "ArrowUp" && (shiftKey || !isEmpty)) browse(-1);
    else if (key === "ArrowDown" && !isEmpty) browse(1);
    else if (key === "Escape" && !isEmpty) field.value = "";
    else if (isEmpty && (key.startsWith("Arrow") || key === "Escape")) {
      const copy = { key, code, repeat, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new KeyboardEvent("keydown", copy));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    const field = element.current!;
    const text = field.value.trim();
    field.value = "";
    if (!text) return;
    history.add(text);
    send({ method: call.method, params: { ...call.params, [param]: text } });
  }

  return (
    <form class="input" onSubmit={onSubmit}>
      <input
        ref={element}
        type="text"
        aria-label={label}
        placeholder={label}
        maxLength={maxLength}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterKeyHint="send"
        onKeyDown={onKeyDown}
        // The HUD would keep this press from giving the focus.
        onMouseDown={(event) => event.stopPropagation()}
      />
      <button type="button" title="Earlier line (Shift+Up)" onClick={() => browse(-1)}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 19V5M6 11l6-6 6 6" />
        </svg>
      </button>
      <button type="submit" title="Send (Enter)">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M19 6v8H5M10 9l-5 5 5 5" />
        </svg>
      </button>
    </form>
  );
}
