import { validate } from "../../engine/content/validate.ts";
import type { Bundle } from "../../engine/game/bundle.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import type { Replay } from "../../engine/save/history.ts";
import { messageOf } from "../../engine/sim/fault.ts";
import type { Report } from "../../engine/sim/runner.ts";
import type { World } from "../../engine/sim/world.ts";
import type { Json, JsonObject } from "../../engine/world/json.ts";
import type { Conductor } from "../conductor.ts";
import { Busy } from "../errors.ts";
import { differencesBetween, fingerprintOf } from "./fingerprint.ts";
import { Follower } from "./follower.ts";
import { Line, type Wire } from "./line.ts";
import { Orders } from "./orders.ts";
import type { FromClient, FromRelay, MatchState, MemberState } from "./protocol.ts";
import { standingOf } from "./replica.ts";

/** A match as one of its members sees it. */
export type MatchCondition = Omit<MatchState, "turn"> & {
  /** The member's own id. */
  you: string;
  /** The actor whose side it sees. */
  watching: string;
  line: "live" | "reconnecting" | "closed";
  /** Why the line is closed. */
  farewell: string | null;
};

/** How long a client tries to reach a relay: one that it has never reached, and one that it has. */
const GIVE_UP_SECONDS = { first: 5, later: 300 };
/** With more turns than this waiting, nothing is drawn. */
const BEHIND_TURNS = 10;

/** One member of a match, the same in a browser's Worker and in Deno. */
export class MatchClient implements Conductor {
  /** Each is called after every turn, and whenever the condition may have changed. */
  readonly watchers = new Set<() => void>();
  readonly #line: Line;
  readonly #follower: Follower;
  readonly #orders = new Orders((command) => this.#isLive && this.#line.send(command));
  #you = "";
  #state: MatchState | undefined;
  /** The relay's turn when it last let this client in. */
  #arrival = Infinity;
  #isLive = false;
  #farewell: string | undefined;
  #watching: string | undefined;
  #replay: PromiseWithResolvers<Replay> | undefined;

