import { InvalidInput } from "../content/validate.ts";
import type { Checkpoint, World } from "../sim/world.ts";
import { audit } from "./audit.ts";
import { Board, type Move, waitOf } from "./board.ts";
import { DEFAULT_BUDGET } from "./budget.ts";
import { nearestDeadEnd } from "./dead_end.ts";
import { Exploration } from "./exploration.ts";
import { type State, wayTo } from "./graph.ts";
import { checkPlan, type Plan } from "./plan.ts";
import { record, type Solution, type Stop, type Verdict } from "./solution.ts";

export interface Question {
  /** Look for a state from which the game cannot be won, rather than for a win. */
  deadEnds?: boolean;
  /** A state in which the game says that it is lost does not count as a dead end. */
  ignoreLosses?: boolean;
  /** Look for a win breadth first, whatever the guide says. */
  shortest?: boolean;
  /** The most distinct states to meet. */
  states?: number;
  /** The most states to hold checkpoints of. Any others take longer to come back to. */
  checkpoints?: number;
  /** Its fields take the place of those under `solve` in `game.yaml`. */
  plan?: Plan;
}

export interface Progress {
  states: number;
  /** Met, but not yet explored. */
  open: number;
  depth: number;
  winnable: boolean;
}

interface Claim {
  verdict: Verdict;
  /** Where the steps lead. */
  end?: State;
  shortest?: boolean;
  /** The claim rests on all that can be reached from here. */
  basis?: State;
}

/** Looking for a proof reads the whole graph, so it waits until that has grown by this factor. */
const REVIEW_GROWTH = 1.25;

/** A search from where a world stands when this is made. That world is never touched. */
export class Search {
  readonly plan: Plan;
  readonly #start: Checkpoint;
  readonly #guided: boolean;
  /** A wait, if the world is in the middle of something. */
  readonly #opening: Move[] = [];
  #exploration: Exploration | undefined;
  #stopped: Stop | undefined;

  /** Throws `InvalidInput` if the plan names something that the game lacks. */
  constructor(world: World, private question: Question = {}) {
    this.#start = world.checkpoint();
    this.plan = { ...world.bundle.game.solve, ...question.plan };
    const mistakes = checkPlan(this.plan, world.bundle.registry);
    if (mistakes.length > 0) throw new InvalidInput("solve", mistakes);
    this.#guided = this.plan.guide !== undefined && !question.deadEnds && !question.shortest;
  }

  get progress(): Progress {
    const { graph, frontier, depth = 0, win } = this.#exploration ?? {};
    return { states: graph?.states.length ?? 0, open: frontier?.size ?? 0, depth, winnable: !!win };
  }

  /** Has {@link run} end with what it knows so far. There is no clock here: the host keeps time. */
  stop(why: Stop): void {
    this.#stopped ??= why;
  }

  /** Yields at each move and tick. */
  *run(): Generator<void, Solution> {
    yield* this.#unlessStopped(this.#explore());
    let stopped = this.#stopped;
    const exploration = this.#exploration;
    if (!exploration) {
      const nothing = { steps: [], shortest: false, winnable: false, states: 0, pruned: 0 };
      return { verdict: "out-of-budget", ...nothing, stopped, doubts: [] };
    }
    if (exploration.full) stopped ??= "states";
    const { graph, doubts, pruned, win } = exploration;
    let { verdict, end, shortest = false, basis } = this.#claim(exploration, stopped);
    let moves = verdict === "unsure" ? [...doubts.values()][0] : end && wayTo(end);
    const overturn = (doubt: string, way: Move[]): void => {
      doubts.set(doubt, way);
      [verdict, moves, end, shortest] = ["unsure", way, undefined, false];
    };
    if (basis && this.plan.state) {
      const found = yield* this.#unlessStopped((function* () {
        yield* exploration.revisit(basis);
        return yield* audit(exploration.board, graph, basis);
      })());
      if (found) overturn(found.message, found.moves);
    }
    const told = moves && (yield* record(this.#start, this.plan, [...this.#opening, ...moves]));
    if (end && graph.find(told!.board.key) !== end) {
      overturn(
        "The same steps led elsewhere a second time. Does a trusted mod hide state?",
        moves!,
      );
    }
    return {
      verdict,
      steps: told?.steps ?? [],
      ...told && { replay: told.board.world.replay() },
      shortest,
      winnable: win !== undefined,
      states: graph.states.length,
      pruned,
      ...stopped && verdict !== "won" && { stopped },
      doubts: [...doubts.keys()],
    };
  }

  *#explore(): Generator<void> {
    const { deadEnds, ignoreLosses = false } = this.question;
    const { states = DEFAULT_BUDGET.states, checkpoints = DEFAULT_BUDGET.checkpoints } =
      this.question;
    const board = new Board({ ...this.#start, history: undefined }, this.plan);
    if (board.busy) {
      this.#opening.push(waitOf(0, board.actors[0]));
      yield* board.make(this.#opening[0]);
    }
    const manner = { guided: this.#guided, pruning: !deadEnds, states, checkpoints };
    const exploration = this.#exploration = new Exploration(board, manner);
    for (let done = 1, review = 1; exploration.frontier.size > 0; done++) {
      yield* exploration.advance();
      if (exploration.full || (!deadEnds && exploration.win)) return;
      if (!deadEnds || done < review) continue;
      review = done * REVIEW_GROWTH;
      if (nearestDeadEnd(exploration.graph, ignoreLosses)?.shortest) return;
    }
  }

  #claim({ graph, doubts, win }: Exploration, stopped: Stop | undefined): Claim {
    const { deadEnds, ignoreLosses = false } = this.question;
    const [start] = graph.states;
    const whole = doubts.size === 0;
    if (!deadEnds && win) return { verdict: "won", end: win, shortest: whole && !this.#guided };
    const dead = deadEnds ? nearestDeadEnd(graph, ignoreLosses) : undefined;
    if (dead && dead.state !== start) {
      const { state, shortest } = dead;
      const verdict = state.standing === "lost" ? "loss" : "dead-end";
      return { verdict, end: state, shortest, basis: state };
    }
    if (stopped) return { verdict: "out-of-budget" };
    if (!whole) return { verdict: "unsure" };
    if (!win) return { verdict: "unwinnable", basis: start };
    return { verdict: "no-dead-end", end: win, shortest: true, basis: start };
  }

  *#unlessStopped<T>(work: Generator<void, T>): Generator<void, T | undefined> {
    while (!this.#stopped) {
      const { done, value } = work.next();
      if (done) return value;
      yield;
    }
  }
}
