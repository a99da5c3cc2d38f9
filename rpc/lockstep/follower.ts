import type { Report as Fault } from "../../engine/sim/runner.ts";
import { World } from "../../engine/sim/world.ts";
import type { Bundle } from "../../engine/game/bundle.ts";
import { Pacer } from "./pacer.ts";
import { pack } from "./packing.ts";
import {
  type Entry,
  type FromClient,
  type FromRelay,
  type Holding,
  MAX_ANSWER,
  type Turn,
} from "./protocol.ts";
import { type Outcome, Replica } from "./replica.ts";

export interface FollowerListener {
  send(message: FromClient): void;
  entered(entry: Entry, outcome: Outcome): void;
  /** A turn has been played, or another world taken up. */
  moved(): void;
  /** Some turns were passed over, so what came of their commands is not known. */
  skipped(): void;
  failed(error: unknown): void;
  onReport: ((report: Fault) => void) | undefined;
}

type Of<Type> = Extract<FromRelay, { type: Type }>;

/** Keeps a world in step with a relay: plays its turns, reports hashes, and answers for them. */
export class Follower {
  readonly world: World;
  readonly #replica: Replica;
  readonly #pacer: Pacer;
  /** The footing that the world comes from, and the last turn received. */
  #holding: Holding | undefined;
  #isPlaced = false;

  constructor(bundle: Bundle, private listener: FollowerListener) {
    this.world = World.blank(bundle, { log: false, onReport: listener.onReport });
    const replica = this.#replica = new Replica(this.world, listener.entered);
    this.#pacer = new Pacer(replica, (report) => {
      const { serial } = this.#holding!;
      if (report) listener.send({ type: "report", serial, turn: replica.turn, report });
      listener.moved();
    }, listener.failed);
  }

  get holding(): Holding | undefined {
    return this.#holding;
  }

  /** The last that has been played. `undefined` while there is no world to play in. */
  get turn(): number | undefined {
    return this.#isPlaced ? this.#replica.turn : undefined;
  }

  get backlog(): number {
    return this.#pacer.backlog;
  }

  add(turn: Turn): void {
    if (!this.#holding) return;
    this.#holding.turn = turn.turn;
    this.#pacer.add(turn);
  }

  /** On a new connection: sends again the reports that came after the last that the relay took. */
  resume(reported: number): void {
    if (!this.#isPlaced) return;
    const { serial } = this.#holding!;
    for (const [turn, { report }] of this.#replica.checks) {
      if (turn > reported) this.listener.send({ type: "report", serial, turn, report });
    }
  }

  async place({ footing, serial, reported }: Of<"footing">): Promise<void> {
    const { turn, ticks } = footing;
    const holding = this.#holding = { serial, turn };
    this.#isPlaced = false;
    this.#pacer.hold();
    const checkpoint = await this.#replica.prepare(footing).catch((error) => {
      if (this.#holding !== holding) return;
      this.#holding = undefined;
      if ("packed" in footing) this.listener.send({ type: "reject" });
      else this.listener.failed(error);
    });
    if (!checkpoint || this.#holding !== holding) return;
    if (turn > this.#replica.turn) this.listener.skipped();
    this.#replica.place(checkpoint, turn, ticks, reported);
    this.#isPlaced = true;
    this.listener.moved();
    this.#pacer.release();
  }

  async answer({ for: what, turn }: Of<"ask">): Promise<void> {
    const { send } = this.listener;
    const check = this.#replica.checks.get(turn);
    if (what === "trace") return send({ type: "trace", turn, trace: check?.trace ?? null });
    const then = check && new World(check.checkpoint, { log: false, onReport: undefined });
    const packed = then && await pack(then.snapshot());
    send({
      type: "snapshot",
      turn,
      packed: packed && packed.length < MAX_ANSWER - 100 ? packed : null,
    });
  }

  /** The match ended at this check. A world that has gone on past it goes back. */
  endAt(turn: number): void {
    this.#pacer.last = turn;
    const check = this.#isPlaced ? this.#replica.checks.get(turn) : undefined;
    if (!check || this.world.root === check.checkpoint.root) return;
    this.#pacer.hold();
    this.#replica.place(check.checkpoint, turn, check.ticks, turn);
  }

  stop(): void {
    this.#holding = undefined;
    this.#pacer.hold();
  }
}
