import type { Desync, Footing, Holding } from "../../rpc/lockstep/protocol.ts";
import { MAX_CATCH_UP, PATIENCE } from "./limits.ts";
import type { Log } from "./log.ts";
import type { Member } from "./member.ts";
import type { Questions } from "./questions.ts";
import type { Roster } from "./roster.ts";
import { firstDifference } from "./tally.ts";

/** A member's search for a world to go on from. */
interface Search {
  /** The earliest check that will do. */
  since: number;
  /** Those whose snapshot did not come, or did not fit. */
  failed: Set<Member>;
  /** Whose it was given last. None, if it was given the log's base. */
  donor?: Member;
}

/** Gives a world to those who have none, are far behind, or have diverged. */
export class Recovery {
  /** The latest snapshot, which serves all who come soon after it. */
  #latest: { footing: Footing; donor: Member } | undefined;
  readonly #searches = new WeakMap<Member, Search>();
  #shortenings = 0;
  #shortenedAt = -Infinity;

  constructor(private log: Log, private roster: Roster, private questions: Questions) {}

  /** Goes on from what a member has, if that is recent and is not known to be wrong. */
  resume(member: Member, has: Holding | undefined): void {
    const { base, agreed, turn } = this.log;
    const oldest = agreed - MAX_CATCH_UP;
    // A spectator who comes back is a new member.
    member.serial ||= has?.serial ?? 0;
    if (
      has?.serial === member.serial && has.turn >= Math.max(base.turn, oldest) && has.turn <= turn
    ) {
      member.sent = has.turn;
    } else this.supply(member, oldest);
  }

  /** Gives a member the world as it was at a check no earlier than `since`, if anyone has it. */
  supply(member: Member, since: number): void {
    const search = { since, failed: new Set<Member>() };
    this.#searches.set(member, search);
    this.#seek(member, search);
  }

  /** The last snapshot did not fit. Says whether there is anything else to try. */
  reject(member: Member): boolean {
    const search = this.#searches.get(member);
    const { base } = this.log;
    if (!search || (!search.donor && search.since > base.turn)) return false;
    // The log's base may be a snapshot too, and no better than whoever gave it.
    if (search.donor) search.failed.add(search.donor);
    else search.since = base.turn + 1;
    if (this.#latest?.donor === search.donor) this.#latest = undefined;
    search.donor = undefined;
    this.#seek(member, search);
    return true;
  }

  /** Finds where a member went wrong, from its hashes and those of one that did not. */
  diagnose(member: Member, turn: number, then: (desync: Desync) => void): void {
    const { id, name } = member;
    const witness = this.#donors(turn).find((it) => it !== member);
    if (!witness) return then({ id, name, turn, tick: null, plugins: [] });
    this.questions.ask(
      member,
      "trace",
      turn,
      (wrong) =>
        this.questions.ask(
          witness,
          "trace",
          turn,
          (right) => then({ id, name, turn, ...firstDifference(right, wrong) }),
        ),
    );
  }

  /** Lets the log start again from a snapshot. */
  shorten(): void {
    const donors = this.#donors(this.log.agreed);
    if (this.log.agreed < this.#shortenedAt + PATIENCE.shorten || donors.length === 0) return;
    this.#shortenedAt = this.log.agreed;
    this.#fetch(donors[this.#shortenings++ % donors.length], (footing) => {
      if (footing && footing.turn > this.log.base.turn) this.log.rebase(footing);
    });
  }

  #seek(member: Member, search: Search): void {
    member.sent = member.footing = undefined;
    member.isSound = false;
    member.serial++;
    const { since, failed } = search;
    const { base } = this.log;
    const latest = this.#latest;
    if (base.turn >= since) return this.#place(member, base);
    if (latest && latest.footing.turn >= since && !failed.has(latest.donor)) {
      search.donor = latest.donor;
      return this.#place(member, latest.footing);
    }
    const donor = this.#donors(since).find((it) => it !== member && !failed.has(it));
    // With nobody to ask, it plays the whole log.
    if (!donor) return this.#place(member, base);
    this.#fetch(donor, (footing) => {
      if (!footing) failed.add(donor);
      if (member.socket && this.#searches.get(member) === search) this.#seek(member, search);
    });
  }

  #fetch(donor: Member, then: (footing: Footing | undefined) => void): void {
    const { log } = this;
    const turn = donor.confirmed;
    this.questions.ask(donor, "snapshot", turn, (packed) => {
      const hash = log.reportAt(turn)?.hash;
      if (packed === null || hash === undefined) return then(undefined);
      this.#latest = { footing: { turn, ticks: log.ticksAt(turn), packed, hash }, donor };
      then(this.#latest.footing);
    });
  }

  #place(member: Member, footing: Footing): void {
    member.footing = footing;
    member.sent = footing.turn;
    member.confirmed = 0;
    member.reported = Math.max(footing.turn, this.log.agreed - 1);
    // At the very start there is nothing that it could have got wrong.
    member.isSound = this.log.agreed === 0;
  }

  /** The players who agreed with the majority at a check no earlier than `since`, the host first. */
  #donors(since: number): Member[] {
    const { players, host } = this.roster;
    return players.filter(({ isSound, confirmed }) => isSound && confirmed >= Math.max(since, 1))
      .sort((a, b) => Number(b === host) - Number(a === host));
  }
}
