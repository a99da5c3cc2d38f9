import type { Outcome } from "../core/game.ts";
import type { Action } from "../plugin/plugin.ts";
import { Refusal } from "../plugin/refusal.ts";
import { messageOf } from "../sim/fault.ts";
import { type Checkpoint, World } from "../sim/world.ts";
import type { Json } from "../world/json.ts";
import { Store } from "../world/store.ts";
import { Identity } from "./identity.ts";
import type { Plan } from "./plan.ts";
import { Remainder } from "./remainder.ts";

/** An action, or a wait, which is written as a call of {@link WAIT}. */
export type Move = Action & { actor: string };

export const WAIT = "world.step";

/** The length at which `world.actions` stops listing. */
export const ACTIONS_CAP = 256;

export function waitOf(ticks: number, actor: string): Move {
  const label = `Wait ${ticks} tick${ticks === 1 ? "" : "s"}`;
  return { method: WAIT, params: { ticks }, label, actor };
}

/** A world of the search's own, seen as a board game: positions, and moves between them. */
export class Board {
  readonly world: World;
  readonly actors: readonly string[];
  readonly waits: readonly Move[];
  /** Reasons to think that the moves made are not all that a player has. The reader empties it. */
  readonly doubts: string[] = [];
  readonly #identity: Identity | undefined;
  readonly #remainder: Remainder | undefined;

  constructor(start: Checkpoint, private plan: Plan) {
    this.world = new World(start, {
      log: start.history !== undefined,
      onReport: ({ kind, message }) => kind === "fault" && this.doubts.push(`A fault: ${message}`),
    });
    this.actors = start.bundle.game.actors;
    this.waits = (plan.wait ?? (plan.state ? [] : [1])).map((n) => waitOf(n, this.actors[0]));
    this.#identity = plan.state && new Identity(plan.state, start.bundle.registry);
    this.#remainder = plan.state &&
      new Remainder(plan.state, start.bundle.registry, new Store(start.root));
  }

  get outcome(): Outcome {
    return this.world.state("game").outcome as Outcome;
  }

  /** The same for two worlds that the plan does not tell apart. */
  get key(): string {
    const { world } = this;
    if (!this.#identity) return world.hash();
    const values = this.plan.state!.expressions.flatMap((expression) =>
      this.actors.map((actor) => this.#evaluate("state", expression, actor))
    );
    return this.#identity.of(new Store(world.checkpoint().root), [this.outcome, values]);
  }

  /** The same for two worlds that are alike in all that the plan says nothing of. */
  get remainder(): string {
    return this.#remainder?.of(new Store(this.world.checkpoint().root)) ?? "";
  }

  get hopeless(): boolean {
    const { hopeless } = this.plan;
    return hopeless !== undefined && Boolean(this.#evaluate("hopeless", hopeless));
  }

  get distance(): number {
    const { guide } = this.plan;
    const value = guide === undefined ? 0 : this.#evaluate("guide", guide);
    if (typeof value === "number") return value;
    throw new Refusal(`solve.guide: expected a number, found ${JSON.stringify(value)}.`);
  }

  /** Whether something that was begun is still going on. */
  get busy(): boolean {
    const condition = this.plan.settle?.while;
    return condition !== undefined && this.outcome === null &&
      this.actors.some((actor) => this.#evaluate("settle", condition, actor));
  }

  /** Every actor's, as if they all played on one side. */
  moves(): Move[] {
    const moves: Move[] = [];
    for (const actor of this.actors) {
      const actions = this.world.actions(actor, undefined, this.plan.skip);
      if (actions.length >= ACTIONS_CAP) {
        this.doubts.push(
          `world.actions reached its cap of ${ACTIONS_CAP}, so some were not tried.`,
        );
      }
      for (const { method, params, label } of actions) moves.push({ method, params, label, actor });
    }
    moves.push(...this.waits);
    return moves;
  }

  /** Makes a move, and takes back a loss if the plan has a way. Says whether that came to a position. */
  *make(move: Move): Generator<void, boolean> {
    if (!(yield* this.play(move))) return false;
    const undo = this.undoAfter(move);
    // One that is refused leaves the loss standing.
    return undo === undefined || (yield* this.play(undo)) || this.outcome === "lost";
  }

  undoAfter({ actor }: Move): Move | undefined {
    const { undo: method } = this.plan;
    if (method === undefined || this.outcome !== "lost") return undefined;
    return { method, params: {}, label: "Undo", actor };
  }

  /** Makes one call and lets the world settle. */
  *play({ method, params, label, actor }: Move): Generator<void, boolean> {
    const { ticks = 0, limit = 0 } = this.plan.settle ?? {};
    yield;
    try {
      if (method !== WAIT) this.world.call(method, params, actor);
    } catch (error) {
      if (!(error instanceof Refusal)) this.doubts.push(`A fault: ${messageOf(error)}`);
      return false;
    }
    yield* this.pass(method === WAIT ? params.ticks as number : ticks);
    for (let passed = 0; this.busy; passed++) {
      if (passed === limit) {
        this.doubts.push(`"${label}" had not settled after ${limit} ticks.`);
        return false;
      }
      yield* this.pass(1);
    }
    return true;
  }

  /** Stops early if the game ends. */
  *pass(ticks: number): Generator<void> {
    for (let left = ticks; left > 0 && this.outcome === null; left--) {
      this.world.step();
      yield;
    }
  }

  #evaluate(field: string, expression: string, actor?: string): Json {
    try {
      return this.world.call("rule.eval", { expression }, actor) as Json;
    } catch (error) {
      throw new Refusal(`solve.${field}: ${expression}: ${messageOf(error)}`);
    }
  }
}
