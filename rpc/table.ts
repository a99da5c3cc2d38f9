import type { Registry } from "../engine/sim/registry.ts";
import { adopt, type Method } from "./method.ts";
import { CHECKPOINT_METHODS } from "./methods/checkpoints.ts";
import { CONNECTION_METHODS } from "./methods/connection.ts";
import { CONTENT_METHODS } from "./methods/content.ts";
import { INSPECTION_METHODS } from "./methods/inspection.ts";
import { LIFECYCLE_METHODS } from "./methods/lifecycle.ts";
import { RENDER_METHODS } from "./methods/render.ts";
import { SAVE_METHODS } from "./methods/saves.ts";
import { STEP_METHODS } from "./methods/step.ts";

/** Every method of a game: the host's, then its plugins' and mods'. */
export function methodTable(registry: Registry): ReadonlyMap<string, Method> {
  return new Map([
    ...Object.entries({
      ...CONNECTION_METHODS,
      ...LIFECYCLE_METHODS,
      ...STEP_METHODS,
      ...INSPECTION_METHODS,
      ...CHECKPOINT_METHODS,
      ...CONTENT_METHODS,
      ...RENDER_METHODS,
      ...SAVE_METHODS,
    }),
    ...[...registry.methods].map(([name, method]) => [name, adopt(method)] as const),
  ]);
}
