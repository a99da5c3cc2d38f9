import type { Content } from "../content/content.ts";
import { resolve, unknown } from "../content/names.ts";
import { InvalidInput, validate } from "../content/validate.ts";
import type { Outcome } from "../core/game.ts";
import { evaluate } from "../core/rule.ts";
import type { Bundle } from "../game/bundle.ts";
import type { Action, GameEvent } from "../plugin/plugin.ts";
import { Refusal } from "../plugin/refusal.ts";
import { t } from "../plugin/schema.ts";
import type { ParamsOf, ResultOf } from "../plugin/declared.ts";
import { History, MAX_LOG, type Replay } from "../save/history.ts";
import { type Restored, restoreSnapshot } from "../save/restore.ts";
import { decodeSave, encodeSave } from "../save/save.ts";
import { exportSnapshot, hashParts, type Snapshot } from "../save/snapshot.ts";
import { Presenter } from "../scene/presenter.ts";
import type { Scene } from "../scene/scene.ts";
import { toJson } from "../world/branch.ts";
import { hashOf } from "../world/digest.ts";
import { canonical, type Json, type JsonObject, NOTHING } from "../world/json.ts";
import { type Root, Store } from "../world/store.ts";
import type { LoadedPlugin } from "./loaded.ts";
import { type Report, Runner } from "./runner.ts";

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
/** How long a mod that overran while the scene was drawn is left out of the scene. */
const MUTE_TICKS = 200;

const SEED = t.integer();
const TICKS = t.integer({ minimum: 0 });
const EDIT = t.object({ kind: t.string(), id: t.string(), value: t.json() });

/** One running game. */
export class World {
  #bundle: Bundle;
  #history: History | undefined;
  readonly #store: Store;
  readonly #runner: Runner;
  readonly #listeners = new Set<Listener>();
  /** The last score worked out, until the world next changes. Scripts poll it. */
  #score: { actor: string; tick: number; value: number } | undefined;
  #muted: { mods: Set<LoadedPlugin>; since: number } | undefined;

  constructor({ bundle, root, history }: Checkpoint, private host: WorldHost) {
    this.#bundle = bundle;
    this.#history = history;
    this.#store = new Store(root);
    this.#runner = new Runner(bundle.content, this.#store, bundle.game.actors, host.onReport);
  }

  /** A world in which nothing has happened yet, to be reset or loaded. */
  static blank(bundle: Bundle, host: WorldHost): World {
    const root = Store.blank(bundle.registry.layout).mark();
    return new World({ bundle, root, history: undefined }, host);
  }

  get bundle(): Bundle {
    return this.#bundle;
  }

  get content(): Content {
    return this.#bundle.content;
  }

  get tick(): number {
    return this.#runner.tick;
  }

  get seed(): number {
    return this.#store.read(this.#bundle.registry.seed)!;
  }

  /** Runs a command or a query. A command that throws has changed nothing. */
  call<M extends string>(name: M, params?: ParamsOf<M>, actor?: string): ResultOf<M> {
    const runner = this.#runner;
    const method = runner.registry.methods.get(name);
    if (!method) throw new UnknownMethod(unknown("method", name, runner.registry.methods));
    const checked = validate(method.params, params ?? NOTHING, this.content.outside, name);
    const who = runner.actor(actor);
    const run = (): Json => runner.call(method, checked, who);
    if (method.kind === "query") return this.#look(run) as ResultOf<M>;
    runner.begin();
    const result = runner.atomically(() => runner.settle(method.plugin, method.label, run));
    this.#commit(name, checked, who);
    return result as ResultOf<M>;
  }

  step(ticks = 1): Stepped {
    validate(TICKS, ticks, undefined, "ticks");
    const runner = this.#runner;
    const events: GameEvent[] = [];
    let dropped = 0;
    for (let left = ticks; left > 0; left--) {
      runner.begin();
      runner.advance();
      for (const event of runner.events) events.push(event);
      if (events.length > (left > 1 ? 2 : 1) * MAX_EVENTS) {
        dropped += events.splice(0, events.length - MAX_EVENTS).length;
      }
    }
    this.#notify(events);
    return { tick: this.tick, events, ...dropped > 0 && { dropped } };
  }

