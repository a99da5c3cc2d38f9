import { messageOf } from "../engine/sim/fault.ts";
import type { Report } from "../engine/sim/runner.ts";
import { tell } from "./terminal.ts";

const MAX_REMEMBERED = 1000;
const counts = new Map<string, number>();

/** Says a thing the first time, and then only the 10th, the 100th and so on. */
function tellSparingly(prefix: string, text: string): void {
  const count = (counts.get(text) ?? 0) + 1;
  if (count === 1 && counts.size >= MAX_REMEMBERED) counts.clear();
  counts.set(text, count);
  if (!Number.isInteger(Math.log10(count))) return;
  // Indented, a mod's second line cannot pass for one of ours.
  tell(`${prefix}${text.replaceAll("\n", "\n  ")}${count > 1 ? ` (${count} times)` : ""}`);
}

export function tellReport({ kind, plugin, tick, message }: Report): void {
  tellSparingly(`tick ${tick}: `, kind === "log" ? `[${plugin}] ${message}` : `fault: ${message}`);
}

export function tellError(error: unknown): void {
  tellSparingly("error: ", messageOf(error));
}
