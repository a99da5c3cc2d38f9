import type { Registry } from "../engine/sim/registry.ts";
import { adopt, type Method } from "./method.ts";
import { ADDED_MOD_METHODS } from "./methods/added_mods.ts";
import { CHECKPOINT_METHODS } from "./methods/checkpoints.ts";
import { CONNECTION_METHODS } from "./methods/connection.ts";
import { CONTENT_METHODS } from "./methods/content.ts";
import { EDITING_METHODS } from "./methods/editing.ts";
import { ENV_METHODS } from "./methods/env.ts";
import { GAME_METHODS } from "./methods/games.ts";
import { INSPECTION_METHODS } from "./methods/inspection.ts";
import { LIFECYCLE_METHODS } from "./methods/lifecycle.ts";
import { NARRATOR_METHODS } from "./methods/narrator.ts";
import { RENDER_METHODS } from "./methods/render.ts";
import { MATCH_METHODS } from "./methods/match.ts";
import { MOD_METHODS } from "./methods/mods.ts";
import { SAVE_METHODS } from "./methods/saves.ts";
import { SCREENING_METHODS } from "./methods/screening.ts";
import { SCORE_METHODS } from "./methods/scores.ts";
import { SOLVE_METHODS } from "./methods/solve.ts";
import { STEP_METHODS } from "./methods/step.ts";
import { TIMELINE_METHODS } from "./methods/timeline.ts";
import { narrated, TYPED_LINE } from "./narrator/lane.ts";

const tables = new WeakMap<Registry, ReadonlyMap<string, Method>>();

/** Every method of one version of a game: the host's, then its plugins' and mods'. */
export function methodTable(registry: Registry): ReadonlyMap<string, Method> {
  let table = tables.get(registry);
  if (!table) tables.set(registry, table = build(registry));
  return table;
}

function build(registry: Registry): ReadonlyMap<string, Method> {
  const hasParser = registry.plugins.get("parser")?.isMod === false;
  const table = new Map([
    ...Object.entries({
      ...CONNECTION_METHODS,
      ...LIFECYCLE_METHODS,
      ...STEP_METHODS,
      ...SOLVE_METHODS,
      ...INSPECTION_METHODS,
      ...CHECKPOINT_METHODS,
      ...CONTENT_METHODS,
      ...EDITING_METHODS,
      ...GAME_METHODS,
      ...RENDER_METHODS,
      ...SAVE_METHODS,
      ...ENV_METHODS,
      ...MOD_METHODS,
      ...ADDED_MOD_METHODS,
      ...TIMELINE_METHODS,
      ...MATCH_METHODS,
      ...SCREENING_METHODS,
      ...registry.plugins.get("score")?.isMod === false && SCORE_METHODS,
      ...hasParser && NARRATOR_METHODS,
    }),
    ...[...registry.methods].map(([name, method]) => [name, adopt(method)] as const),
  ]);
  if (hasParser) table.set(TYPED_LINE, narrated(table.get(TYPED_LINE)!));
  return table;
}
