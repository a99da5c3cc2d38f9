import type { Content } from "../content/content.ts";
import { resolve, unknown } from "../content/names.ts";
import type { Explained } from "../content/trace.ts";
import { InvalidInput } from "../content/validate.ts";
import type { Outcome } from "../core/game.ts";
import { evaluate } from "../core/rule.ts";
import type { Bundle } from "../game/bundle.ts";
import type { Action } from "../plugin/plugin.ts";
import { exportSnapshot, hashParts, type Snapshot } from "../save/snapshot.ts";
import { Presenter } from "../scene/presenter.ts";
import type { Scene } from "../scene/scene.ts";
import { Translator } from "../scene/translator.ts";
import { wordsIn } from "../scene/words.ts";
import { toJson } from "../world/branch.ts";
import { hashOf } from "../world/digest.ts";
import { type JsonObject, NOTHING } from "../world/json.ts";
import type { Root } from "../world/store.ts";
import type { Derived } from "./derived.ts";
import type { LoadedPlugin } from "./loaded.ts";
import type { Simulation } from "./simulation.ts";

/** How long a mod that overran while the scene was drawn is left out of the scene. */
const MUTE_TICKS = 200;

/** All the ways to look at a world. None of them changes it. */
export abstract class Inspection {
  protected abstract simulation: Simulation;
  /** The last score worked out. Scripts poll it. */
  #score: { actor: string; root: Root; bundle: Bundle; value: number } | undefined;
  #muted: { mods: Set<LoadedPlugin>; since: number } | undefined;

  get bundle(): Bundle {
    return this.simulation.bundle;
  }

  /** As it now stands, with any conditional patches. */
  get content(): Content {
    return this.simulation.runner.content;
  }

  get tick(): number {
    return this.simulation.runner.tick;
  }

  /** Who may act: the game's actors, and then the guests who have joined. */
  get actors(): readonly string[] {
    return this.simulation.runner.everyone;
  }

  get seed(): number {
    return this.simulation.store.read(this.bundle.registry.seed)!;
  }

  status(actor?: string): { tick: number; outcome: Outcome; score: number } {
    const { simulation, bundle } = this;
    const { runner, store } = simulation;
    const who = runner.actor(actor);
    const root = store.mark();
    const known = this.#score;
    if (known?.root !== root || known.actor !== who || known.bundle !== bundle) {
      const { score } = bundle.game;
      const value = score ? simulation.look(() => evaluate(runner, score, NOTHING, who)) : 0;
      this.#score = { actor: who, root, bundle, value: Number(value) || 0 };
    }
    const { outcome } = this.state("game") as { outcome: Outcome };
    return { tick: this.tick, outcome, score: this.#score!.value };
  }

  /** The very same for as long as nothing in the world changes. */
  get root(): Root {
    return this.simulation.store.mark();
  }

  /** The value as the world now stands. */
  derive<T>(derived: Derived<T>): T {
    return derived.of(this.simulation);
  }

  /** What an actor can do now. Each can be called as it is. Commands in `skip` are left out. */
  actions(actor?: string, language?: string, skip?: readonly string[]): Action[] {
    const { runner } = this.simulation;
    const presenter = new Presenter(runner, runner.actor(actor));
    return this.translated(this.simulation.look(() => presenter.actions(skip)), language);
  }

  /** A `view` larger than the game's own has more of the place described. */
  scene(actor?: string, language?: string, view: Scene["view"] = this.bundle.game.view): Scene {
    const { runner } = this.simulation;
    const presenter = new Presenter(runner, runner.actor(actor));
    // A fault here is never committed, so it cannot switch a mod off; but it comes every frame.
    if (!this.#muted || Math.abs(this.tick - this.#muted.since) > MUTE_TICKS) {
      this.#muted = { mods: new Set(), since: this.tick };
    }
    const { muted } = runner;
    const { mods } = this.#muted;
    runner.muted = mods;
    runner.onFault = ({ overran, plugin }) =>
      overran && mods.add(runner.registry.plugins.get(plugin)!);
    try {
      const scene = this.translated(
        this.simulation.look(() => presenter.scene({ ...this.bundle.game, view })),
        language,
      );
      const words = language && wordsIn(Translator.of(this.content, language));
      return words ? { ...scene, words } : scene;
    } finally {
      runner.muted = muted;
      runner.onFault = undefined;
    }
  }

  /** A text, or the texts in an event's data, in a language. */
  translated<T>(value: T, language: string | undefined): T {
    if (language === undefined) return value;
    const translator = Translator.of(this.content, language);
    return typeof value === "string" ? translator.text(value) as T : translator.within(value);
  }

  /** A plugin's or mod's state. */
  state(plugin: string): JsonObject {
    const { plugins } = this.bundle.registry;
    const found = plugins.get(plugin);
    if (found) return toJson(found.state(this.simulation.store)) as JsonObject;
    throw new InvalidInput("plugin", [{ path: [], message: unknown("plugin", plugin, plugins) }]);
  }

  /** The ids of the entities that have all of these components, in order. */
  find(components: readonly string[] = []): number[] {
    const { store, runner } = this.simulation;
    const known = this.bundle.registry.components;
    const [first, ...rest] = components.map((name) => {
      const type = known.get(resolve(known, name, { outside: true }) ?? "");
      if (type) return type.table;
      throw new InvalidInput("components", [{
        path: [],
        message: unknown("component", name, known),
      }]);
    });
    return (first?.ids(store) ?? runner.entities.ids())
      .filter((id) => rest.every((table) => table.get(store, id) !== undefined));
  }

  /** An entity's components by name; `undefined` if there is no such entity. */
  entity(id: number): JsonObject | undefined {
    const { entities } = this.simulation.runner;
    return entities.ownerOf(id) === undefined ? undefined : entities.components(id);
  }

  /** Each field of a piece of content, with the file and line that set it. */
  explain(kind: string, id: string): Explained[] {
    return this.bundle.explain(kind, id, this.simulation.activePatches);
  }

  hash(): string {
    return hashOf(this.hashes());
  }

  /** A hash for each plugin, to tell where two worlds differ. */
  hashes(): Record<string, string> {
    return hashParts(this.bundle, this.simulation.store);
  }

  snapshot(): Snapshot {
    return exportSnapshot(this.bundle, this.simulation.store);
  }
}
