import { useLayoutEffect, useRef } from "preact/hooks";
import { isTyping } from "../input/keyboard.ts";

/** By the key's name in lower case, as `b`, `delete` or `ctrl+shift+z`. */
export type Shortcuts = Record<string, (() => void) | undefined>;

const lists = new Set<{ current: Shortcuts }>();

/** Where two components have one key, the one further in takes it. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const list = useRef(shortcuts);
  list.current = shortcuts;
  useLayoutEffect(() => {
    lists.add(list);
    return () => void lists.delete(list);
  }, []);
}

export function pressShortcut(event: KeyboardEvent): void {
  const isChord = event.ctrlKey || event.metaKey;
  const name = (isChord ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "") + event.key.toLowerCase();
  const target = event.target as HTMLElement;
  const isPicker = target.matches("select, [type=checkbox], [type=range], [type=file]");
  const isText = isTyping(event) && !isPicker;
  if (isText && (name === "escape" || name === "ctrl+s")) target.closest("dialog")!.focus();
  const isTheirs = isText && !["ctrl+s", "f3"].includes(name) ||
    (isPicker || target.matches(":is(button, summary):focus-visible")) &&
      /^(arrow|enter$| $)/.test(name);
  // A modal dialog would close on Escape by itself.
  if (name === "escape") event.preventDefault();
  if (isTheirs || event.altKey) return;
  const act = [...lists].map(({ current }) => current[name]).find(Boolean);
  if (!act) return;
  event.preventDefault();
  act();
}

export function nudges(move: (x: number, y: number) => void): Shortcuts {
  return {
    arrowleft: () => move(-1, 0),
    arrowright: () => move(1, 0),
    arrowup: () => move(0, -1),
    arrowdown: () => move(0, 1),
  };
}
