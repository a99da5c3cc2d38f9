import type { Json, JsonObject } from "../world/json.ts";
import type {
  ComponentOf,
  Components,
  Content,
  ContentOf,
  EventOf,
  Events,
  GivenOf,
  Methods,
  NameIn,
  ParamsOf,
  ResultOf,
} from "./declared.ts";
import type { Cells } from "./port.ts";
import type { Runs } from "./runs.ts";

/** 32-bit integers by `x` and `y`, from 0 to 32,767. Every cell starts as 0. */
export interface Grid {
  get(x: number, y: number): number;
  set(x: number, y: number, value: number): void;
  /** The 16 by 16 cells among which this one is, from multiples of 16. */
  block(x: number, y: number): Runs;
  /** `[x, y, value]` for each cell that is not 0. It is frozen, and made only after a change. */
  cells(): Cells;
  clear(): void;
}

export type GridView = Pick<Grid, "get" | "block">;

/** Like their namesakes in `Math`, but with the same result in every JavaScript engine. */
export type Maths = Pick<
  Math,
  "sin" | "cos" | "tan" | "atan2" | "exp" | "log" | "log10" | "pow" | "sqrt"
>;

export type Columns = Record<string, { [row: number]: number }>;

/** All that a plugin can touch. It is good only while the handler that received it runs. */
export interface Context<State = Record<string, Json>, Settings = JsonObject> {
  /** This plugin's own state. Change it like any object; it must stay JSON. */
  state: State;
  /** The values of this plugin's `settings`. */
  readonly settings: Settings;
  /** How many ticks have passed. */
  readonly tick: number;
  /** Who caused what is running. In a system, the game's first actor. */
  readonly actor: string;
  /** `sin`, `cos`, `tan`, `atan2`, `exp`, `log`, `log10`, `pow` and `sqrt`, alike everywhere. */
  readonly math: Maths;
  /** `ctx.state[field]`, fetched in one piece: quicker for a large value that is used all over. */
  whole<Field extends string>(field: Field): (State & Record<Field, unknown>)[Field];
  /** `ctx.state`, only to be read: quicker, since no copy is made to write on. */
  peek(): Readonly<State>;
  /** A component of an entity, frozen; `undefined` if it has none. */
  get<C extends NameIn<Components>>(id: number, component: C): ComponentOf<C> | undefined;
  /** Gives an entity one of this plugin's components, or replaces it. */
  set<C extends NameIn<Components>>(id: number, component: C, value: GivenOf<C>): void;
  /** Makes an entity with some of this plugin's components. `entity.spawn` takes anyone's. */
  spawn(components?: object): number;
  /** Removes one of this plugin's components or, without one named, an entity that it spawned. */
  remove(id: number, component?: NameIn<Components>): void;
  /** The entities that have a component, with these field values if given, in id order. */
  find<C extends NameIn<Components>>(
    component: C,
    where?: C extends keyof Components ? Partial<ComponentOf<C>> : object,
  ): readonly number[];
  /**
   * Sweeps the entities that have all of these `columns` components, a batch at a time. Row `i` of
   * each field belongs to `ids[i]`. Only `write` may be changed; with `null` it only reads.
   */
  columns(
    write: string | null,
    read: readonly string[],
    sweep: (ids: readonly number[], write: Columns, ...read: Columns[]) => void,
  ): void;
  /** This plugin's grid of integers by `x` and `y`, with `get`, `set`, `cells` and `clear`. */
  grid(name: string): Grid;
  /** A grid of a plugin that this one depends on, to read. */
  gridOf(plugin: string, name: string): GridView;
  /** Runs a command or query, for a frozen result. A refusal undoes it and throws a `Refusal`. */
  call<M extends NameIn<Methods>>(method: M, params?: ParamsOf<M>, actor?: string): ResultOf<M>;
  /** The reason that a command would be refused, or `undefined`. Changes nothing. */
  whyNot<M extends NameIn<Methods>>(method: M, params?: ParamsOf<M>): string | undefined;
  /** All content of a kind, by id, or with a second param that one entry. It is frozen. */
  content<K extends NameIn<Content>>(kind: K): Readonly<Record<string, ContentOf<K>>>;
  content<K extends NameIn<Content>>(kind: K, id: string): ContentOf<K> | undefined;
  /** Tells what happened. Hooks hear of it once the running command, hook or system is done. */
  emit<E extends NameIn<Events>>(type: E, data?: EventOf<E>): void;
  /** Runs one of this plugin's `timers` with `data`, at least one tick from now. */
  after(ticks: number, timer: string, data?: unknown): void;
  /** From 0 up to but not including 1, out of this plugin's own seeded stream. */
  random(): number;
  /** Stops the command and undoes it. The reason is for the player to read. */
  refuse(reason: string): never;
  /** Prints to the terminal and the developer panel. */
  log(...values: unknown[]): void;
  /** Charges a built-in plugin's own long loop to the budget of whichever mod caused it. */
  spend(steps: number): void;
}
