/** The engine's own files that run inside the sandbox, compiled as a mod's are. */
import context from "../plugin/context.ts" with { type: "text" };
import draft from "../plugin/draft.ts" with { type: "text" };
import mod from "../plugin/mod.ts" with { type: "text" };
import plugin from "../plugin/plugin.ts" with { type: "text" };
import refusal from "../plugin/refusal.ts" with { type: "text" };
import rows from "../plugin/rows.ts" with { type: "text" };
import schema from "../plugin/schema.ts" with { type: "text" };
import { compile } from "../sandbox/compile.ts";
import type { Script } from "../sandbox/mod.ts";
import json from "../world/json.ts" with { type: "text" };
import describe from "./describe.ts" with { type: "text" };
import guest from "./guest.ts" with { type: "text" };

const FILES = new Map([
  ["mods/describe.ts", describe],
  ["mods/guest.ts", guest],
  ["plugin/context.ts", context],
  ["plugin/draft.ts", draft],
  ["plugin/mod.ts", mod],
  ["plugin/plugin.ts", plugin],
  ["plugin/refusal.ts", refusal],
  ["plugin/rows.ts", rows],
  ["plugin/schema.ts", schema],
  ["world/json.ts", json],
]);

let script: Script | undefined;

/** It leaves the function `startMod` for the next script to call. */
export function runtimeScript(): Script {
  const name = "tickwright-runtime";
  return script ??= {
    name,
    code: `const startMod = ${
      compile(name, FILES, "mods/guest.ts", { trusted: true }).code
    }({}).start;`,
  };
}
