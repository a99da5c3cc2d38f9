import type { Control } from "../../engine/scene/scene.ts";
import { keyName } from "./key_names.ts";

export interface LegendEntry {
  label: string;
  /** Each is another way to do it, such as `WASD` and `arrows`. */
  inputs: string[];
}

/** One without a name is spelt out. */
const CLUSTERS: [codes: string[], name?: string][] = [
  [["KeyW", "KeyA", "KeyS", "KeyD"]],
  [["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"], "arrows"],
  [["PadUp", "PadLeft", "PadDown", "PadRight"], "Stick"],
];

/** In the keyboard's order, where 0 follows 9. */
const DIGITS = [..."1234567890"];

/** Sums the controls up for the player, one entry to a label, with the inputs that are `atHand`. */
export function legendOf(
  controls: Record<string, Control>,
  atHand: (code: string) => boolean = () => true,
): LegendEntry[] {
  const groups = Map.groupBy(Object.values(controls), (control) => control.label);
  groups.delete("");
  return [...groups].map(([label, group]) => {
    const codes = group.flatMap((
      { keys, stick = {} },
    ) => [keys, ...Object.values<string[]>(stick)]);
    const inputs = nameKeys(new Set(codes.flat().filter(atHand)));
    if (atHand("Click") && group.some((control) => control.click)) inputs.push("Click");
    return { label, inputs };
  }).filter(({ inputs }) => inputs.length > 0);
}

function nameKeys(codes: Set<string>): string[] {
  const names: string[] = [];
  for (const [cluster, name] of CLUSTERS) {
    if (!cluster.every((code) => codes.has(code))) continue;
    names.push(name ?? cluster.map(keyName).join(""));
    for (const code of cluster) codes.delete(code);
  }
  const digitRow = DIGITS.map((digit) => codes.delete(`Digit${digit}`) ? digit : " ").join("");
  for (const run of digitRow.match(/\d+/g) ?? []) {
    names.push(...(run.length > 2 ? [`${run[0]}–${run.at(-1)}`] : run));
  }
  return [...new Set([...names, ...[...codes].map(keyName)])];
}
