import type { Control } from "../../engine/scene/scene.ts";

export interface LegendEntry {
  label: string;
  /** Each is another way to do it, such as `WASD` and `arrows`. */
  inputs: string[];
}

const CLUSTERS: Record<string, string[]> = {
  WASD: ["KeyW", "KeyA", "KeyS", "KeyD"],
  arrows: ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
};

const NAMES = new Map(Object.entries({
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  ShiftLeft: "Shift",
  ShiftRight: "Shift",
  NumpadEnter: "Enter",
}));

/** In the keyboard's order, where 0 follows 9. */
const DIGITS = [..."1234567890"];

/** Sums the controls up for the player, one entry to a label. */
export function legendOf(controls: Record<string, Control>): LegendEntry[] {
  const groups = Map.groupBy(Object.values(controls), (control) => control.label);
  groups.delete("");
  return [...groups].map(([label, group]) => {
    const inputs = nameKeys(new Set(group.flatMap((control) => control.keys)));
    if (group.some((control) => control.click)) inputs.push("Click");
    return { label, inputs };
  }).filter(({ inputs }) => inputs.length > 0);
}

function nameKeys(codes: Set<string>): string[] {
  const names: string[] = [];
  for (const [name, cluster] of Object.entries(CLUSTERS)) {
    if (!cluster.every((code) => codes.has(code))) continue;
    names.push(name);
    for (const code of cluster) codes.delete(code);
  }
  const digitRow = DIGITS.map((digit) => codes.delete(`Digit${digit}`) ? digit : " ").join("");
  for (const run of digitRow.match(/\d+/g) ?? []) {
    names.push(...(run.length > 2 ? [`${run[0]}–${run.at(-1)}`] : run));
  }
  for (const code of codes) {
    names.push(NAMES.get(code) ?? code.replace(/^Key/, "").replace(/^Numpad/, "Num "));
  }
  return [...new Set(names)];
}
