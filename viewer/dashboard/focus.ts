/** The keyboard on a page, or in a dialog with fields, where Tab is the browser's own. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loosely } from "../hud/stops.ts";
import { operate, stopsWithin } from "../input/menu_keys.ts";

const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

interface Place {
  element: HTMLElement;
  /** Its own name, and then its neighbours', nearest first. */
  names: string[];
}

const nameOf = (element: HTMLElement): string => loosely(element.dataset.stop ?? "");

function placeOf(element: HTMLElement, root: HTMLElement): Place {
  const stops = [...root.querySelectorAll<HTMLElement>("[data-stop]")];
  const at = stops.indexOf(element);
  const near = at < 0 ? [] : [element, stops[at + 1], stops[at - 1]].filter(Boolean);
  return { element, names: near.map(nameOf) };
}

/** Arrow keys move within a group of buttons. Says whether the key was for that. */
function rove({ code, target }: KeyboardEvent): boolean {
  const step = STEPS[code];
  const group = (target as Element).closest?.("nav, .segments, [role=tablist], .tree");
  if (!step || !group) return false;
  const buttons = [...group.querySelectorAll("button")];
  const from = target as HTMLButtonElement;
  const next = group.matches(".tree")
    ? nearest(from, buttons, step, code === "ArrowUp" || code === "ArrowDown" ? "y" : "x")
    : buttons.at((buttons.indexOf(from) + step) % buttons.length);
  next?.focus();
  if (next?.role === "tab") next.click();
  return true;
}

function nearest(
  from: Element,
  all: HTMLElement[],
  step: number,
  axis: "x" | "y",
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const across = axis === "x" ? "y" : "x";
  return all.map((button) => {
    const box = button.getBoundingClientRect();
    const ahead = (box[axis] - here[axis]) * step;
    return { button, ahead, cost: ahead + 3 * Math.abs(box[across] - here[across]) };
  }).filter(({ ahead }) => ahead > 1).sort((a, b) => a.cost - b.cost)[0]?.button;
}

/**
 * While `isActive`, gives back the focus that an update or a dialog has taken: to the same
 * control, or to its neighbour, or else to `fallback`.
 */
export function useFormKeys(
  root: RefObject<HTMLElement | null>,
  isActive: boolean,
  { fallback, close }: { fallback?: string; close?(): void },
): void {
  const last = useRef<Place | undefined>(undefined);
  useLayoutEffect(() => {
    if (!isActive) return;
    const element = root.current!;
    const place = last.current;
    if (document.activeElement === document.body && (place || close)) {
      const stops = stopsWithin(element);
      const [named] = (place?.names ?? []).flatMap((name) =>
        stops.filter((it) => nameOf(it) === name)
      );
      const rest = fallback ? element.querySelector<HTMLElement>(fallback) : element;
      const control = place?.element.isConnected ? place.element : named;
      // A ring round the whole page would say nothing.
      const ring = control ? {} : { focusVisible: false };
      (control ?? rest ?? element).focus({ preventScroll: true, ...ring });
    }
    const note = (): void => {
      const focused = document.activeElement as HTMLElement;
      if (element.contains(focused)) last.current = placeOf(focused, element);
    };
    const forget = (): void => last.current = undefined;
    const onKey = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey) return;
      if (document.querySelector("dialog:modal, #desk :focus")) return;
      if (event.code === "Escape") return close?.();
      // A gamepad's keys are made by the page, so the browser does nothing with them.
      const isUsed = event.isTrusted ? rove(event) : operate(element, event.code, "gamepad");
      if (isUsed) event.preventDefault();
    };
    note();
    const listening = new AbortController();
    element.addEventListener("focusin", note, listening);
    element.addEventListener("pointerdown", forget, listening);
    addEventListener("keydown", onKey, listening);
    return () => listening.abort();
  });
}
