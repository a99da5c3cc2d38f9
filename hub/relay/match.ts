import type { Replay } from "../../engine/save/history.ts";
import {
  type Desync,
  type Fingerprint,
  type FromClient,
  type Holding,
  type MatchState,
  type Report,
  type Result,
  type Start,
  TURN_MS,
} from "../../rpc/lockstep/protocol.ts";
import { Course } from "./course.ts";
import { deliver } from "./delivery.ts";
import { Gate, hangUp, turnAway } from "./gate.ts";
import { MAX_DEBT, MAX_DESYNCS_KEPT, MAX_RELAPSES, PATIENCE } from "./limits.ts";
import { Log } from "./log.ts";
import type { Identity, Member, Socket } from "./member.ts";
import { startMetronome } from "./metronome.ts";
import { Questions } from "./questions.ts";
import { Recovery } from "./recovery.ts";
import { Referee } from "./referee.ts";
import { Requests } from "./requests.ts";
import { Roster } from "./roster.ts";

export interface MatchOptions {
  fingerprint: Fingerprint;
  start: Start;
  /** The id of the one who may begin, pause, kick and end. */
  host: string;
  /** Fewer than the game has, if need be. */
  seats?: number;
  /** Real milliseconds to a turn. With 0, a turn passes only when `beat` is called. */
  pace?: number;
  /** Hears, at most once a turn, that the phase or the members have changed. */
  onChange?(state: MatchState): void;
  onDesync?(desync: Desync): void;
  /** There is no replay if no hash was ever agreed. */
  onEnd?(ending: { replay: Replay | undefined; result: Result }): void;
}

/** One match's relay. It simulates nothing: it orders commands into turns and compares hashes. */
export class Match {
  readonly #log: Log;
  readonly #roster: Roster;
  readonly #course: Course;
  readonly #gate: Gate;
  readonly #referee: Referee;
  readonly #recovery: Recovery;
  readonly #questions = new Questions();
  readonly #requests: Requests;
  readonly #seats: number;
  readonly #stop: (() => void) | undefined;
  #desyncs: Desync[] = [];
  #result: MatchState["result"] = null;
  #beats = 0;
  #endBy = Infinity;
  /** The state as members are told it. `undefined` once it is out of date. */
  #stateText: string | undefined;
  #farewell: string | undefined;

