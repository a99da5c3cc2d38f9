import { resolve, undeclared, unknown } from "../content/names.ts";
import { show, suggest } from "../content/problem.ts";
import { onlyHost, type Scope } from "../content/scope.ts";
import { conform, validate } from "../content/validate.ts";
import { Draft } from "../plugin/draft.ts";
import { PortContext } from "../plugin/port_context.ts";
import type { Batch, Cells, Change, Piece, Port } from "../plugin/port.ts";
import type { Runs } from "../plugin/runs.ts";
import { t } from "../plugin/schema.ts";
import { Branch, type Doc, toJson } from "../world/branch.ts";
import { ColumnTable } from "../world/columns.ts";
import {
  canonical,
  equal,
  isObject,
  type Json,
  type JsonObject,
  NOTHING,
  weigh,
} from "../world/json.ts";
import { roll } from "../world/random.ts";
import type { Store } from "../world/store.ts";
import { LAST_TICK } from "../world/timers.ts";
import { COST } from "./budget.ts";
import { Handles } from "./handles.ts";
import type { LoadedPlugin } from "./loaded.ts";
import { MATHS } from "./math.ts";
import { type ComponentType, inHouse, type Method } from "./registry.ts";
import type { Runner } from "./runner.ts";

const COMPONENTS = t.components();
const FIELDS = t.record(t.json());
const MAX_EVENT_BYTES = 65_536;
const MAX_LOG_LINE = 2000;
const MAX_NAME = 200;

/** One run of one handler: the engine's end of its `ctx`, where every rule of access is kept. */
export class Activation implements Port {
  readonly context: PortContext = new PortContext(this);
  readonly readOnly: boolean;
  readonly remote = false;
  readonly #store: Store;
  #handles: Handles | undefined;
  /** The state as this handler last saw it. */
  #seen: Doc | undefined;
  /** The last other plugin whose grids it was let read. */
  #lender: LoadedPlugin | undefined;

  constructor(
    readonly runner: Runner,
    readonly plugin: LoadedPlugin,
    readonly actor: string,
    /** The plugin whose `ctx.call` started this handler. */
    readonly caller: LoadedPlugin | undefined,
    /** A handler of the same plugin that is waiting for this one. */
    readonly outer: Activation | undefined,
  ) {
    this.readOnly = runner.readOnly;
    this.#store = runner.store;
    this.#handles = outer && outer.#shareHandles();
  }

  /** For the engine's own plugins, which reach further than `ctx` does. */
  static of(ctx: object): Activation {
    return (ctx as PortContext).port as Activation;
  }

  /** Whether `outer` may hold changes that must be written before this handler reads the state. */
  get outerPending(): boolean {
    return this.outer !== undefined && this.outer.#seen === this.plugin.state(this.#store);
  }

  get tick(): number {
    return this.runner.tick;
  }

  get stale(): boolean {
    return this.#seen !== undefined && this.#seen !== this.plugin.state(this.#store);
  }