  private constructor(
    private bundle: Bundle,
    dial: () => Wire,
    onReport: ((report: Report) => void) | undefined,
  ) {
    const { key } = fingerprintOf(bundle);
    this.#follower = new Follower(bundle, {
      onReport,
      send: (message) => this.#line.send(message),
      entered: (entry, outcome) => {
        if ("id" in entry && entry.actor === this.#me?.actor) {
          this.#orders.answer(entry.id, outcome);
        }
      },
      moved: () => this.#changed(),
      skipped: () =>
        this.#orders.abandon("The world was restored: this may or may not have happened."),
      failed: (error) => this.leave(`The game cannot go on: ${messageOf(error)}`),
    });
    this.#line = new Line(dial, {
      opened: () => this.#line.send({ type: "hello", key, has: this.#follower.holding }),
      received: (message) => this.#hear(message),
      lost: (seconds) => this.#lose(seconds),
      expectsTurns: () => this.#state?.phase === "playing",
    });
  }

  /** Settles once the client has caught up. Throws a `Refusal` that says why it was not let in. */
  static async join(
    bundle: Bundle,
    dial: () => Wire,
    onReport?: (report: Report) => void,
  ): Promise<MatchClient> {
    const client = new MatchClient(bundle, dial, onReport);
    client.#line.open();
    await client.until(() => client.#hasArrived || client.isClosed);
    if (!client.#hasArrived) throw new Refusal(client.#farewell!);
    return client;
  }

  get world(): World {
    return this.#follower.world;
  }

  get turn(): number {
    return this.#follower.turn ?? 0;
  }

  get actor(): string {
    const { actors } = this.world;
    return [this.#me?.actor, this.#watching].find((it) => actors.includes(it!)) ?? actors[0];
  }

  get isBehind(): boolean {
    return this.#follower.backlog > BEHIND_TURNS;
  }

  get isClosed(): boolean {
    return this.#farewell !== undefined;
  }

  /** Whether the match has ended, and this world is the one that was agreed on at its end. */
  get isOver(): boolean {
    const { result, turn } = this.#state ?? {};
    if (!result || this.#follower.turn === undefined || this.turn < turn!) return false;
    return result.hash === null || result.hash === this.world.hash();
  }

  get condition(): { match: MatchCondition } {
    const { turn: _, ...state } = this.#state!;
    // Until this world is the final one, the end is no news.
    const ending = state.result &&
      (this.isOver
        ? { result: this.#scored(state.result) }
        : { phase: "playing" as const, result: null });
    const line = this.isClosed ? "closed" : this.#isLive ? "live" : "reconnecting";
    const farewell = this.#farewell ?? null;
    return { match: { ...state, ...ending, you: this.#you, watching: this.actor, line, farewell } };
  }

  /** Settles as soon as `holds` does. */
  until(holds: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const watcher = (): void => {
        if (!holds()) return;
        this.watchers.delete(watcher);
        resolve();
      };
      this.watchers.add(watcher);
      watcher();
    });
  }

  async submit(method: string, params: JsonObject): Promise<Json> {
    const declared = this.bundle.registry.methods.get(method);
    if (declared) validate(declared.params, params, this.world.content.outside, method);
    if (this.#state!.result) throw new Refusal("The match is over.");
    if (this.isClosed) throw new Refusal(this.#farewell!);
    return await this.#orders.add(method, params);
  }

  watch(actor: string): void {
    if (this.#me?.actor) throw new Refusal("A player sees only their own side.");
    this.#watching = actor;
    this.#changed();
  }

  /** The host's orders. What comes of one shows in the condition a moment later. */
  direct(order: Extract<FromClient, { type: "pause" | "resume" | "end" | "kick" }>): void {
    if (!this.#me?.host) throw new Refusal("Only the host may do that.");
    this.#mustBeLive();
    this.#line.send(order);
  }

  /** The relay's, up to the last agreed hash. */
  replay(): Promise<Replay> {
    this.#mustBeLive();
    if (!this.#replay) this.#line.send({ type: "replay" });
    return (this.#replay ??= Promise.withResolvers()).promise;
  }

  leave(reason = "You have left the match."): void {
    this.#farewell ??= reason;
    this.#isLive = false;
    this.#line.close();
    this.#follower.stop();
    this.#orders.abandon(reason);
    this.#takeReplay()?.reject(new Refusal(reason));
    this.#changed();
  }

  get #me(): MemberState | undefined {
    return this.#state?.members.find(({ id }) => id === this.#you);
  }

  get #hasArrived(): boolean {
    if (!this.#me || this.#follower.turn === undefined) return false;
    const { actor } = this.#me;
    return this.isOver ||
      (this.turn >= this.#arrival && (!actor || this.world.actors.includes(actor)));
  }

  /** A relay hears scores only when the game ends the match. Otherwise the last world has them. */
  #scored(result: NonNullable<MatchState["result"]>): MatchState["result"] {
    if (result.scores.length > 0 || !this.bundle.game.score || !result.hash) return result;
    const { scores } = standingOf(this.world);
    return {
      ...result,
      scores: this.#state!.members.flatMap(({ id, name, actor }) =>
        actor !== null && actor in scores ? { id, name, actor, score: scores[actor] } : []
      ),
    };
  }

  #hear(message: FromRelay): void {
    const follower = this.#follower;
    if (message.type === "turn") return follower.add(message);
    if (message.type === "footing") return void follower.place(message);
    if (message.type === "ask") return void follower.answer(message);
    if (message.type === "welcome") {
      ({ you: this.#you, turn: this.#arrival } = message);
      this.#isLive = true;
      this.#orders.resume(message.lastId);
      follower.resume(message.reported);
    } else if (message.type === "state") {
      this.#state = message.state;
      if (message.state.result) follower.endAt(message.state.turn);
    } else if (message.type === "refused") {
      const error = message.busy ? new Busy(message.reason) : new Refusal(message.reason);
      if (message.id === undefined) this.#takeReplay()?.reject(error);
      else this.#orders.refuse(message.id, error);
    } else if (message.type === "replay") {
      if (message.replay) this.#takeReplay()?.resolve(message.replay);
      else this.#takeReplay()?.reject(new Refusal("The match has no replay yet."));
    } else {
      const { reason, parts } = message;
      const lines = parts ? differencesBetween(fingerprintOf(this.bundle).parts, parts) : [];
      this.leave([reason, ...lines].join("\n- "));
    }
    this.#changed();
  }

  #lose(seconds: number): void {
    this.#isLive = false;
    this.#takeReplay()?.reject(new Refusal("The connection to the match was lost."));
    if (seconds < GIVE_UP_SECONDS[this.#state ? "later" : "first"]) this.#changed();
    else this.leave("The match cannot be reached.");
  }

  #mustBeLive(): void {
    if (!this.#isLive) throw new Refusal(this.#farewell ?? "There is no connection to the match.");
  }

  #takeReplay(): PromiseWithResolvers<Replay> | undefined {
    const asked = this.#replay;
    this.#replay = undefined;
    return asked;
  }

  #changed(): void {
    if (this.isOver) this.#orders.abandon("The match is over.");
    for (const watcher of this.watchers) watcher();
  }
}
