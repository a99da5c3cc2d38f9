/** Turns a mod's `main.ts` into a plugin. Only games with such a mod load this file. */
import { type Folder, readText, startOf } from "../content/folder.ts";
import { memoKey, recall, remember } from "../content/memo.ts";
import type { Findings } from "../content/problem.ts";
import { describeMistake, InvalidInput } from "../content/validate.ts";
import * as tickwright from "../plugin/mod.ts";
import type { Linked } from "../sandbox/compiler/link.ts";
import { CompileError } from "../sandbox/compiler/problems.ts";
import { locate } from "../sandbox/locate.ts";
import { GuestError, Trap } from "../sandbox/mod.ts";
import { Activation } from "../sim/activation.ts";
import { messageOf, Overrun, place } from "../sim/fault.ts";
import { hashOf } from "../world/digest.ts";
import type { Json } from "../world/json.ts";
import { LIMITS, type Locate, runInSandbox } from "./bridge.ts";
import { readDefinition } from "./definition.ts";
import { describe, finished, type ModHandler } from "./describe.ts";
import type { Failure } from "./guest.ts";
import { keyLocator } from "./keys.ts";
import { LOAD_FUEL, machineFor } from "./runtime.ts";

export interface ModCode {
  definition: tickwright.Plugin;
  /** A hash of it. */
  code: string;
}

const SCRIPT = "tickwright-mod";
const MAX_MISTAKES = 5;

/** Gives `undefined`, after reporting why, if the mod cannot be loaded. */
export async function loadCode(
  id: string,
  folder: Folder,
  entry: string,
  trusted: boolean,
  findings: Findings,
): Promise<ModCode | undefined> {
  const report = (message: string, at: object = {}): undefined => {
    findings.error({ ...startOf(folder, entry), ...at }, `mod "${id}": ${message}`);
  };
  let program: Linked | undefined;
  const locateIn = (stack: string): { file: string; line: number } | undefined => {
    const found = program && locate(SCRIPT, program.spans, stack);
    return found && { file: `${folder.name}/${found.file}`, line: found.line };
  };
  const locateText: Locate = (stack) => {
    const found = locateIn(stack);
    return found && `${found.file}:${found.line}`;
  };
  try {
    program = await compiled(folder, entry);
    const { code } = program;
    const definition = trusted ? native(code, locateText) : await sandboxed(program, locateText);
    return { definition, code: hashOf(code) };
  } catch (error) {
    if (error instanceof CompileError) {
      for (const { message, file, line, column } of error.problems) {
        report(message, { file: `${folder.name}/${file}`, line, column });
      }
      return undefined;
    }
    if (error instanceof InvalidInput) {
      const locateKey = keyLocator(folder, entry);
      for (const mistake of error.mistakes.slice(0, MAX_MISTAKES)) {
        report(`definePlugin: ${describeMistake(mistake)}`, locateKey(mistake.path));
      }
      return undefined;
    }
    const guest = error instanceof Trap || error instanceof GuestError;
    return report(
      error instanceof Trap ? `while loading, ${LIMITS[error.kind]}` : messageOf(error),
      locateIn(guest ? error.guestStack : String((error as Error)?.stack)),
    );
  }
}

/** The compiler is loaded only for sources that have not been compiled before. */
async function compiled(folder: Folder, entry: string): Promise<Linked> {
  const paths = folder.paths.filter((path) => /^(?!assets\/|tests\/).*\.(ts|js|json)$/i.test(path));
  const files = new Map(paths.toSorted().map((path) => [path, readText(folder, path)]));
  const key = memoKey(SCRIPT, entry, ...[...files].flat());
  const known = recall(key) as Linked | undefined;
  if (known) return known;
  const { code, spans, uses } = (await import("../sandbox/compile.ts")).compile(
    SCRIPT,
    files,
    entry,
  );
  return remember(key, { code, spans, uses });
}

async function sandboxed(program: Linked, locate: Locate): Promise<tickwright.Plugin> {
  const machine = await machineFor(SCRIPT, program);
  const answer = JSON.parse(machine.run("", () => "", { fuel: LOAD_FUEL })) as string | Failure;
  if (typeof answer !== "string") throw new Error(answer.message);
  return readDefinition(answer, (index, answers, line) => {
    const where = locate(`at ${SCRIPT}:${line}`);
    return (ctx: object, ...args: Json[]) => {
      const activation = Activation.of(ctx);
      activation.runner.budget.enter(where);
      try {
        return runInSandbox(machine, locate, activation, index, answers, args);
      } catch (error) {
        throw error instanceof Overrun ? error : place(error, where);
      }
    };
  });
}

/** With no sandbox and no budget, but with the same `ctx`, and so the same results. */
function native(code: string, locate: Locate): tickwright.Plugin {
  const load = globalThis.eval(`"use strict"; ${code}\n//# sourceURL=${SCRIPT}`);
  const handlers: ModHandler[] = [];
  return readDefinition(
    describe(load({ tickwright }).default, handlers),
    (index) => (...args: unknown[]) => {
      try {
        return finished(handlers[index].apply(undefined, args));
      } catch (error) {
        throw place(error, locate(String((error as Error)?.stack)));
      }
    },
  );
}
