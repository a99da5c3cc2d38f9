// deno-lint-ignore-file no-empty-interface
/**
 * What a game's plugins declare, as types. Generated declarations fill these interfaces in, so a
 * name that is known gets its exact type and any other gets plain JSON.
 */
import type { Json, JsonObject } from "../world/json.ts";

/** Commands and queries: `params` as given, `checked` with defaults filled in, and `result`. */
export interface Methods {}
/** Components: as `given` to `ctx.set`, and as the `value` read back. */
export interface Components {}
export interface Content {}
export interface Events {}
/** The data that each `onX` hook receives. */
export interface Reactions {}
/** The command that each `beforeX` hook stands before. */
export interface Guards {}

type Lookup<Table, Name, Key extends string, Otherwise> = Name extends keyof Table
  ? Table[Name] extends Record<Key, infer Found> ? Found : never
  : Otherwise;

/** Any string, with the known names offered by an editor. */
export type NameIn<Table> = (keyof Table & string) | (string & Record<never, never>);

export type ParamsOf<M> = Lookup<Methods, M, "params", object>;
export type CheckedOf<M> = Lookup<Methods, M, "checked", JsonObject>;
export type ResultOf<M> = Lookup<Methods, M, "result", Json>;
export type GivenOf<C> = Lookup<Components, C, "given", unknown>;
export type ComponentOf<C> = Lookup<Components, C, "value", Json>;
export type ContentOf<K> = K extends keyof Content ? Content[K] : JsonObject;
export type EventOf<E> = E extends keyof Events ? Events[E] : object;
