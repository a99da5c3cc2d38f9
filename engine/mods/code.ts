/** Turns a mod's `main.ts` into a plugin. Only games with such a mod load this file. */
import { type Folder, readText, startOf } from "../content/folder.ts";
import type { Findings } from "../content/problem.ts";
import * as tickwright from "../plugin/mod.ts";
import { compile, CompileError, type Program } from "../sandbox/compile.ts";
import { GuestError, loadQuickJs, Machine, Trap } from "../sandbox/mod.ts";
import { Activation } from "../sim/activation.ts";
import { HANDLER_FUEL } from "../sim/budget.ts";
import { messageOf, place } from "../sim/fault.ts";
import { hashOf } from "../world/digest.ts";
import type { Json } from "../world/json.ts";
import { LIMITS, type Locate, runInSandbox } from "./bridge.ts";
import { readDefinition } from "./definition.ts";
import { describe, finished, type ModHandler } from "./describe.ts";
import type { Failure } from "./guest.ts";
import { runtimeScript } from "./runtime.ts";

export interface ModCode {
  definition: tickwright.Plugin;
  digest: string;
}

const SCRIPT = "tickwright-mod";
/** Enough to parse the largest mod, and as much again for what it sets up. */
const LOAD_FUEL = 20 * HANDLER_FUEL;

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
  let program: Program | undefined;
  try {
    program = compile(SCRIPT, new Sources(folder), entry);
    const { locate, code } = program;
    const locateText: Locate = (stack) => {
      const found = locate(stack);
      return found && `${folder.name}/${found.file}:${found.line}`;
    };
    const definition = trusted ? native(code, locateText) : await sandboxed(code, locateText);
    return { definition, digest: hashOf(code) };
  } catch (error) {
    if (error instanceof CompileError) {
      for (const { message, file, line, column } of error.problems) {
        report(message, { file: `${folder.name}/${file}`, line, column });
      }
      return undefined;
    }
    const guest = error instanceof Trap || error instanceof GuestError;
    const found = program?.locate(guest ? error.guestStack : String((error as Error)?.stack));
    return report(
      error instanceof Trap ? `while loading, ${LIMITS[error.kind]}` : messageOf(error),
      found && { file: `${folder.name}/${found.file}`, line: found.line },
    );
  }
}

/** A mod's code files, each read only if something imports it. */
class Sources extends Map<string, string> {
  constructor(private folder: Folder) {
    super(folder.paths.filter((path) => /\.(ts|js|json)$/i.test(path)).map((path) => [path, ""]));
  }

  override get(path: string): string | undefined {
    return this.has(path) ? readText(this.folder, path) : undefined;
  }
}

async function sandboxed(code: string, locate: Locate): Promise<tickwright.Plugin> {
  const machine = new Machine(await loadQuickJs(), [
    runtimeScript(),
    { name: SCRIPT, code: `startMod(${code})` },
  ], { fuel: LOAD_FUEL });
  const answer = JSON.parse(machine.run("", () => "", { fuel: LOAD_FUEL })) as string | Failure;
  if (typeof answer !== "string") throw new Error(answer.message);
  return readDefinition(
    answer,
    (index, answers) => (ctx: object, ...args: Json[]) =>
      runInSandbox(machine, locate, Activation.of(ctx), answers ? ~index : index, args),
  );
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
