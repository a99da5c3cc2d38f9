/** What `import … from "tickwright"` gives a plugin or a mod. It all runs in the sandbox too. */
export type { Call, Json, JsonObject } from "../world/json.ts";
export type { NavItem, Samples, Table, TreeNode } from "../scene/dashboard.ts";
export { duration, figure } from "../scene/figures.ts";
export type { Mark } from "../scene/marks.ts";
export type { Button, Panel, Slot, Tone, Widget } from "../scene/panel.ts";
export type { Caption, Ring, Swatch } from "../scene/raster.ts";
export type { Control, Direction, Drawing, SceneSprite, Stage, TileBlock } from "../scene/scene.ts";
export { SCENE_SPRITE } from "../scene/sprite.ts";
export { type SymbolName, SYMBOLS } from "../scene/symbols.ts";
export { actionsIn } from "../scene/walk.ts";
export { blend, channels, hexColor } from "./colors.ts";
export type { Context, Grid, GridView } from "./context.ts";
export type * from "./declared.ts";
export type { AssetFiles, FilePosition, Importing } from "./importing.ts";
export {
  type Action,
  definePlugin,
  type Flaw,
  type GameEvent,
  type Plugin,
  type Region,
} from "./plugin.ts";
export { KEY_CODE } from "./keys.ts";
export { positionsIn, unpackAtMost } from "./reading.ts";
export { Refusal, refusalOf } from "./refusal.ts";
export { BLOCK, type Runs, unrun } from "./runs.ts";
export { checkRows } from "./rows.ts";
export { holds, runEffects } from "./rules.ts";
export { secondsIn, ticksIn } from "./seconds.ts";
export { ACTION, DIRECTION, DIRECTIONS } from "./shapes.ts";
export { pickWeighted } from "./weighted.ts";
export { type Effect, type Infer, type Schema, type Shape, t } from "./schema.ts";
