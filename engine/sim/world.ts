import { unknown } from "../content/names.ts";
import { validate } from "../content/validate.ts";
import type { Bundle } from "../game/bundle.ts";
import { applyChanges } from "../game/changes.ts";
import { CHANGE, type Change, keyOf } from "../game/edits.ts";
import { changesBetween } from "../game/sources.ts";
import type { ParamsOf, ResultOf } from "../plugin/declared.ts";
import type { GameEvent } from "../plugin/plugin.ts";
import { Refusal } from "../plugin/refusal.ts";
import { t } from "../plugin/schema.ts";
import { summarize, without } from "../save/aside.ts";
import { usingStored } from "../save/format.ts";
import { History, type Replay } from "../save/history.ts";
import { carryOver, type Restored, restoreSnapshot } from "../save/restore.ts";
import { decodeSave, encodeSave } from "../save/save.ts";
import type { Holdings } from "../save/snapshot.ts";
import { equal, type JsonObject, NOTHING } from "../world/json.ts";
import { type Root, Store } from "../world/store.ts";
import { Inspection } from "./inspection.ts";
import type { Method } from "./registry.ts";
import { MAX_UNDO, NO_REVISIONS, type Revisions } from "./revisions.ts";
import type { Observer, Report } from "./runner.ts";
import { Simulation } from "./simulation.ts";

export interface WorldOptions {
  /** Defaults to 0. */
  seed?: number;
  /** What the game's plugins declare as `options`. */
  options?: object;
}

export interface WorldHost {
  /** Whether to keep the command log that a replay needs. */
  log: boolean;
  onReport: ((report: Report) => void) | undefined;
}

/** A moment in a world's life. Any number can be held, and restored in any order. */
export interface Checkpoint {
  readonly bundle: Bundle;
  readonly root: Root;
  readonly history: History | undefined;
  readonly revisions?: Revisions;
}

export interface Stepped {
  tick: number;
  /** The latest 10,000. */
  events: GameEvent[];
  /** How many earlier ones were left out, if any were. */
  dropped?: number;
}

/** Hears of each change, with the events in it. A restore, reset or load may have none. */
export type Listener = (events: readonly GameEvent[]) => void;

export class UnknownMethod extends Error {
  override name = "UnknownMethod";
}

export const MAX_EVENTS = 10_000;

const SEED = t.integer();
const TICKS = t.integer({ minimum: 0 });
const PUT = t.object({ kind: t.string(), id: t.string(), value: t.json() });
const CHANGES = t.list(CHANGE, { minItems: 1 });

/** One running game: all the ways to change it, each of which goes in its log. */
export class World extends Inspection {
  protected simulation: Simulation;
  #history: History | undefined;
  #revisions: Revisions | undefined;
  #observer: Observer | undefined;
  readonly #listeners = new Set<Listener>();

  constructor({ bundle, root, history, revisions }: Checkpoint, private host: WorldHost) {
    super();
    this.simulation = new Simulation(bundle, root, host.onReport);
    this.#history = history;
    this.#revisions = revisions;
  }

  /** A world in which nothing has happened yet, to be reset or loaded. */
  static blank(bundle: Bundle, host: WorldHost): World {
    return new World({ bundle, root: blankRoot(bundle), history: undefined }, host);
  }

  /** Runs a command or a query. A command that throws has changed nothing. */
  call<M extends string>(name: M, params?: ParamsOf<M>, actor?: string): ResultOf<M> {
    const { simulation } = this;
    const { runner } = simulation;
    const method = runner.registry.methods.get(name);
    if (!method) throw new UnknownMethod(unknown("method", name, runner.registry.methods));
    const checked = validate(method.params, params ?? NOTHING, this.content.outside, name);
    const who = runner.actor(actor);
    if (method.kind === "query") {
      return simulation.look(() => runner.call(method, checked, who)) as ResultOf<M>;
    }
    const result = simulation.command(method, checked, who);
    if (result instanceof Refusal) throw result;
    this.#commit(name, checked, who === runner.actors[0] ? undefined : who);
    return result as ResultOf<M>;
  }

