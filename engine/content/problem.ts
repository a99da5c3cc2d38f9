import { distance } from "fastest-levenshtein";

export interface Position {
  file: string;
  line: number;
  column: number;
}

/** One thing wrong in a game's or a mod's files. */
export interface Problem extends Position {
  message: string;
}

export function formatProblem({ file, line, column, message }: Problem): string {
  return `${file}:${line}:${column}  ${message}`;
}

const MAX_SHOWN = 200;
/** Placing an error, and suggesting a name for it, take time in proportion to the game. */
export const MAX_ERRORS = 1000;

/** A game cannot be loaded. It holds every problem that was found, in file order. */
export class LoadError extends Error {
  override name = "LoadError";
  readonly problems: Problem[];

  constructor(problems: readonly Problem[], readonly warnings: readonly Problem[] = []) {
    const sorted = problems.toSorted((left, right) =>
      left.file === right.file
        ? left.line - right.line || left.column - right.column
        : (left.file < right.file ? -1 : 1)
    );
    const lines = sorted.slice(0, MAX_SHOWN).map(formatProblem);
    const about = sorted.length >= MAX_ERRORS ? "at least " : "";
    if (sorted.length > MAX_SHOWN) lines.push(`…and ${about}${sorted.length - MAX_SHOWN} more`);
    super(lines.join("\n"));
    this.problems = sorted;
  }
}

/** Collects what loading finds, so that all of it can be reported at once. */
export class Findings {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];

  /** Throws {@link LoadError} once there are too many to go on. */
  error(position: Position, message: string): void {
    if (this.errors.length >= MAX_ERRORS) this.throwIfAny();
    this.errors.push({ ...position, message });
  }

  warn(position: Position, message: string): void {
    this.warnings.push({ ...position, message });
  }

  throwIfAny(): void {
    if (this.errors.length > 0) throw new LoadError(this.errors, this.warnings);
  }
}

/** A value as an error message shows it: short, and on one line. */
export function show(value: unknown): string {
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value === "function") return "a function";
  if (typeof value !== "string") return String(value);
  // What looks like a plain space, or like nothing, is often the very mistake.
  return JSON.stringify(value.length > 60 ? value.slice(0, 60) + "…" : value)
    .replace(/[^\S ]|\u200b/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Edit distance, in which two letters swapped count as one slip. */
function slips(typed: string, name: string): number {
  const gap = distance(typed, name);
  return gap === 2 && [...typed].sort().join() === [...name].sort().join() ? 1 : gap;
}

/** A sentence to follow "unknown name": the likely fix or, where there are few, all choices. */
export function suggest(name: string, known: Iterable<string>): string {
  const choices = [...known];
  const typed = name.slice(0, 100).toLowerCase();
  let best: string | undefined;
  let nearest = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const choice of choices) {
    const whole = choice.toLowerCase();
    const gap = Math.min(slips(typed, whole), slips(typed, whole.replace(/^.*:/, "")));
    if (gap < nearest) [best, nearest] = [choice, gap];
  }
  if (best !== undefined) return ` Did you mean "${best}"?`;
  if (choices.length === 0 || choices.length > 12) return "";
  return ` Expected one of: ${choices.join(", ")}.`;
}