  constructor(private options: MatchOptions) {
    const { fingerprint, start, host, pace = TURN_MS } = options;
    const seats = fingerprint.seats.slice(0, options.seats);
    this.#seats = seats.length;
    const log = this.#log = new Log(start);
    const roster = this.#roster = new Roster(seats, host);
    this.#course = new Course(log, roster, fingerprint.tickRate);
    this.#requests = new Requests(this, this.#course, roster, fingerprint.commands);
    this.#recovery = new Recovery(log, roster, this.#questions);
    this.#referee = new Referee(log, roster, {
      agreed: (report) => void (report.over && this.#finish()),
      diverged: (member, turn) => this.#diverged(member, turn),
    });
    this.#gate = new Gate(fingerprint, {
      admit: (identity, socket, has) => this.#admit(identity, socket, has),
      awaits: (member) => this.#questions.awaits(member),
      hear: (member, message, characters) => this.#hear(member, message, characters),
      drop: (member) => this.#drop(member),
    });
    this.#stop = pace > 0 ? startMetronome(pace, () => this.beat()) : undefined;
  }

  get state(): MatchState {
    const { phase } = this.#course;
    return {
      phase,
      turn: phase === "over" ? this.#log.agreed : this.#log.turn,
      seats: this.#seats,
      members: this.#roster.states,
      desyncs: this.#desyncs,
      result: this.#result,
    };
  }

  /** Of play. Comings and goings in a lobby make turns, but take no time. */
  get seconds(): number {
    return this.#course.seconds;
  }

  /** Takes over a socket. The same id on a new socket is a reconnection. */
  attach(socket: Socket, identity: Identity): void {
    this.#gate.attach(socket, identity);
  }

  /** Starts time, or starts it again after a pause. */
  begin(): void {
    if (this.#course.phase === "over") return;
    this.#course.phase = "playing";
    this.#stateText = undefined;
  }

  pause(): void {
    if (this.#course.phase !== "playing") return;
    this.#course.phase = "paused";
    this.#stateText = undefined;
  }

  /** Removes a member for good, and frees its seat. Says whether it could: the host stays. */
  kick(id: string): boolean {
    const member = this.#roster.kick(id);
    if (member) this.#drop(member, "The host has removed you from this match.");
    return member !== undefined;
  }

  /** The match is over as soon as its players have agreed on its last hash. */
  end(): void {
    this.#course.windUp();
    this.#endBy = Math.min(this.#endBy, this.#beats + PATIENCE.silence);
  }

  /** Up to the last agreed hash. */
  replay(): Replay | undefined {
    return this.#log.replay(this.options.fingerprint);
  }

  /** Ends the match where it was last agreed, if it is not over, and sends everyone away. */
  close(reason = "The match has been closed."): void {
    this.#stop?.();
    this.#farewell = reason;
    this.#finish();
    this.#broadcast();
    this.#gate.close();
    for (const member of this.#roster.all) this.#drop(member, reason);
  }

  /** One stroke of the relay's clock. */
  beat(): void {
    const [log, course] = [this.#log, this.#course];
    this.#beats++;
    this.#gate.beat();
    this.#questions.beat();
    if (this.#roster.beat()) this.#stateText = undefined;
    if (course.phase !== "over") this.#referee.beat();
    course.beat();
    if (log.fullness >= 1 && !course.isEnding) this.#recovery.shorten();
    if (log.fullness >= 2 || course.isAbandoned) this.end();
    const isSettled = log.agreed === log.turn || this.#roster.players.length === 0;
    if (course.isEnding && (isSettled || this.#beats >= this.#endBy)) this.#finish();
    this.#broadcast();
  }

  #broadcast(): void {
    if (this.#stateText === undefined) {
      const { state } = this;
      this.#stateText = JSON.stringify({ type: "state", state });
      this.options.onChange?.(state);
    }
    const stateText = this.#stateText ?? JSON.stringify({ type: "state", state: this.state });
    const last = this.#course.phase === "over" ? this.#log.agreed : this.#log.turn;
    for (const member of this.#roster.all) {
      member.earn();
      if (!member.socket) continue;
      // The log has started again from a snapshot, and no longer has what this one needs next.
      if ((member.sent ?? Infinity) < this.#log.base.turn) this.#recovery.supply(member, 0);
      deliver(member, stateText, this.#log, last);
      if (member.stalled > PATIENCE.reader) this.#drop(member);
    }
  }

  #admit(identity: Identity, socket: Socket, has: Holding | undefined): Member | string {
    const member = this.#farewell ?? this.#roster.admit(identity, this.#course.phase);
    if (typeof member === "string") return member;
    if (member.socket) turnAway(member.socket, "You have joined this match from somewhere else.");
    member.socket = socket;
    member.told = this.#stateText = undefined;
    member.stalled = 0;
    const { id: you, lastId, reported } = member;
    member.send({ type: "welcome", you, lastId, reported, turn: this.#log.turn });
    this.#recovery.resume(member, has);
    return member;
  }

  /** With a `farewell`, its client does not try again. */
  #drop(member: Member, farewell?: string): void {
    const { socket } = member;
    this.#roster.part(member);
    if (member.actor === null) this.#referee.forget(member);
    this.#stateText = undefined;
    if (socket && farewell) turnAway(socket, farewell);
    else hangUp(socket);
  }

  #hear(member: Member, message: FromClient, characters: number): void {
    // What the relay wanted is free. There can be only so much of it.
    if (message.type === "report") {
      const isLate = message.serial !== member.serial ||
        (this.#course.phase === "over" && message.turn > this.#log.agreed);
      if (!isLate && this.#referee.hear(member, message.turn, message.report)) return;
    } else if (message.type === "snapshot" || message.type === "trace") {
      if (this.#questions.hear(member, message)) return;
    }
    const affords = member.spend(characters);
    if (member.allowance < -MAX_DEBT) return this.#drop(member);
    if (message.type === "reject") {
      if (this.#recovery.reject(member)) return;
      this.#drop(member, "No world could be found that has the agreed hash.");
    } else if (affords) {
      const now = { beats: this.#beats, agreed: this.#log.agreed };
      this.#requests.hear(member, message, characters, now);
    } else if (message.type === "command" || message.type === "replay") {
      const id = message.type === "command" ? message.id : undefined;
      member.send({ type: "refused", id, reason: "Too many commands.", busy: true });
    }
  }

  #diverged(member: Member, turn: number): void {
    if (this.#beats - member.lastDesync > PATIENCE.relapse) member.relapses = 0;
    member.lastDesync = this.#beats;
    this.#recovery.diagnose(member, turn, (desync) => {
      this.#desyncs = [...this.#desyncs, desync].slice(-MAX_DESYNCS_KEPT);
      this.#stateText = undefined;
      this.options.onDesync?.(desync);
    });
    this.#recovery.supply(member, turn);
    if (++member.relapses < MAX_RELAPSES) return;
    this.#drop(member, "Your game keeps going out of step with the others'.");
  }

  #finish(): void {
    if (this.#course.phase === "over") return;
    this.#course.phase = "over";
    const report: Report | undefined = this.#log.reportAt(this.#log.agreed);
    const scores = this.#roster.states.flatMap(({ id, name, actor }) => {
      const score = actor === null ? undefined : report?.over?.scores[actor];
      return score === undefined ? [] : { id, name, actor: actor!, score };
    });
    const result = { outcome: report?.over?.outcome ?? null, scores };
    this.#result = { ...result, hash: report?.hash ?? null };
    this.#stateText = undefined;
    this.options.onEnd?.({ replay: this.replay(), result });
  }
}
