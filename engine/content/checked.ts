import type { Schema } from "../plugin/schema.ts";
import { type Folder, startOf } from "./folder.ts";
import type { Findings } from "./problem.ts";
import { readSource, type Source } from "./source.ts";
import { attempt, type Checked, describeMistake, type Formats, type Mistake } from "./validate.ts";

/** Reports mistakes at the lines where they were made. `subject` is like `sprite "tree"`. */
export function reportMistakes(
  source: Source,
  subject: string,
  mistakes: readonly Mistake[],
  findings: Findings,
): void {
  for (const mistake of mistakes) {
    const message = describeMistake(mistake);
    findings.error(
      source.locate(mistake.path, mistake.part),
      subject ? `${subject}: ${message}` : message,
    );
  }
}

/** The source's value with defaults filled in, or `undefined` after reporting what is wrong. */
export function checkSource<T>(
  schema: Schema<T>,
  source: Source,
  formats: Formats | undefined,
  subject: string,
  findings: Findings,
): Checked<T> | undefined {
  const mistakes: Mistake[] = [];
  // In YAML a key with nothing after it is null, and is meant as an empty object.
  const value = attempt(schema, source.value ?? {}, formats, mistakes);
  reportMistakes(source, subject, mistakes, findings);
  return value as Checked<T> | undefined;
}

/** Reads a file that must exist and fit a schema. */
export function readChecked<T>(
  folder: Folder,
  path: string,
  schema: Schema<T>,
  findings: Findings,
): { value: Checked<T>; source: Source } | undefined {
  if (!folder.paths.includes(path)) {
    const near = folder.paths.find((other) =>
      other.toLowerCase().replace(/\.yml$/, ".yaml") === path
    );
    findings.error(
      startOf(folder, near ?? path),
      near ? `expected the name "${path}", found "${near}"` : `expected a file "${path}" here`,
    );
    return undefined;
  }
  const source = readSource(folder, path, findings);
  const value = source && checkSource(schema, source, undefined, "", findings);
  return value === undefined ? undefined : { value, source: source! };
}