  /** Runs a command whose params are checked already. Says whether it happened or was refused. */
  attempt(method: Method, checked: JsonObject, actor: string): boolean {
    const { simulation } = this;
    try {
      if (simulation.command(method, checked, actor) instanceof Refusal) return false;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
    this.#commit(method.name, checked, actor === simulation.runner.actors[0] ? undefined : actor);
    return true;
  }

  step(ticks = 1): Stepped {
    if (!Number.isSafeInteger(ticks) || ticks < 0) validate(TICKS, ticks, undefined, "ticks");
    const { simulation } = this;
    const events: GameEvent[] = [];
    let dropped = 0;
    for (let left = ticks; left > 0; left--) {
      simulation.tick();
      for (const event of simulation.runner.events) events.push(event);
      if (events.length > (left > 1 ? 2 : 1) * MAX_EVENTS) {
        dropped += events.splice(0, events.length - MAX_EVENTS).length;
      }
    }
    this.#notify(events);
    return dropped > 0 ? { tick: this.tick, events, dropped } : { tick: this.tick, events };
  }

  checkpoint(): Checkpoint {
    const root = this.simulation.store.mark();
    return { bundle: this.bundle, root, history: this.#history, revisions: this.#revisions };
  }

  /** Goes back to a checkpoint, and to the content and code that it had. */
  restore({ bundle, root, history, revisions }: Checkpoint): void {
    const changed = bundle !== this.bundle;
    const { content } = this;
    if (changed) this.#take(new Simulation(bundle, root, this.host.onReport));
    else this.simulation.rewind(root);
    this.#history = history;
    this.#revisions = revisions;
    if (this.#listeners.size > 0) this.#notify(this.#contentNews(content));
  }

  /** A world that goes its own way from here. With a `seed`, its luck differs too. */
  fork(seed?: number): World {
    const fork = new World(this.checkpoint(), this.host);
    if (seed !== undefined) fork.reseed(seed);
    return fork;
  }

  reseed(seed: number): void {
    const { runner, store } = this.simulation;
    runner.begin();
    store.write(runner.registry.seed, validate(SEED, seed, undefined, "seed"));
    this.#commit("world.reseed", { seed });
  }

  /** Starts over. Content that was put stays. */
  reset({ seed = 0, options = NOTHING }: WorldOptions = {}): void {
    const { bundle } = this;
    const start = {
      seed: validate(SEED, seed, undefined, "seed"),
      options: validate(bundle.registry.options, options, bundle.content.outside, "options"),
    };
    const next = new Simulation(bundle, blankRoot(bundle), this.host.onReport);
    next.store.write(bundle.registry.seed, start.seed);
    next.start(start.options);
    this.#begin(next, bundle.edits.length === 0 ? History.from(start) : undefined);
  }

  /** Adds or replaces one entry of content, in this world alone. */
  put(kind: string, id: string, value: unknown): void {
    const change = validate(PUT, { kind, id, value }, undefined, "content.put");
    this.#revise([change], "content.put", change, (inverse) => this.#after(inverse));
  }

  /** Puts and removes entries and parts of `game.yaml`: all of them or, if it throws, none. */
  edit(asked: readonly Change[]): void {
    const changes = validate(CHANGES, asked, undefined, "content.edit");
    this.#revise(changes, "content.edit", { changes }, (inverse) => this.#after(inverse));
  }

  /** Takes back the last edit, and nothing of play. It is logged as the edit that does so. */
  undo(): void {
    const { undo, redo } = this.revisions;
    const changes = undo.at(-1);
    if (!changes) throw new Refusal("There is no edit to undo.");
    this.#revise(changes, "content.edit", { changes }, (inverse) => ({
      undo: undo.slice(0, -1),
      redo: [...redo, inverse],
    }));
  }

