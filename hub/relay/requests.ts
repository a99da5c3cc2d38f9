import type { FromClient } from "../../rpc/lockstep/protocol.ts";
import type { Course } from "./course.ts";
import { excessOf } from "./inbound.ts";
import { PATIENCE } from "./limits.ts";
import type { Match } from "./match.ts";
import type { Member } from "./member.ts";
import type { Roster } from "./roster.ts";

/** What members ask of their own accord: commands, the host's orders, and the replay. */
export class Requests {
  readonly #commands: ReadonlySet<string>;
  /** It is long work to make, and many ask at once when a match ends. */
  #replay: { agreed: number; text: string } | undefined;

  constructor(
    private match: Pick<Match, "begin" | "pause" | "end" | "kick" | "replay">,
    private course: Course,
    private roster: Roster,
    commands: readonly string[],
  ) {
    this.#commands = new Set(commands);
  }

  /** `now` has the relay's count of beats, and the last check that was agreed. */
  hear(member: Member, message: FromClient, characters: number, now: Now): void {
    const reason = message.type === "command"
      ? this.#take(member, message, characters)
      : message.type === "replay"
      ? this.#sendReplay(member, now)
      : this.#obey(member, message);
    const id = message.type === "command" ? message.id : undefined;
    if (reason) member.send({ type: "refused", id, reason });
  }

  /** This and the others return why not, if they will not. */
  #take(
    member: Member,
    { id, method, params }: Extract<FromClient, { type: "command" }>,
    characters: number,
  ): string | undefined {
    if (member.actor === null) return "A spectator cannot play.";
    if (!this.#commands.has(method)) return `${method} is not a player's command.`;
    // A client sends again what it cannot know to have arrived.
    if (id <= member.lastId) return undefined;
    const reason = excessOf(params, characters) ?? this.course.obstacle;
    if (reason) return reason;
    member.lastId = id;
    this.course.take({ actor: member.actor, id, method, params });
  }

  #sendReplay(member: Member, { beats, agreed }: Now): string | undefined {
    if (member.isCongested || beats - member.lastReplay < PATIENCE.replay) {
      return "You have only just asked for the replay.";
    }
    member.lastReplay = beats;
    if (this.#replay?.agreed !== agreed) {
      const text = JSON.stringify({ type: "replay", replay: this.match.replay() ?? null });
      this.#replay = { agreed, text };
    }
    member.send(this.#replay.text);
  }

  #obey(member: Member, message: FromClient): string | undefined {
    const { match } = this;
    const { type } = message;
    if (type !== "pause" && type !== "resume" && type !== "end" && type !== "kick") {
      return undefined;
    }
    if (member !== this.roster.host) return `Only the host may ${type}.`;
    if (type === "pause") match.pause();
    else if (type === "resume") match.begin();
    else if (type === "end") match.end();
    else if ("id" in message && !match.kick(String(message.id))) return "They cannot be removed.";
  }
}

interface Now {
  beats: number;
  agreed: number;
}
