import type { Content } from "../content/content.ts";
import { attempt } from "../content/validate.ts";
import { evaluate } from "../core/rule.ts";
import type { Bundle } from "../game/bundle.ts";
import { authorOf } from "../patch/claims.ts";
import { Refusal } from "../plugin/refusal.ts";
import { Branch, toJson } from "../world/branch.ts";
import { canonical, equal, type Json, type JsonObject, NOTHING } from "../world/json.ts";
import { type Root, Store } from "../world/store.ts";
import type { LoadedPlugin } from "./loaded.ts";
import type { Method } from "./registry.ts";
import { type Report, Runner } from "./runner.ts";
import { advance } from "./tick.ts";

/** A bundle and a root at work: each method here is one transaction. It keeps no history. */
export class Simulation {
  readonly store: Store;
  readonly runner: Runner;
  /** The keys of the conditional patches in force are this plugin's state. */
  readonly #patches: LoadedPlugin;

  constructor(
    readonly bundle: Bundle,
    root: Root,
    onReport: ((report: Report) => void) | undefined,
  ) {
    this.store = new Store(root);
    this.#patches = bundle.registry.plugins.get("patch")!;
    this.runner = new Runner(this.#content(), this.store, bundle.game.actors, onReport);
    this.runner.tickRate = bundle.game.tickRate;
    this.runner.score = bundle.game.score;
  }

  get activePatches(): readonly string[] {
    return (toJson(this.#patches.state(this.store)) as { active: string[] }).active;
  }

  rewind(root: Root): void {
    this.store.rewind(root);
    this.runner.content = this.#content();
  }

  /** Returns the command's own refusal. One by a hook on its events is thrown. */
  command(method: Method, params: JsonObject, actor: string): Json | Refusal {
    const { runner } = this;
    runner.begin();
    const result = runner.transact(method, params, actor);
    if (!(result instanceof Refusal)) this.#reviewPatches();
    return result;
  }

  /** Runs `work` read-only, and undoes whatever it leaves, such as a count of faults. */
  look<T>(work: () => T): T {
    const { runner } = this;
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

  tick(): void {
    this.runner.begin();
    advance(this.runner);
    this.#reviewPatches();
  }

  start(options: JsonObject): void {
    this.runner.begin();
    this.runner.atomically(() => this.#emit("worldStart", { options }));
    this.#reviewPatches();
  }

  /** After content or mods have changed. For those that are new to it, the world starts now. */
  welcome(newcomers: readonly string[]): void {
    const { runner, bundle } = this;
    runner.begin();
    runner.atomically(() => {
      this.#emit("contentChange", NOTHING);
      if (newcomers.length === 0) return;
      const options = attempt(bundle.registry.options, NOTHING, undefined, []) ?? NOTHING;
      const start = {
        actor: runner.actor(),
        data: { options },
        tick: runner.tick,
        type: "worldStart",
      };
      runner.dispatch(canonical(start) as typeof start, newcomers);
    });
    this.#reviewPatches();
  }

  #emit(type: string, data: JsonObject): void {
    const { runner } = this;
    runner.settle(this.#patches, type, () => runner.emit(type, data, runner.actor()));
  }

  #content(): Content {
    const { bundle } = this;
    if (bundle.conditionalPatches.length === 0) return bundle.content;
    return bundle.contentWith(this.activePatches);
  }

  /** Content changes only here, between transactions, so nothing sees it change under its feet. */
  #reviewPatches(): void {
    const { runner, bundle, store } = this;
    if (bundle.conditionalPatches.length === 0) return;
    const { plugins } = bundle.registry;
    const due = bundle.conditionalPatches.filter((patch) => {
      const author = plugins.get(authorOf(patch))!;
      const label = "a patch's when";
      const holds = (): Json => evaluate(runner, patch.when!, NOTHING, runner.actor());
      return runner.active(author) &&
        runner.contain(author, label, () => runner.settle(author, label, holds));
    });
    const [active, before] = [due.map(({ key }) => key), this.activePatches];
    if (equal(active, before)) return;
    const culprit = due.findLast(({ key }) => !before.includes(key));
    runner.contain(plugins.get(culprit ? authorOf(culprit) : "game")!, "a patch", () => {
      this.#patches.setState(store, Branch.from(canonical({ active })));
      runner.content = this.#content();
      this.#emit("contentChange", NOTHING);
    });
    runner.content = this.#content();
  }
}
