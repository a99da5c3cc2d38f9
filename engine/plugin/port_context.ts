/** `ctx`, over the port that the engine or the sandbox gives it. */
import type { JsonObject } from "../world/json.ts";
import type { Columns, Context, Grid, GridView, Maths } from "./context.ts";
import type { ComponentOf, ResultOf } from "./declared.ts";
import type { Draft } from "./draft.ts";
import type { Change, Port } from "./port.ts";
import { Refusal } from "./refusal.ts";

export class PortContext implements Context<unknown> {
  #draft: Draft | undefined;
  #math: Maths | undefined;

  constructor(readonly port: Port) {}

  get state(): unknown {
    return (this.#draft ??= this.port.draft()).value;
  }

  set state(value: unknown) {
    if (this.port.readOnly) throw new TypeError("state is read-only here");
    (this.#draft ??= this.port.draft()).value = value;
  }

  whole<T>(field: string): T {
    return (this.#draft ??= this.port.draft()).whole(field) as T;
  }

  peek(): Readonly<unknown> {
    if (this.#draft || this.port.remote) return this.state as object;
    const piece = this.port.state();
    return (piece.length === 1 ? piece[0] : this.state) as object;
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
    write: string | null,
    read: readonly string[],
    sweep: (ids: readonly number[], write: Columns, ...read: Columns[]) => void,
  ): void {
    const components = write === null ? read : [write, ...read];
    for (const key of this.port.chunks(components[0], write !== null)) {
      const [ids, tables] = this.port.readChunk(key, components, write !== null);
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
      if (write === null) views.unshift({});
      sweep(ids, views[0], ...views.slice(1));
      if (write !== null) this.port.writeChunk(key, write, ids, arrays[0]);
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
