import { stringify } from "yaml";
import { checkSource, reportMistakes } from "../../engine/content/checked.ts";
import type { Folder } from "../../engine/content/folder.ts";
import { type Findings, type Position, show, suggest } from "../../engine/content/problem.ts";
import type { Scope } from "../../engine/content/scope.ts";
import { readSource, type Source, within } from "../../engine/content/source.ts";
import type { Mistake } from "../../engine/content/validate.ts";
import { type Effect, type Fields, type Shape, t } from "../../engine/plugin/schema.ts";
import { checkEffect } from "../../engine/rules/effects.ts";
import { isObject, type JsonObject } from "../../engine/world/json.ts";
import { BESIDE_COMMAND, type FieldsOf, SCENARIO, type Setup, STEP_KINDS } from "./format.ts";

export interface Scenario extends Setup {
  name: string;
  source: Source;
}

type Doing =
  | { effect: Effect } & Shape<typeof BESIDE_COMMAND>
  | { repeat: number; steps: Step[] }
  | FieldsOf<"step">
  | FieldsOf<"expect">
  | FieldsOf<"event">
  | FieldsOf<"state">;

export type Step = Doing & { position: Position; text: string };

/** The scenarios in a folder's `tests`, in the order written. */
export function readScenarios(folder: Folder, findings: Findings): Scenario[] {
  return folder.paths.filter((path) => /^tests\/.*\.ya?ml$/i.test(path)).sort().flatMap((path) => {
    const file = readSource(folder, path, findings);
    if (!file || file.value === null) return [];
    if (!isObject(file.value)) {
      findings.error(file.locate([]), `expected scenarios by name, found ${show(file.value)}`);
      return [];
    }
    const lineOf = ({ source }: Scenario): number => source.locate([], "key").line;
    return Object.entries(file.value).flatMap(([name, value]) => {
      const source = within(file, [name], value);
      const setup = checkSource(SCENARIO, source, undefined, `scenario "${name}"`, findings);
      return setup ? { ...setup, name, source } : [];
    }).sort((a, b) => lineOf(a) - lineOf(b));
  });
}

/** Checks the `steps` in `holder` against a game. They are fit to run if no error was added. */
export function readSteps(holder: Source, scope: Scope, findings: Findings): Step[] {
  return ((holder.value as JsonObject).steps as JsonObject[]).flatMap((written, index) => {
    const source = within(holder, ["steps", index], written);
    const doing = readStep(source, scope, findings);
    const { steps: _, ...brief } = written;
    const text = stringify(brief, { collectionStyle: "flow", lineWidth: 0 }).trim().slice(2, -2);
    return doing ? { ...doing, position: source.locate([]), text } : [];
  });
}

function readStep(source: Source, scope: Scope, findings: Findings): Doing | undefined {
  const written = source.value as JsonObject;
  const keys = Object.keys(written);
  const read = <F extends Fields>(fields: F, value: JsonObject): Shape<F> | undefined =>
    checkSource(t.object(fields), { ...source, value }, scope, "", findings) as Shape<F>;

  const command = keys.find((key) => key.includes("."));
  if (command !== undefined) {
    const { [command]: params, ...rest } = written;
    const mistakes: Mistake[] = [];
    const effect = checkEffect(scope, { [command]: params }, mistakes);
    reportMistakes(source, "", mistakes, findings);
    return { effect, ...read(BESIDE_COMMAND, rest) };
  }
  const kinds = Object.keys(STEP_KINDS) as (keyof typeof STEP_KINDS)[];
  const kind = kinds.find((name) => keys.includes(name));
  if (kind === undefined) {
    const [key = ""] = keys;
    const message = `expected a command or a kind of step, found "${key}".${suggest(key, kinds)}`;
    return void findings.error(source.locate([key], "key"), message);
  }
  const doing = read(STEP_KINDS[kind], written) as Doing | undefined;
  return doing && "repeat" in doing
    ? { ...doing, steps: readSteps(source, scope, findings) }
    : doing;
}
