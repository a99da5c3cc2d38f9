/** The engine's own files that run inside the sandbox, compiled as a mod's are. */
import { memoKey, recall, remember } from "../content/memo.ts";
import colors from "../plugin/colors.ts" with { type: "text" };
import draft from "../plugin/draft.ts" with { type: "text" };
import keys from "../plugin/keys.ts" with { type: "text" };
import mod from "../plugin/mod.ts" with { type: "text" };
import plugin from "../plugin/plugin.ts" with { type: "text" };
import portContext from "../plugin/port_context.ts" with { type: "text" };
import reading from "../plugin/reading.ts" with { type: "text" };
import refusal from "../plugin/refusal.ts" with { type: "text" };
import rows from "../plugin/rows.ts" with { type: "text" };
import rules from "../plugin/rules.ts" with { type: "text" };
import runs from "../plugin/runs.ts" with { type: "text" };
import schema from "../plugin/schema.ts" with { type: "text" };
import seconds from "../plugin/seconds.ts" with { type: "text" };
import shapes from "../plugin/shapes.ts" with { type: "text" };
import weighted from "../plugin/weighted.ts" with { type: "text" };
import type { Script } from "../sandbox/boot.ts";
import type { Linked } from "../sandbox/compiler/link.ts";
import { type Unit, UNITS } from "../sandbox/compiler/units.ts";
import { loadQuickJs, Machine } from "../sandbox/mod.ts";
import marks from "../scene/marks.ts" with { type: "text" };
import figures from "../scene/figures.ts" with { type: "text" };
import sprite from "../scene/sprite.ts" with { type: "text" };
import symbols from "../scene/symbols.ts" with { type: "text" };
import walk from "../scene/walk.ts" with { type: "text" };
import { HANDLER_FUEL } from "../sim/budget.ts";
import json from "../world/json.ts" with { type: "text" };
import describe from "./describe.ts" with { type: "text" };
import guest from "./guest.ts" with { type: "text" };

const FILES = new Map([
  ["mods/describe.ts", describe],
  ["mods/guest.ts", guest],
  ["plugin/colors.ts", colors],
  ["plugin/draft.ts", draft],
  ["plugin/keys.ts", keys],
  ["plugin/mod.ts", mod],
  ["plugin/plugin.ts", plugin],
  ["plugin/port_context.ts", portContext],
  ["plugin/reading.ts", reading],
  ["plugin/refusal.ts", refusal],
  ["plugin/rows.ts", rows],
  ["plugin/rules.ts", rules],
  ["plugin/runs.ts", runs],
  ["plugin/schema.ts", schema],
  ["plugin/seconds.ts", seconds],
  ["plugin/shapes.ts", shapes],
  ["plugin/weighted.ts", weighted],
  ["scene/marks.ts", marks],
  ["scene/figures.ts", figures],
  ["scene/sprite.ts", sprite],
  ["scene/symbols.ts", symbols],
  ["scene/walk.ts", walk],
  ["world/json.ts", json],
]);

const NAME = "tickwright-runtime";
/** Enough to parse the largest mod, and as much again for what it sets up. */
export const LOAD_FUEL = 20 * HANDLER_FUEL;

let loaded: Promise<{ units: Unit[]; base: Machine; held: number[] }> | undefined;

/** The units that `code` needs, by index and in the order they run. */
function neededBy(code: string, units: readonly Unit[]): number[] {
  const names = (text: string, i: number): boolean => text.includes(`${UNITS}[${i}]`);
  const needed: number[] = [];
  for (let i = units.length - 1; i >= 0; i--) {
    if (names(code, i) || needed.some((user) => names(units[user].code, i))) needed.unshift(i);
  }
  return needed;
}

/** A script for each unit, so that what parsing one leaves free is used by the next. */
const scriptsOf = (indices: number[], units: readonly Unit[]): Script[] =>
  indices.map((i) => ({ name: NAME, code: units[i].code }));

async function load(): NonNullable<typeof loaded> {
  const files = new Map(FILES).set("all.ts", `import "./mods/guest.ts"; import "./plugin/mod.ts";`);
  const key = memoKey(NAME, ...files.values());
  const units = recall(key) as Unit[] | undefined ??
    remember(key, (await import("../sandbox/compile.ts")).compileApart(files, "all.ts"));
  const guest = units.findIndex(({ file }) => file === "mods/guest.ts");
  const code = `const startMod = ${UNITS}[${guest}].start; startMod`;
  const held = neededBy(code, units);
  const scripts = [
    { name: NAME, code: `globalThis.${UNITS} = [];` },
    ...scriptsOf(held, units),
    { name: NAME, code },
  ];
  const base = new Machine(await loadQuickJs(), scripts, { fuel: Number.MAX_SAFE_INTEGER });
  return { units, base, held };
}

/**
 * A machine with a mod in it. Every run pays to put back all that the machine holds, so it is given
 * only the parts of `tickwright` that the mod uses.
 */
export async function machineFor(name: string, { code, uses }: Linked): Promise<Machine> {
  const { units, base, held } = await (loaded ??= load());
  const { exports } = units.find(({ file }) => file === "plugin/mod.ts")!;
  const library = Object.entries(exports).filter(([key]) => uses?.includes(key) ?? true)
    .map(([key, value]) => `${key}: ${value}`).join();
  const scripts = [
    ...scriptsOf(neededBy(library, units).filter((i) => !held.includes(i)), units),
    // On one line with the mod's first, whose number must not change.
    {
      name,
      code: `startMod({ __proto__: null, ${library} }, delete globalThis.${UNITS} && ${code})`,
    },
  ];
  return new Machine(await loadQuickJs(), scripts, { fuel: LOAD_FUEL }, base);
}
