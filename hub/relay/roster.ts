import type { Entry, MemberState, Phase } from "../../rpc/lockstep/protocol.ts";
import { MAX_NAME, MAX_SPECTATORS, PATIENCE } from "./limits.ts";
import { type Identity, Member } from "./member.ts";

/** Who is in a match, in the order that they came, and who has which seat. */
export class Roster {
  readonly #members = new Map<string, Member>();
  readonly #kicked = new Set<string>();
  /** A seat that has been given up goes last, so that a newcomer inherits only if it must. */
  readonly #free: string[];
  /** Of those who were removed while the world took them to be here. */
  readonly #vacated: string[] = [];
  #hostAway = 0;

  constructor(seats: readonly string[], private owner: string) {
    this.#free = [...seats];
  }

  get all(): Iterable<Member> {
    return this.#members.values();
  }

  /** Those who have a seat and a connection. */
  get players(): Member[] {
    return [...this.all].filter(({ actor, socket }) => actor !== null && socket);
  }

  /** The match's own host or, after a long absence, the player who came first. */
  get host(): Member | undefined {
    return this.#hostAway > PATIENCE.host ? this.players[0] : this.#members.get(this.owner);
  }

  get states(): MemberState[] {
    const { host } = this;
    return [...this.all].map((member) => {
      const { id, name, actor, socket } = member;
      return { id, name, actor, host: member === host, connected: socket !== undefined };
    });
  }

  get(id: string): Member | undefined {
    return this.#members.get(id);
  }

  /** The member with this identity, or why there can be none. */
  admit({ id, name, spectator }: Identity, phase: Phase): Member | string {
    if (this.#kicked.has(id)) return "The host has removed you from this match.";
    const known = this.#members.get(id);
    const isHost = id === this.owner;
    const actor = known?.actor ?? (spectator || phase === "over" ? null : this.#findSeat(phase));
    const watching = [...this.all].filter((it) => it.actor === null).length;
    if (!known && !isHost && actor === null && watching >= MAX_SPECTATORS) {
      return "This match is full.";
    }
    const member = known ?? new Member(id, "", actor);
    member.name = [...name.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim()].slice(0, MAX_NAME).join("") ||
      "Player";
    member.actor = actor;
    this.#members.set(id, member);
    if (isHost) this.#hostAway = 0;
    return member;
  }

  /** Its connection is gone. Only a player's place is kept. */
  part(member: Member): void {
    member.socket = member.sent = member.footing = undefined;
    if (member.actor === null) this.#members.delete(member.id);
  }

  /** Returns the member that was removed, if one could be. */
  kick(id: string): Member | undefined {
    const member = this.#members.get(id);
    if (!member || id === this.owner) return undefined;
    this.#kicked.add(id);
    this.#remove(member);
    return member;
  }

  /** Counts a beat. Says whether the host has changed. */
  beat(): boolean {
    if (this.#members.get(this.owner)?.socket) return false;
    return ++this.#hostAway === PATIENCE.host + 1;
  }

  /**
   * A turn's entries: its commands, between those who have come and those who have gone since the
   * last. A connection that flaps thus costs one entry a turn.
   */
  around(commands: Entry[]): Entry[] {
    const comings: Entry[] = [];
    const goings = new Set(this.#vacated.splice(0));
    for (const member of this.all) {
      const { actor, name, socket } = member;
      if (actor === null || member.isPresent === (socket !== undefined)) continue;
      member.isPresent = !member.isPresent;
      if (!member.isPresent) goings.add(actor);
      else {
        goings.delete(actor);
        comings.push({ actor, joins: name });
      }
    }
    return [
      ...comings,
      ...commands,
      ...[...goings].map((actor) => ({ actor, leaves: true as const })),
    ];
  }

  /** One who has left a lobby must not keep it from filling. The host's seat is the last to go. */
  #findSeat(phase: Phase): string | null {
    if (this.#free.length === 0 && phase === "waiting") {
      const gone = [...this.all].filter(({ actor, socket }) => actor !== null && !socket);
      const member = gone.find(({ id }) => id !== this.owner) ?? gone[0];
      if (member) this.#remove(member);
    }
    return this.#free.shift() ?? null;
  }

  #remove({ id, actor, isPresent }: Member): void {
    this.#members.delete(id);
    if (actor !== null) this.#free.push(actor);
    if (isPresent) this.#vacated.push(actor!);
  }
}
