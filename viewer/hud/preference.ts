import { useState } from "preact/hooks";

/** A switch that this browser remembers, where it allows storage. */
export function usePreference(name: string, initial: boolean): [boolean, () => void] {
  const key = `tickwright.${name}`;
  const [value, setValue] = useState(() => {
    try {
      return (localStorage.getItem(key) ?? String(initial)) === "true";
    } catch {
      return initial;
    }
  });
  const toggle = () => {
    setValue(!value);
    try {
      localStorage.setItem(key, String(!value));
    } catch {
      // The choice still holds until the page closes.
    }
  };
  return [value, toggle];
}
