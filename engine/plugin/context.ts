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
import { Draft } from "./draft.ts";
import type { Cells, Change, Port } from "./port.ts";
import { Refusal } from "./refusal.ts";
import type { Runs } from "./runs.ts";

/** 32-bit integers by `x` and `y`, from 0 to 32,767. Every cell starts as 0. */
export interface Grid {
  get(x: number, y: number): number;
  set(x: number, y: number, value: number): void;
  /** The 16 by 16 cells among which this one is, from multiples of 16. It is frozen. */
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

type Columns = Record<string, { [row: number]: number }>;

/** All that a plugin can touch. It is good only while the handler that received it runs. */
export interface Context<State = Record<string, Json>, Settings = JsonObject> {
  /** This plugin's own state. Change it like any object; it must stay JSON. */
  state: State;
  readonly settings: Settings;
  readonly tick: number;
  /** Who caused what is running. In a system, the game's first actor. */
  readonly actor: string;
  readonly math: Maths;
  /** `ctx.state[field]`, fetched in one piece: quicker for a large value that is used all over. */
  whole<Field extends string>(field: Field): (State & Record<Field, unknown>)[Field];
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
   * each field belongs to `ids[i]`. Only `write` may be changed.
   */
  columns(
    write: string,
    read: readonly string[],
    sweep: (ids: readonly number[], write: Columns, ...read: Columns[]) => void,
  ): void;
  /** One of this plugin's grids. */
  grid(name: string): Grid;
  /** A grid of a plugin that this one depends on, to read. */
  gridOf(plugin: string, name: string): GridView;
  /** Runs a command or query. A refused command is undone and throws a `Refusal`. */
  call<M extends NameIn<Methods>>(method: M, params?: ParamsOf<M>, actor?: string): ResultOf<M>;
  /** The reason that a command would be refused, or `undefined`. Changes nothing. */
  whyNot<M extends NameIn<Methods>>(method: M, params?: ParamsOf<M>): string | undefined;
  /** All content of a kind, by id. */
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
  log(...values: unknown[]): void;
  /** Charges a built-in plugin's own long loop to the budget of whichever mod caused it. */
  spend(steps: number): void;
}

export class PortContext implements Context<unknown> {
  #draft: Draft | undefined;
  #math: Maths | undefined;

  constructor(readonly port: Port) {}

  get state(): unknown {
    return (this.#draft ??= new Draft(this.port, this.port.state())).value;
  }

  set state(value: unknown) {
    if (this.port.readOnly) throw new TypeError("state is read-only here");
    (this.#draft ??= new Draft(this.port, this.port.state())).value = value;
  }

  whole<T>(field: string): T {
    return (this.#draft ??= new Draft(this.port, this.port.state())).whole(field) as T;
  }

  /** How the draft differs from the world. */
  change(): Change | undefined {
    return this.port.readOnly ? undefined : this.#draft?.change();
  }

  /** Writes the draft to the world. Doing so twice is harmless. */
  flush(): void {
    const change = this.change();
    if (change) this.port.commit(change);
  }

  get settings(): JsonObject {
    return this.port.settings();
  }

  get tick(): number {
    return this.port.tick;
  }

  get actor(): string {
    return this.port.actor;
  }

  get math(): Maths {
    const { port } = this;
    return this.#math ??= {
      sin: (x) => port.math("sin", x, 0),
      cos: (x) => port.math("cos", x, 0),
      tan: (x) => port.math("tan", x, 0),
      atan2: (y, x) => port.math("atan2", y, x),
      exp: (x) => port.math("exp", x, 0),
      log: (x) => port.math("log", x, 0),
      log10: (x) => port.math("log10", x, 0),
      pow: (x, y) => port.math("pow", x, y),
      sqrt: (x) => port.math("sqrt", x, 0),
    };
  }

  get<C extends string>(id: number, component: C): ComponentOf<C> | undefined {
    return this.port.get(id, component) as ComponentOf<C> | undefined;
  }

  set(id: number, component: string, value: unknown): void {
    this.port.set(id, component, value);
  }

  spawn(components: object = {}): number {
    return this.port.spawn(components);
  }

  remove(id: number, component?: string): void {
    this.port.remove(id, component);
  }

  find(component: string, where?: object): readonly number[] {
    return this.port.find(component, where);
  }

  columns(
    write: string,
    read: readonly string[],
    sweep: (ids: readonly number[], write: Columns, ...read: Columns[]) => void,
  ): void {
    const components = [write, ...read];
    for (const key of this.port.chunks(write)) {
      const [ids, tables] = this.port.readChunk(key, components);
      if (ids.length === 0) continue;
      const arrays = tables.map(([, data]) =>
        data instanceof Float64Array ? data : Float64Array.from(data)
      );
      const views = tables.map(([fields], table) => {
        const view: Columns = {};
        fields.forEach((field, i) => {
          view[field] = arrays[table].subarray(i * ids.length, (i + 1) * ids.length);
        });
        return view;
      });
      sweep(ids, views[0], ...views.slice(1));
      this.port.writeChunk(key, write, ids, arrays[0]);
    }
  }

  grid(name: string): Grid {
    return {
      get: (x, y) => this.port.getCell(name, x, y),
      set: (x, y, value) => this.port.setCell(name, x, y, value),
      block: (x, y) => this.port.getBlock(name, x, y),
      cells: () => this.port.cells(name),
      clear: () => this.port.clearGrid(name),
    };
  }

  gridOf(plugin: string, name: string): GridView {
    return {
      get: (x, y) => this.port.getCell(name, x, y, plugin),
      block: (x, y) => this.port.getBlock(name, x, y, plugin),
    };
  }

  call<M extends string>(method: M, params: unknown = {}, actor?: string): ResultOf<M> {
    const result = this.port.call(method, params, actor);
    if (this.port.stale) this.#draft?.rebase(this.port.state());
    return result as ResultOf<M>;
  }

  whyNot(method: string, params: unknown = {}): string | undefined {
    return this.port.whyNot(method, params);
  }

  content<T>(kind: string, id?: string): T {
    return this.port.content(kind, id) as T;
  }

  emit(type: string, data: unknown = {}): void {
    this.port.emit(type, data);
  }

  after(ticks: number, timer: string, data: unknown = null): void {
    this.port.after(ticks, timer, data);
  }

  random(): number {
    return this.port.random();
  }

  refuse(reason: string): never {
    throw new Refusal(String(reason));
  }

  log(...values: unknown[]): void {
    const texts = values.map((value) =>
      typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value) : String(value)
    );
    this.port.log(texts.join(" "));
  }

  spend(steps: number): void {
    this.port.spend(steps);
  }
}