  get #scope(): Scope {
    return this.runner.content.scopeOf(this.plugin);
  }

  state(): Piece {
    const state = this.#seen = this.plugin.state(this.#store);
    return state instanceof Branch ? this.#shareHandles().piece(state, 0) : [state];
  }

  draft(): Draft {
    return new Draft(this, this.state());
  }

  member(handle: number, key: string, whole?: boolean): Piece | null {
    this.#charge(0);
    const piece = this.#shareHandles().member(handle, String(key));
    return whole && piece?.length === 2 ? [this.whole(piece[0])] : piece;
  }

  keys(handle: number): string[] {
    const entries = this.#shareHandles().branch(handle).entries();
    this.#charge(entries.length * 16);
    return entries.map(([key]) => key);
  }

  whole(handle: number): Json {
    const branch = this.#shareHandles().branch(handle);
    this.#charge(branch.weight);
    return toJson(branch);
  }

  commit(change: Change): void {
    const state = this.#shareHandles().apply(change, 0);
    if (state instanceof Branch ? state.isList : !isObject(state)) {
      throw new TypeError("expected ctx.state to be an object");
    }
    if (!(state instanceof Branch) && equal(this.plugin.state(this.#store), state)) return;
    this.plugin.setState(this.#store, state!);
  }

  settings(): JsonObject {
    return this.runner.content.settings.get(this.plugin.id) ?? NOTHING;
  }

  get(id: number, component: string): Json | undefined {
    this.#charge(0);
    const { table } = this.#component(component);
    return id === id >>> 0 ? table.get(this.#store, id) : undefined;
  }

  set(id: number, component: string, value: unknown): void {
    this.#write("set a component");
    const { schema, table, label } = this.#own(component);
    this.runner.entities.mustExist(id);
    table.set(this.#store, id, validate(schema, value, this.#scope, label));
  }

  spawn(components: object): number {
    this.#write("spawn an entity");
    const checked = validate(COMPONENTS, this.#scope.ownFirst(components), this.#scope, "spawn");
    for (const name in checked) this.#own(name);
    return this.runner.entities.spawn(this.plugin, checked);
  }

  remove(id: number, component?: string | null): void {
    this.#write("remove anything");
    const { entities } = this.runner;
    entities.mustExist(id);
    if (typeof component === "string") {
      this.#own(component).table.set(this.#store, id, undefined);
    } else if (entities.ownerOf(id) === this.plugin.id) entities.remove(id);
    else throw new TypeError(`entity ${id} was spawned by "${entities.ownerOf(id)}"`);
  }

  find(component: string, where?: object | null): readonly number[] {
    const { table } = this.#component(component);
    const wanted = this.plugin.isMod ? canonical(where ?? NOTHING) : where ?? NOTHING;
    if (!isObject(wanted)) throw new TypeError(`expected fields to match, found ${show(where)}`);
    return table.find(this.#store, wanted, this);
  }

  chunks(component: string, toWrite: boolean): readonly number[] {
    if (toWrite) this.#write("write columns");
    else this.#charge(0);
    const type = toWrite ? this.#own(component) : this.#component(component);
    return this.#columns(type).chunkKeys(this.#store);
  }

  readChunk(key: number, components: readonly string[], toWrite: boolean): Batch {
    const tables = components.map((name) => this.#columns(this.#component(name)));
    let ids = tables[0].having(this.#store, key);
    for (const table of tables) ids = table.having(this.#store, key, ids);
    this.#charge(ids.length * tables.length);
    if (ids.length === 0) return [ids, []];
    const store = this.#store;
    return [
      ids,
      tables.map((it, i) => [it.fields, it.gather(store, key, ids, toWrite && i === 0)]),
    ];
  }

  writeChunk(key: number, name: string, ids: readonly number[], data: ArrayLike<number>): void {
    this.#write("write columns");
    // A mod's numbers arrive as JSON, in which NaN and the infinities have all become null.
    const numbers = data instanceof Float64Array ? data : Float64Array.from(
      (data as number[]).map((number) => typeof number === "number" ? number : NaN),
    );
    this.#columns(this.#own(name)).scatter(this.#store, key, ids, numbers);
  }

  getCell(grid: string, x: number, y: number, plugin?: string | null): number {
    this.#charge(0);
    return this.#readable(plugin).grids.get(this.#store, grid, x, y);
  }

  getBlock(grid: string, x: number, y: number, plugin?: string | null): Runs {
    this.#charge(256);
    return this.#readable(plugin).grids.block(this.#store, grid, x, y);
  }

  setCell(grid: string, x: number, y: number, value: number): void {
    this.#write("change a grid");
    this.plugin.grids.set(this.#store, nameOf("a grid", grid), x, y, value);
  }

  cells(grid: string): Cells {
    const cells = this.plugin.grids.cells(this.#store, grid);
    this.#charge(cells.length * 32);
    return cells;
  }

  clearGrid(grid: string): void {
    this.#write("change a grid");
    this.plugin.grids.clear(this.#store, grid);
  }

  call(name: string, params: unknown, actor?: string | null): Json {
    const method = this.#method(name);
    if (method.kind === "command") this.#write("run the command", COST.write, name);
    const scope = this.#scope;
    let checked = params as JsonObject;
    if (!inHouse(method, this.plugin)) checked = validate(method.params, params, scope, name);
    else if (!method.takes(params, scope)) checked = conform(method.params, params, scope, name);
    const who = actor === undefined || actor === null ? this.actor : this.runner.actor(actor);
    return this.runner.call(method, checked, who, this.plugin);
  }

  whyNot(name: string, params: unknown): string | undefined {
    const method = this.#method(name);
    const checked = validate(method.params, params, this.#scope, name);
    return this.runner.whyNot(method, checked, this.actor, this.plugin);
  }

  content(kind: string, id?: string | null): Json | undefined {
    this.#charge(0);
    const { content } = this.runner;
    const { speaker } = this.plugin;
    return id === undefined || id === null
      ? content.all(kind, speaker)
      : content.get(kind, String(id), speaker);
  }

  emit(type: string, data: unknown): void {
    this.#write("emit an event");
    const declared = this.runner.registry.events.get(nameOf("an event", type));
    if (declared && declared.plugin !== this.plugin) {
      throw new TypeError(`only "${declared.plugin.id}" may emit ${type}`);
    }
    const checked = validate(declared?.schema ?? FIELDS, data, this.#scope, `event ${type}`);
    if (this.plugin.isMod && weigh(checked) > MAX_EVENT_BYTES) {
      throw new RangeError(`an event may carry ${MAX_EVENT_BYTES} bytes, found ${weigh(checked)}`);
    }
    // Its hooks will run one level down. If there is no room, say so here, where the line is known.
    this.runner.budget.descend();
    this.runner.budget.ascend();
    this.runner.emit(type, checked, this.actor);
  }

  after(ticks: number, timer: string, data: unknown): void {
    this.#write("set a timer");
    const timers = this.plugin.definition.timers ?? NOTHING;
    if (!Object.hasOwn(timers, nameOf("a timer", timer))) {
      throw new TypeError(`unknown timer "${timer}".${suggest(timer, Object.keys(timers))}`);
    }
    if (!Number.isInteger(ticks) || ticks < 1 || this.tick + ticks > LAST_TICK) {
      throw new RangeError(`expected a whole number of ticks, at least 1, found ${show(ticks)}`);
    }
    this.plugin.timers.add(this.#store, this.tick + ticks, [timer, this.actor, canonical(data)]);
  }

  random(): number {
    this.#write("draw a random number", COST.operation);
    const draws = this.#store.read(this.plugin.draws) ?? 0;
    this.#store.write(this.plugin.draws, draws + 1);
    return roll(this.#store.read(this.runner.registry.seed)!, this.plugin.stream, draws);
  }

  math(name: string, x: number, y: number): number {
    this.#charge(50);
    return MATHS[name as "pow"](Number(x), Number(y));
  }

  log(text: string): void {
    this.runner.budget.spend(COST.log);
    this.runner.report("log", this.plugin.id, String(text).slice(0, MAX_LOG_LINE));
  }

  spend(steps: number): void {
    this.#charge(Math.max(Math.ceil(steps) || 0, 0));
  }

  #shareHandles(): Handles {
    return this.#handles ??= new Handles();
  }

  #charge(items: number): void {
    this.runner.budget.spend(COST.operation + items * COST.item);
  }

  #write(what: string, fuel: number = COST.write, name?: string): void {
    if (this.readOnly) {
      throw new TypeError(`a query, panel or scene layer cannot ${what}${name ? ` ${name}` : ""}`);
    }
    this.runner.budget.spend(fuel);
  }

  #readable(id: string | null | undefined): LoadedPlugin {
    if (id === undefined || id === null || id === this.plugin.id) return this.plugin;
    if (id === this.#lender?.id) return this.#lender;
    const { plugins } = this.runner.registry;
    const objection = plugins.has(id)
      ? undeclared(this.plugin.speaker, id, "that grid")
      : unknown("plugin", id, plugins);
    if (objection) throw new TypeError(objection);
    return this.#lender = plugins.get(id)!;
  }

  #method(name: string): Method {
    return this.plugin.methods.get(name) ?? this.#findMethod(name);
  }

  #findMethod(name: string): Method {
    const { methods } = this.runner.registry;
    const method = methods.get(name);
    const objection = method ? this.#scope.objection(method) : unknown("method", name, methods);
    if (objection) throw new TypeError(objection);
    if (method!.hostOnly) throw new TypeError(onlyHost(method!));
    this.plugin.methods.set(name, method!);
    return method!;
  }

  #component(name: string): ComponentType {
    return this.plugin.components.get(name) ?? this.#findComponent(name);
  }

  #findComponent(name: string): ComponentType {
    const { components } = this.runner.registry;
    const { speaker } = this.plugin;
    const type = (this.plugin.isMod ? components.get(`${speaker.mod}:${name}`) : undefined) ??
      components.get(name) ?? components.get(resolve(components, String(name), speaker) ?? "");
    if (!type) throw new TypeError(unknown("component", name, components));
    const objection = undeclared(speaker, type.plugin.id, name);
    if (objection) throw new TypeError(objection);
    if (typeof name === "string") this.plugin.components.set(name, type);
    return type;
  }

  #own(name: string): ComponentType {
    const type = this.#component(name);
    if (type.plugin === this.plugin) return type;
    throw new TypeError(
      `component "${name}" belongs to "${type.plugin.id}"; change it through that plugin's commands`,
    );
  }

  #columns({ table, name }: ComponentType): ColumnTable {
    if (table instanceof ColumnTable) return table;
    throw new TypeError(`component "${name}" is not declared with columns`);
  }
}

function nameOf(what: string, name: unknown): string {
  if (typeof name === "string" && name.length <= MAX_NAME && name !== "__proto__") return name;
  throw new TypeError(`expected the name of ${what}, found ${show(name)}`);
}