  status(actor?: string): { tick: number; outcome: Outcome; score: number } {
    const runner = this.#runner;
    const who = runner.actor(actor);
    const { score } = this.#bundle.game;
    const { outcome } = this.state("game") as { outcome: Outcome };
    const { tick } = this;
    if (this.#score?.actor !== who || this.#score.tick !== tick) {
      const value = score ? this.#look(() => evaluate(runner, score, NOTHING, who)) : 0;
      this.#score = { actor: who, tick, value: Number(value) };
    }
    return { tick, outcome, score: this.#score.value };
  }

  /** What an actor can do now. Each can be passed to {@link call} as it is. */
  actions(actor?: string): Action[] {
    const presenter = new Presenter(this.#runner, this.#runner.actor(actor));
    return this.#look(() => presenter.actions());
  }

  scene(actor?: string): Scene {
    const runner = this.#runner;
    const presenter = new Presenter(runner, runner.actor(actor));
    // A fault here is never committed, so it cannot switch a mod off; but it comes every frame.
    if (!this.#muted || Math.abs(this.tick - this.#muted.since) > MUTE_TICKS) {
      this.#muted = { mods: new Set(), since: this.tick };
    }
    const { muted } = runner;
    const { mods } = this.#muted;
    runner.muted = mods;
    runner.onFault = (fault) =>
      fault.overran && mods.add(runner.registry.plugins.get(fault.plugin)!);
    try {
      return this.#look(() => presenter.scene(this.#bundle.game));
    } finally {
      runner.muted = muted;
      runner.onFault = undefined;
    }
  }

  /** A plugin's or mod's state. */
  state(plugin: string): JsonObject {
    const { plugins } = this.#bundle.registry;
    const found = plugins.get(plugin);
    if (found) return toJson(found.state(this.#store)) as JsonObject;
    throw new InvalidInput("plugin", [{ path: [], message: unknown("plugin", plugin, plugins) }]);
  }

  /** The ids of the entities that have all of these components, in order. */
  find(components: readonly string[] = []): number[] {
    const known = this.#bundle.registry.components;
    const [first, ...rest] = components.map((name) => {
      const type = known.get(resolve(known, name, { outside: true }) ?? "");
      if (type) return type.table;
      throw new InvalidInput("components", [{
        path: [],
        message: unknown("component", name, known),
      }]);
    });
    return (first?.candidates(this.#store, NOTHING) ?? this.#runner.entities.ids())
      .filter((id) => rest.every((table) => table.get(this.#store, id) !== undefined));
  }

  /** An entity's components by name; `undefined` if there is no such entity. */
  entity(id: number): JsonObject | undefined {
    const { entities } = this.#runner;
    return entities.ownerOf(id) === undefined ? undefined : entities.components(id);
  }

  hash(): string {
    return hashOf(this.hashes());
  }

  /** A hash for each plugin, to tell where two worlds differ. */
  hashes(): Record<string, string> {
    return hashParts(this.#bundle, this.#store);
  }

  checkpoint(): Checkpoint {
    return { bundle: this.#bundle, root: this.#store.mark(), history: this.#history };
  }

  restore(checkpoint: Checkpoint): void {
    if (checkpoint.bundle.registry !== this.#bundle.registry) {
      throw new TypeError("the checkpoint is from another engine's world");
    }
    this.#become(checkpoint);
    this.#notify([]);
  }

  /** A world that goes its own way from here. With a `seed`, its luck differs too. */
  fork(seed?: number): World {
    const fork = new World(this.checkpoint(), this.host);
    if (seed !== undefined) fork.reseed(seed);
    return fork;
  }

  reseed(seed: number): void {
    this.#runner.begin();
    this.#store.write(this.#bundle.registry.seed, validate(SEED, seed, undefined, "seed"));
    this.#commit("world.reseed", { seed }, this.#runner.actor());
  }

  /** Starts over. Content that was put stays. */
  reset({ seed = 0, options = NOTHING }: WorldOptions = {}): void {
    const bundle = this.#bundle;
    const start = {
      seed: validate(SEED, seed, undefined, "seed"),
      options: validate(bundle.registry.options, options, bundle.content.outside, "options"),
    };
    this.#replace(World.blank(bundle, this.host).checkpoint(), () => {
      this.#store.write(bundle.registry.seed, start.seed);
      this.#announce("worldStart", { options: start.options });
      return History.from(bundle.edits.length === 0 ? start : this.checkpoint());
    });
  }

  /** Adds or replaces one entry of content, in this world alone. */
  put(kind: string, id: string, value: unknown): void {
    const edit = validate(EDIT, { kind, id, value }, undefined, "content.put");
    const { content } = this;
    const full = content.kind(edit.kind, content.outside.speaker);
    const bundle = this.#bundle.edited([canonical({ ...edit, kind: full }) as typeof edit]);
    const { root, history } = this.checkpoint();
    const step = { tick: this.tick, method: "content.put", params: edit };
    this.#replace({ bundle, root, history }, () => {
      this.#announce("contentChange", NOTHING);
      return this.#extended(step);
    });
  }

  snapshot(): Snapshot {
    return exportSnapshot(this.#bundle, this.#store);
  }

  replay(): Replay {
    if (!this.#history) throw new Refusal("This world keeps no log, so it has no replay.");
    return this.#history.export(this.#bundle, this.tick, this.hash());
  }

  /** The text of a save file. */
  save(): string {
    return encodeSave(this.snapshot(), this.#history && this.replay());
  }

  /** Takes the text of a save file. Returns how the game and its mods have changed since. */
  load(text: string): string[] {
    const { snapshot, replay } = decodeSave(text);
    return this.#adopt(restoreSnapshot(this.#bundle.unedited, snapshot), replay);
  }

  /** As {@link load}, for what {@link snapshot} gave. */
  loadSnapshot(snapshot: unknown): string[] {
    return this.#adopt(restoreSnapshot(this.#bundle.unedited, snapshot), undefined);
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #adopt({ bundle, root, differences }: Restored, replay: Replay | undefined): string[] {
    this.#replace({ bundle, root, history: undefined }, () => {
      if (differences.length > 0) this.#announce("contentChange", NOTHING);
      // The old commands would not lead here under other rules, so the log starts afresh.
      return replay && differences.length === 0
        ? History.of(replay)
        : History.from(this.checkpoint());
    });
    return differences;
  }

  /** Becomes `next` and lets `finish` work on it and give its history; or stays as it was. */
  #replace(next: Checkpoint, finish: () => History | undefined): void {
    const before = this.checkpoint();
    this.#become(next);
    this.#runner.begin();
    try {
      const history = finish();
      this.#history = this.host.log ? history : undefined;
    } catch (error) {
      this.#become(before);
      throw error;
    }
    this.#notify(this.#runner.events);
  }

  #become({ bundle, root, history }: Checkpoint): void {
    this.#bundle = bundle;
    this.#history = history;
    this.#muted = undefined;
    this.#runner.content = bundle.content;
    this.#store.rewind(root);
  }

  #announce(type: string, data: JsonObject): void {
    const runner = this.#runner;
    const game = runner.registry.plugins.get("game")!;
    runner.atomically(() =>
      runner.settle(game, type, () => runner.emit(type, data, runner.actor()))
    );
  }

  #look<T>(work: () => T): T {
    const runner = this.#runner;
    runner.begin();
    const undo = runner.savepoint();
    runner.readOnly = true;
    try {
      return work();
    } finally {
      runner.readOnly = false;
      undo();
    }
  }

  #commit(method: string, params: JsonObject, actor: string): void {
    const { tick } = this;
    const first = actor === this.#runner.actor();
    this.#history = this.#extended(
      first ? { tick, method, params } : { tick, method, params, actor },
    );
    this.#notify(this.#runner.events);
  }

  #extended(step: Replay["log"][number]): History | undefined {
    const history = this.#history;
    if (!history) return undefined;
    return history.length < MAX_LOG
      ? history.with(step)
      : History.from({ bundle: this.#bundle, root: this.#store.mark() });
  }

  #notify(events: readonly GameEvent[]): void {
    this.#score = undefined;
    for (const listener of this.#listeners) listener(events);
  }
}
