import { CHECK_TURNS, type Report } from "../../rpc/lockstep/protocol.ts";
import { PATIENCE } from "./limits.ts";
import type { Log } from "./log.ts";
import type { Member } from "./member.ts";
import type { Roster } from "./roster.ts";
import { majorityOf } from "./tally.ts";

/** Marks what a spectator has said. */
const ONLOOKER = "=";

export interface Rulings {
  agreed(report: Report): void;
  diverged(member: Member, turn: number): void;
}

/** Gathers reports and settles each check in order. Spectators are checked, and have no vote. */
export class Referee {
  /** By check, what each has said. */
  readonly #open = new Map<number, Map<Member, string>>();
  /** By check, the beat at which a player first reported it. */
  readonly #since = new Map<number, number>();
  #beats = 0;

  constructor(private log: Log, private roster: Roster, private rulings: Rulings) {}

  /** Says whether the report was one that was due. */
  hear(member: Member, turn: number, report: Report): boolean {
    if (turn <= member.reported || turn > (member.sent ?? 0) || turn % CHECK_TURNS !== 0) {
      return false;
    }
    member.reported = turn;
    const text = wordOf(member, report);
    if (turn <= this.log.agreed) this.#judge(member, turn, text);
    else {
      if (!this.#open.has(turn)) this.#open.set(turn, new Map());
      this.#open.get(turn)!.set(member, text);
      if (member.actor !== null && !this.#since.has(turn)) this.#since.set(turn, this.#beats);
      this.settle();
    }
    return true;
  }

  /** Drops what a member has said of checks that are still open. */
  forget(member: Member): void {
    for (const reports of this.#open.values()) reports.delete(member);
  }

  beat(): void {
    this.#beats++;
    this.settle();
  }

  settle(): void {
    for (let votes; (votes = this.#votes()).length > 0;) {
      const turn = this.log.agreed + CHECK_TURNS;
      const reports = this.#open.get(turn)!;
      const { answer, votes: count } = majorityOf(votes);
      const awaited = this.roster.players.filter((it) => it.isSound && !reports.has(it));
      if (awaited.length > 0 && 2 * count <= votes.length + awaited.length) {
        if (this.#beats - (this.#since.get(turn) ?? 0) < PATIENCE.reports) return;
        for (const member of awaited) member.isSound = false;
      }
      this.#since.delete(turn);
      this.#open.delete(turn);
      const report: Report = JSON.parse(answer);
      this.log.agree(report);
      // Those who agree go first: it is they who are asked to help the others.
      const judged = [...reports].sort(([, a], [, b]) =>
        Number(b === answer) - Number(a === answer)
      );
      for (const [member, text] of judged) this.#judge(member, turn, text);
      // Nothing that comes after the end counts.
      if (report.over) this.#open.clear();
      this.rulings.agreed(report);
    }
  }

  /** The players' reports of the next check: the host's first, and then by who came first. */
  #votes(): string[] {
    const reports = this.#open.get(this.log.agreed + CHECK_TURNS);
    if (!reports) return [];
    const { host, all } = this.roster;
    return [...new Set([host, ...all])]
      .flatMap((member) => (member && reports.get(member)) ?? [])
      .filter((word) => !word.startsWith(ONLOOKER));
  }

  #judge(
    member: Member,
    turn: number,
    text: string,
  ): void {
    const agreed = this.log.reportAt(turn);
    if (!agreed) return;
    if (text === ONLOOKER + agreed.hash || text === JSON.stringify(agreed)) {
      member.confirmed = turn;
      if (turn === this.log.agreed) member.isSound = true;
    } else {
      this.forget(member);
      this.rulings.diverged(member, turn);
    }
  }
}

/** Of one with no vote only the hash is kept: spectators are many, and a report may be long. */
function wordOf({ actor }: Member, report: Report): string {
  return actor === null ? ONLOOKER + report.hash : JSON.stringify(report);
}