  redo(): void {
    const { undo, redo } = this.revisions;
    const changes = redo.at(-1);
    if (!changes) throw new Refusal("There is no edit to redo.");
    this.#revise(changes, "content.edit", { changes }, (inverse) => ({
      undo: [...undo, inverse],
      redo: redo.slice(0, -1),
    }));
  }

  get revisions(): Revisions {
    return this.#revisions ?? NO_REVISIONS;
  }

  /**
   * Carries this world over to a newly loaded version of its game and mods, as a save would be.
   * Returns the differences. If it throws, the world is as it was. `written` has the keys of the
   * edits that the files now hold.
   */
  reload(bundle: Bundle, written: readonly string[] = []): string[] {
    const before = this.bundle;
    const restored = restoreSnapshot(bundle.unedited, this.snapshot(), written);
    this.#take(this.#changedTo(restored));
    // Undoing an edit of something that a person has since changed on disk would undo theirs.
    const overtaken = [...this.revisions.undo, ...this.revisions.redo].flat().some((change) =>
      !written.includes(keyOf(change)) &&
      !equal(bundle.unedited.written(change), before.unedited.written(change))
    );
    if (overtaken) this.#revisions = undefined;
    // The files on disk are the newest, so what a replay needs is the way back from them.
    const files = changesBetween(bundle.sources, before.sources);
    this.#commit("world.reload", {
      mods: before.mods,
      files,
      ...written.length > 0 && { written },
    });
    return restored.differences;
  }

  /** What is kept for mods and content that are not installed. */
  aside(): ReturnType<typeof summarize> {
    return summarize(this.#aside);
  }

  /** Throws away for good what is kept for one absent mod or, without one named, all of it. */
  purge(mod?: string): void {
    const { runner, store } = this.simulation;
    if (mod !== undefined && !this.#aside?.plugins[mod]) {
      throw new Refusal(`Nothing is kept aside for a mod "${mod}".`);
    }
    runner.begin();
    store.write(runner.registry.aside, mod === undefined ? undefined : without(this.#aside, mod));
    this.#commit("world.purge", mod === undefined ? NOTHING : { mod });
  }

  replay(): Replay {
    if (!this.#history) throw new Refusal("This world keeps no log, so it has no replay.");
    return this.#history.export(this.bundle, this.tick, this.hash());
  }

  /** The text of a save file. */
  save(): string {
    const replay = this.#history?.outline(this.bundle, this.tick, this.hash());
    return encodeSave(this.snapshot(), replay, this.#history?.written());
  }

  /** Takes the text of a save file. Returns how the game and its mods have changed since. */
  load(text: string): string[] {
    const { snapshot, replay } = decodeSave(text);
    return this.#adopt(restoreSnapshot(this.bundle.unedited, snapshot), replay);
  }

  /** As {@link load}, for what {@link snapshot} gave. */
  loadSnapshot(snapshot: unknown): string[] {
    return this.#adopt(restoreSnapshot(this.bundle.unedited, snapshot), undefined);
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Tells `observer` of each handler that runs, for a profiler. */
  observe(observer: Observer | undefined): void {
    this.simulation.runner.observer = this.#observer = observer;
  }

  get #aside(): Holdings | undefined {
    return this.simulation.store.read(this.bundle.registry.aside) as Holdings | undefined;
  }

  #revise(
    changes: readonly Change[],
    method: string,
    params: JsonObject,
    revisions: (inverse: Change[]) => Revisions,
  ): void {
    const { simulation } = this;
    const { bundle, inverse } = applyChanges(this.bundle, changes, method);
    // Only a removal can leave a stored value dangling, and only what is aside can come back.
    const keepsStore = bundle.registry === this.bundle.registry && !this.#aside &&
      changes.every(({ value }) => value !== undefined);
    const next = this.#changedTo(
      keepsStore
        ? { bundle, root: simulation.store.mark(), newcomers: [] }
        : carryOver(bundle, this.snapshot()),
    );
    const misfits = misfitsIn(next);
    const known = misfits.length > 0 ? misfitsIn(simulation) : [];
    const added = misfits.filter((misfit) => !known.includes(misfit));
    if (added.length > 0) throw new Refusal(added.slice(0, 5).join(" "));
    this.#take(next);
    this.#revisions = revisions(inverse);
    this.#commit(method, params);
  }

  #after(inverse: Change[]): Revisions {
    return { undo: [...this.revisions.undo, inverse].slice(-MAX_UNDO), redo: [] };
  }

  #adopt(restored: Restored, replay: Replay | undefined): string[] {
    const { bundle, root, differences } = restored;
    const changed = differences.length > 0;
    const next = usingStored(() =>
      changed ? this.#changedTo(restored) : new Simulation(bundle, root, this.host.onReport)
    );
    this.#revisions = undefined;
    // The old commands would not lead here under other rules, so then the log starts afresh.
    this.#begin(next, replay && !changed ? History.of(replay) : undefined);
    return differences;
  }

  #changedTo({ bundle, root, newcomers }: Omit<Restored, "differences">): Simulation {
    const next = new Simulation(bundle, root, this.host.onReport);
    next.welcome(newcomers);
    return next;
  }

  /** Takes up another life. Without a `history`, that starts from how the world then stands. */
  #begin(next: Simulation, history: History | undefined): void {
    const { content } = this;
    this.#take(next);
    this.#history = this.host.log ? history ?? this.#historyFromHere() : undefined;
    const { events } = next.runner;
    this.#notify(
      events.some(({ type }) => type === "contentChange")
        ? events
        : [...this.#contentNews(content), ...events],
    );
  }

  #take(next: Simulation): void {
    this.simulation = next;
    next.runner.observer = this.#observer;
  }

  /** For listeners that keep copies of content. No hook hears of it: the world is as it once was. */
  #contentNews(before: World["content"]): GameEvent[] {
    if (this.content === before) return [];
    return [{
      actor: this.bundle.game.actors[0],
      data: NOTHING,
      tick: this.tick,
      type: "contentChange",
    }];
  }

  #historyFromHere(): History {
    return History.from({ bundle: this.bundle, root: this.simulation.store.mark() });
  }

  #commit(method: string, params: JsonObject, actor?: string): void {
    if (this.#history) {
      const { tick } = this;
      const longer = this.#history.with(
        actor ? { tick, method, params, actor } : { tick, method, params },
      );
      this.#history = longer.full ? this.#historyFromHere() : longer;
    }
    this.#notify(this.simulation.runner.events);
  }

  #notify(events: readonly GameEvent[]): void {
    if (this.#listeners.size === 0) return;
    for (const listener of this.#listeners) listener(events);
  }
}

/** Asked on a copy, since looking would drop the events that the simulation has yet to tell. */
function misfitsIn({ bundle, store }: Simulation): readonly string[] {
  const copy = new Simulation(bundle, store.mark(), undefined);
  const { runner } = copy;
  const query = bundle.registry.methods.get("game.misfits")!;
  return copy.look(() => runner.call(query, NOTHING, runner.actor())) as string[];
}

function blankRoot({ registry }: Bundle): Root {
  return Store.blank(registry.layout).mark();
}
