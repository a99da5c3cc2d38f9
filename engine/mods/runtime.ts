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
import { loadQuickJs, Machine } from "../sandbox/mod.ts";
import marks from "../scene/marks.ts" with { type: "text" };
import figures from "../scene/figures.ts" with { type: "text" };
import sprite from "../scene/sprite.ts" with { type: "text" };
import symbols from "../scene/symbols.ts" with { type: "text" };
import walk from "../scene/walk.ts" with { type: "text" };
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

let machine: Promise<Machine> | undefined;

async function start(): Promise<Machine> {
  const key = memoKey(NAME, ...FILES.values());
  const code = recall(key) ?? remember(
    key,
    (await import("../sandbox/compile.ts")).compile(NAME, FILES, "mods/guest.ts", { trusted: true })
      .code,
  );
  const script = { name: NAME, code: `const startMod = ${code}({}).start; startMod` };
  return new Machine(await loadQuickJs(), [script], { fuel: Number.MAX_SAFE_INTEGER });
}

/** The base of every mod's machine. It has the function `startMod` for the mod's script to call. */
export function runtimeMachine(): Promise<Machine> {
  return machine ??= start();
}
