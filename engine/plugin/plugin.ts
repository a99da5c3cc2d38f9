import type { Panel } from "../scene/panel.ts";
import type { Control, Drawing, Stage } from "../scene/scene.ts";
import type { Call, Json, JsonObject, Path } from "../world/json.ts";
import type { Context } from "./context.ts";
import type { CheckedOf, Guards, Methods, Reactions, ResultOf } from "./declared.ts";
import type { Importer } from "./importing.ts";
import type { Fields, Infer, Schema, Shape } from "./schema.ts";

export interface GameEvent {
  type: string;
  tick: number;
  actor: string;
  data: JsonObject;
}

type Optional<T, K extends PropertyKey> = Omit<T, K> & Partial<Pick<T, K & keyof T>>;

/** As a plugin may write it: a call needs no `params`, nor a control `keys`. */
type Written<T> = T extends Call ? Optional<T, "params" | "keys">
  : T extends object ? { [K in keyof T]: Written<T[K]> }
  : T;

/** Something that an actor can do now. */
export interface Action extends Call {
  label: string;
}

/** What a content kind's `check` found wrong, and where in the entry. */
export interface Flaw {
  path: Path;
  message: string;
}

/** The tiles that a scene must describe. */
export interface Region {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Query<Ctx, Params> {
  description: string;
  /** In the order that an expression passes them. */
  params?: Params;
  result?: Schema;
  /** For built-in plugins: the result is frozen throughout, with sorted keys, and needs no copy. */
  sealed?: true;
  run(ctx: Ctx, params: Shape<Params>): unknown;
}

export interface Command<Ctx, Params> extends Query<Ctx, Params> {
  /** `author`, the default, is for what a player may not do. Rules and mods may call both. */
  role?: "player" | "author";
  /** For built-in plugins: no mod, rule, key or button may send it. */
  hostOnly?: boolean;
}

export interface Kind<Ctx, S> {
  schema: S;
  /** Finds what a schema cannot. It runs at load, so of `ctx` only content and settings are of use. */
  check?(ctx: Ctx, entry: Infer<S>, id: string): Flaw[];
  /** For built-in plugins: by the field that marks it, a way to write an entry as another file. */
  importers?: Record<string, Importer>;
}

export type Component =
  /** Each of `indexes` lists fields by which `ctx.find` answers without a scan. */
  | { schema: Schema; indexes?: readonly (readonly string[])[] }
  /** Number fields, kept in typed arrays for `ctx.columns`. */
  | { columns: readonly string[]; description?: string };

// Any hook may stand under a name that the generated types do not know.
// deno-lint-ignore no-explicit-any
type Loose<Ctx> = Record<string, (ctx: Ctx, ...data: any[]) => unknown>;

type Hooks<Ctx> =
  & { [H in keyof Reactions]?: (ctx: Ctx, event: Reactions[H]) => void }
  & {
    [H in keyof Guards]?: (
      ctx: Ctx,
      params: CheckedOf<Guards[H]>,
    ) => Partial<CheckedOf<Guards[H]>> | void;
  }
  & { onEvent?: (ctx: Ctx, event: GameEvent) => void }
  & Loose<Ctx>;

type Adjustments<Ctx> =
  & { [M in keyof Methods]?: (ctx: Ctx, result: ResultOf<M>, params: CheckedOf<M>) => ResultOf<M> }
  & Loose<Ctx>;

export interface Definition<State, Settings, Commands, Queries, Kinds, Ctx> {
  /** For a built-in plugin. A mod's id and requirements are in its `mod.yaml`. */
  id?: string;
  requires?: readonly string[];
  /** For a built-in plugin: those that it works with if the game has them, as `game.uses` tells. */
  optional?: readonly string[];
  description?: string;
  /** What `ctx.state` holds in a new world. */
  state?: State;
  /**
   * Where it stores ids that no schema marks, so that `renamed` content is followed: paths into
   * `state`, `grids` or `components`, such as `state.held.*.{item}`. `*` is any key or index, and
   * `{item}` a key, or the text reached, that is an item's id or begins with one and a space or `/`.
   */
  ids?: readonly string[];
  /** Schemas for `ctx.settings`, set in `game.yaml`. A mod's are the player's: give defaults. */
  settings?: Settings;
  /** Given to `world.create`, and passed on to `onWorldStart`. */
  options?: Fields;
  /** Kinds of content by name, each `{ schema, check? }`. `check` returns `[{ path, message }]`. */
  content?: { [K in keyof Kinds]: Kind<Ctx, Kinds[K]> };
  /** By name: `{ schema, indexes? }`, or `{ columns }` for numbers that `ctx.columns` sweeps. */
  components?: Record<string, Component>;
  /** The fields of each event. Only the plugin that declares an event may emit it. */
  events?: Record<string, Fields>;
  /** By name: `{ description, params?, result?, run }`, with `role: "player"` if players may. */
  commands?: { [K in keyof Commands]: Command<Ctx, Commands[K]> };
  /** The same without `role`. A query changes nothing, nor does a panel, a layer or a check. */
  queries?: { [K in keyof Queries]: Query<Ctx, Queries[K]> };
  /**
   * `onDayStart` reacts to the event `dayStart`, and `onEvent` to all. `beforeShopBuy` runs before
   * the command `shop.buy`; it may refuse, or return params to change.
   */
  hooks?: Hooks<Ctx>;
  /** By a query's name: `(ctx, result, params)` returns the result to use. */
  adjust?: Adjustments<Ctx>;
  /** Each `{ run, every?, name? }` runs on the ticks that `every` divides, by default all. */
  systems?: readonly { name?: string; every?: number; run(ctx: Ctx): void }[];
  /**
   * Runs in place of a built-in plugin's hook, system or timer, named like `crop.onDayStart`. If it
   * fails, or the mod is off, the built-in one runs after all.
   */
  replace?: Loose<Ctx>;
  /** Runs once at load, sees all written content, and returns more in the shape of a content file. */
  generate?(ctx: Ctx): object | undefined;
  /** By name: the functions of `ctx` and data that `ctx.after` can wake. */
  timers?: Loose<Ctx>;
  /** Each `{ method, params, label }` for `world.actions`, which drops any that are refused. */
  actions?(ctx: Ctx): readonly Action[];
  /** Changes to the place, the camera, the music or the ambient light. */
  stage?(ctx: Ctx): Partial<Stage>;
  /** By name: a function of `ctx`, the stage and a region, which returns what to draw there. */
  layers?: Record<string, (ctx: Ctx, stage: Stage, region: Region) => Drawing | undefined>;
  /** By name: a function that returns a panel, or nothing to hide it. */
  panels?: Record<string, (ctx: Ctx) => Written<Panel> | undefined>;
  /** Keys and buttons by name. They send the game's own commands, never the host's. */
  controls?(ctx: Ctx): Record<string, Written<Control>>;
  /** By the version that needs it: brings `ctx.state` from a save of an earlier version up to date. */
  migrations?: Record<string, (ctx: Ctx) => void>;
}

type Open = Record<string, Fields>;

/** A definition with its types forgotten, as the engine takes it. */
export type Plugin = Definition<JsonObject, Fields, Open, Open, Record<string, Schema>, Context>;

// deno-lint-ignore no-explicit-any
type Anything = any;

/** State as it will be: a list or an object that starts out empty may come to hold anything. */
type Roomy<T> = T extends readonly unknown[] ? ([T[number]] extends [never] ? Anything[] : T)
  : T extends object
    ? ([keyof T] extends [never] ? Record<string, Anything> : { [K in keyof T]: Roomy<T[K]> })
  : T;

/** Declares a plugin or a mod. It does nothing but infer the types of `ctx` and of params. */
export function definePlugin<
  State extends object = Record<string, Json>,
  Settings extends Fields = Record<never, never>,
  Commands = unknown,
  Queries = unknown,
  Kinds = unknown,
>(
  definition: Definition<
    State,
    Settings,
    Commands,
    Queries,
    Kinds,
    Context<NoInfer<Roomy<State>>, Shape<NoInfer<Settings>>>
  >,
): Plugin {
  return definition as unknown as Plugin;
}
