import type { Content } from "../content/content.ts";
import { show, suggest } from "../content/problem.ts";
import { InvalidInput, validate } from "../content/validate.ts";
import type { Context } from "../plugin/context.ts";
import type { GameEvent } from "../plugin/plugin.ts";
import { Refusal } from "../plugin/refusal.ts";
import type { Surroundings } from "../rules/expression.ts";
import { toJson } from "../world/branch.ts";
import type { Json, JsonObject } from "../world/json.ts";
import type { Root, Store } from "../world/store.ts";
import { Activation } from "./activation.ts";
import { Budget, COST } from "./budget.ts";
import { Entities } from "./entities.ts";
import { Fault, Overrun } from "./fault.ts";
import { callHooked, resultOf } from "./hooked.ts";
import type { LoadedPlugin } from "./loaded.ts";
import type { Handler, Method, Registry } from "./registry.ts";
import { recordFault } from "./strikes.ts";

/** Something for the host to print: a fault, or a line from `ctx.log`. */
export interface Report {
  kind: "fault" | "log";
  plugin: string;
  tick: number;
  message: string;
}

/** Called as a handler starts. What it returns is called at the end, with the fuel that it burnt. */
export type Observer = (plugin: string, label: string) => (fuel: number) => void;

const NO_ONE: ReadonlySet<LoadedPlugin> = new Set();

/** Runs one world's commands, queries and hooks, and undoes whatever fails. */
export class Runner {
  readonly registry: Registry;
  readonly entities: Entities;
  readonly budget: Budget = new Budget();
  /** What has happened in this transaction. */
  events: GameEvent[] = [];
  readOnly = false;
  /** Ticks a second. */
  tickRate = 20;
  /** The expression for the game's score. */
  score: string | undefined;
  /** Mods to pass over although they are on. Only for what is drawn, never for what is kept. */
  muted: ReadonlySet<LoadedPlugin> = NO_ONE;
  /** Hears of every fault, even one in work that is then undone. */
  onFault: ((fault: Fault) => void) | undefined;
  observer: Observer | undefined;
  /** The innermost running handler of each plugin, by the plugin's index. */
  readonly #running: (Activation | undefined)[] = [];
  /** The events that hooks have yet to hear of. */
  readonly #waiting: GameEvent[] = [];
  #rehearsing = false;
  #party: { state: unknown; everyone: readonly string[] } | undefined;

  constructor(
    public content: Content,
    readonly store: Store,
    readonly actors: readonly string[],
    private onReport: ((report: Report) => void) | undefined,
  ) {
    this.registry = content.registry;
    this.entities = new Entities(this.registry, store);
  }

  get tick(): number {
    return this.store.read(this.registry.tick) ?? 0;
  }

  /** The game's actors, and then the guests who have joined. */
  get everyone(): readonly string[] {
    const party = this.registry.plugins.get("party")!.state(this.store);
    if (party !== this.#party?.state) {
      const { guests } = toJson(party) as { guests: string[] };
      this.#party = { state: party, everyone: Object.freeze([...this.actors, ...guests]) };
    }
    return this.#party!.everyone;
  }

  /** Whether what is running is a trial, which will be undone. */
  get rehearsing(): boolean {
    return this.#rehearsing;
  }

  /** Starts a transaction. */
  begin(): void {
    this.budget.reset();
    if (this.events.length > 0) this.events = [];
  }

  actor(name: string = this.actors[0]): string {
    if (this.actors.includes(name) || this.everyone.includes(name)) return name;
    const message = `unknown actor ${show(name)}.${suggest(String(name), this.everyone)}`;
    throw new InvalidInput("actor", [{ path: [], message }]);
  }

  active(plugin: LoadedPlugin): boolean {
    return !plugin.isMod || (plugin.enabled(this.store) && !this.muted.has(plugin));
  }

  emit(type: string, data: JsonObject, actor: string): void {
    const event = Object.freeze({ actor, data, tick: this.tick, type });
    this.events.push(event);
    // Hooks on faults would let one broken mod set off another without end.
    if (type !== "fault") this.#waiting.push(event);
  }

