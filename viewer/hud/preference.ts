import { useState } from "preact/hooks";

/** What this browser has kept under a name, where it allows storage. */
export function recall(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`tickwright.${name}`)!) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(`tickwright.${name}`, JSON.stringify(value));
  } catch {
    // The choice still holds until the page closes.
  }
}

/** A switch that this browser remembers. */
export function usePreference(name: string, initial: boolean): [boolean, () => void] {
  const [value, setValue] = useState(() => (recall(name) ?? initial) === true);
  const toggle = () => {
    setValue(!value);
    remember(name, !value);
  };
  return [value, toggle];
}