  report(kind: Report["kind"], plugin: string, message: string): void {
    if (kind === "log" && this.#rehearsing) return;
    this.onReport?.({ kind, plugin, tick: this.tick, message });
  }

  /** Runs a command or query with checked params. The events that it emits are left to wait. */
  call(method: Method, params: JsonObject, actor: string, caller?: LoadedPlugin): Json {
    if (!this.#isPlain(method)) return callHooked(this, method, params, actor, caller);
    const result = this.#callPlain(method, params, actor, caller);
    if (result instanceof Refusal) throw result;
    return result;
  }

  /** As {@link call}, but returns a refusal: each `try` that a throw crosses costs a microsecond. */
  attempt(
    method: Method,
    params: JsonObject,
    actor: string,
    caller?: LoadedPlugin,
  ): Json | Refusal {
    if (this.#isPlain(method)) return this.#callPlain(method, params, actor, caller);
    try {
      return callHooked(this, method, params, actor, caller);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  /** {@link attempt} and then the hooks of its events, all or nothing. */
  transact(method: Method, params: JsonObject, actor: string): Json | Refusal {
    if (method.plugin.isMod) {
      const run = (): Json | Refusal => this.attempt(method, params, actor);
      return this.atomically(() => this.settle(method.plugin, method.label, run));
    }
    // A built-in plugin has no account to open, so this needs no closures.
    const root = this.store.mark();
    const happened = this.events.length;
    const waiting = this.#waiting.length;
    this.budget.descend();
    try {
      const result = this.attempt(method, params, actor);
      this.#dispatchFrom(waiting);
      return result;
    } catch (error) {
      this.#undo(root, happened, waiting);
      throw error;
    } finally {
      this.budget.ascend();
    }
  }

  #dispatchFrom(first: number): void {
    if (this.#waiting.length === first) return;
    if (this.#waiting.length === first + 1) return this.dispatch(this.#waiting.pop()!);
    for (const event of this.#waiting.splice(first)) this.dispatch(event);
  }

  #isPlain({ plugin, hooks }: Method): boolean {
    return !plugin.isMod && hooks.length === 0 && this.observer === undefined;
  }

  /** {@link invoke} and {@link atomically} in one frame, for the calls that most time goes to. */
  #callPlain(
    method: Method,
    params: JsonObject,
    actor: string,
    caller: LoadedPlugin | undefined,
  ): Json | Refusal {
    const { plugin } = method;
    const { readOnly, budget } = this;
    budget.descend();
    const root = method.kind === "command" ? this.store.mark() : undefined;
    const happened = this.events.length;
    const waiting = this.#waiting.length;
    if (!root) this.readOnly = true;
    const outer = this.#running[plugin.index];
    const activation = new Activation(this, plugin, actor, caller, outer);
    this.#running[plugin.index] = activation;
    let failure: unknown;
    try {
      budget.spend(COST.handler);
      if (activation.outerPending) outer!.context.flush();
      const value = method.run(activation.context as Context, params as never);
      if (!(value instanceof Refusal)) {
        const result = resultOf(this, method, method, value, caller?.isMod === false);
        activation.context.flush();
        return result;
      }
      failure = value;
    } catch (error) {
      failure = error;
    } finally {
      this.#running[plugin.index] = outer;
      this.readOnly = readOnly;
      budget.ascend();
    }
    if (root) this.#undo(root, happened, waiting);
    if (failure instanceof Refusal) return failure;
    throw failure;
  }

  /** Tries a command and undoes it. */
  whyNot(
    method: Method,
    params: JsonObject,
    actor: string,
    caller?: LoadedPlugin,
  ): string | undefined {
    const undo = this.savepoint();
    const { readOnly } = this;
    const rehearsing = this.#rehearsing;
    this.readOnly = false;
    this.#rehearsing = true;
    try {
      const result = this.attempt(method, params, actor, caller);
      return result instanceof Refusal ? result.reason : undefined;
    } finally {
      undo();
      this.readOnly = readOnly;
      this.#rehearsing = rehearsing;
    }
  }

  /** Runs `work` as `plugin`'s, then the hooks of the events that it emitted, depth first. */
  settle<T>(plugin: LoadedPlugin, label: string, work: () => T): T {
    this.budget.descend();
    try {
      return this.budget.within(plugin, label, () => {
        const first = this.#waiting.length;
        const result = work();
        this.#dispatchFrom(first);
        return result;
      });
    } finally {
      this.budget.ascend();
    }
  }

  /** Runs `work`, and undoes it if it throws. */
  atomically<T>(work: () => T): T {
    const undo = this.savepoint();
    try {
      return work();
    } catch (error) {
      undo();
      throw error;
    }
  }

  /** Returns a function that undoes all that happens from now on. */
  savepoint(): () => void {
    const root = this.store.mark();
    const happened = this.events.length;
    const waiting = this.#waiting.length;
    return () => this.#undo(root, happened, waiting);
  }

  #undo(root: Root, happened: number, waiting: number): void {
    this.store.rewind(root);
    // Setting a length is slow even when it changes nothing.
    if (this.events.length !== happened) this.events.length = happened;
    if (this.#waiting.length !== waiting) this.#waiting.length = waiting;
  }

  /** Runs `work`. If it fails it is undone and counted as a fault, and the game goes on. */
  contain<T>(
    plugin: LoadedPlugin,
    label: string,
    work: () => T,
    refusals: "pass" | "fault" = "fault",
  ): T | undefined {
    try {
      return this.atomically(work);
    } catch (error) {
      if (error instanceof Overrun || (error instanceof Refusal && refusals === "pass")) {
        throw error;
      }
      recordFault(this, error instanceof Fault ? error : new Fault(plugin, label, error));
      return undefined;
    }
  }

  /** Runs one handler. `accept` checks what it returns, while its draft can still be read. */
  invoke<T>(
    handler: Handler,
    actor: string,
    args: readonly unknown[],
    accept?: (result: unknown) => T,
    caller?: LoadedPlugin,
  ): T {
    if (!handler.plugin.isMod) return this.#activate(handler, actor, args, accept, caller);
    const work = (): T => this.#activate(handler, actor, args, accept, caller);
    return this.budget.within(handler.plugin, handler.label, work);
  }

  #activate<T>(
    { plugin, label, run }: Handler,
    actor: string,
    args: readonly unknown[],
    accept: ((result: unknown) => T) | undefined,
    caller: LoadedPlugin | undefined,
  ): T {
    const outer = this.#running[plugin.index];
    const activation = new Activation(this, plugin, actor, caller, outer);
    this.#running[plugin.index] = activation;
    const done = this.observer?.(plugin.id, label);
    const { spent } = this.budget;
    try {
      this.budget.spend(COST.handler);
      if (activation.outerPending) outer!.context.flush();
      const result = run(activation.context as Context, ...args as never[]);
      const accepted = accept?.(result) as T;
      activation.context.flush();
      return accepted;
    } catch (error) {
      const known = error instanceof Refusal || error instanceof Fault || error instanceof Overrun;
      throw known || !plugin.isMod ? error : new Fault(plugin, label, error);
    } finally {
      this.#running[plugin.index] = outer;
      done?.(this.budget.spent - spent);
    }
  }

  surroundings(event: JsonObject, actor: string): Surroundings {
    return {
      event,
      actor,
      tick: this.tick,
      query: (method, params) => {
        const checked = validate(method.params, params, this.content.stored, method.name);
        return this.call(method, checked, actor, this.registry.plugins.get("rule"));
      },
    };
  }

  /** Runs a handler that nothing waits for, and contains its faults. Says if it ran to its end. */
  runAlone(handler: Handler, actor: string, args: readonly unknown[]): boolean {
    const { plugin, label, replacement } = handler;
    if (replacement && this.runAlone(replacement, actor, args)) return true;
    if (!this.active(plugin)) return false;
    const work = (): boolean => this.invoke(handler, actor, args, () => true);
    return this.contain(plugin, label, () => this.settle(plugin, label, work)) ?? false;
  }

  /** Runs the hooks on an event: all, or only those of the plugins in `audience`. */
  dispatch(event: GameEvent, audience?: readonly string[]): void {
    const { type, actor } = event;
    for (const hook of this.registry.reactionsTo(type)) {
      if (audience?.includes(hook.plugin.id) === false) continue;
      const args = [hook.whole ? event : event.data];
      if (hook.plugin.isMod) this.runAlone(hook, actor, args);
      else if (!hook.replacement || !this.runAlone(hook.replacement, actor, args)) {
        this.#react(hook, actor, args);
      }
    }
  }

  /** A built-in hook is part of the rules: if it fails, so does what caused the event. */
  #react(hook: Handler, actor: string, args: readonly unknown[]): void {
    const first = this.#waiting.length;
    this.budget.descend();
    try {
      this.#activate(hook, actor, args, undefined, undefined);
      this.#dispatchFrom(first);
    } finally {
      this.budget.ascend();
    }
  }
}
