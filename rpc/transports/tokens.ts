import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { type Access, RateLimit } from "../access.ts";

/** Who may connect to a server. */
export class Tokens {
  /** By actor. Each follows from the author's, so it lasts as long, and does not give it away. */
  readonly players: ReadonlyMap<string, string>;
  /** Where mods are hidden: for each of the tokens above, one that cannot reach them at all. */
  readonly agents: ReadonlyMap<string, string>;
  readonly #grants: { digest: Uint8Array; access: Access }[];

  constructor(readonly author: string, actors: readonly string[], hidden: readonly string[] = []) {
    this.players = new Map(actors.map((actor) => [actor, derive(author, actor)]));
    const own = hidden.length > 0 ? [author, ...this.players.values()] : [];
    // No actor's name has a line break, so none of these is a player's.
    this.agents = new Map(own.map((token) => [token, derive(token, "\nagent")]));
    const grant = (token: string, role: Access["role"], actor: string) => {
      const access = { role, actor, rate: new RateLimit(role) };
      const agent = this.agents.get(token);
      return [
        { digest: digestOf(token), access },
        ...agent ? [{ digest: digestOf(agent), access: { ...access, hidden } }] : [],
      ];
    };
    this.#grants = [
      ...grant(author, "author", actors[0]),
      ...[...this.players].flatMap(([actor, token]) => grant(token, "player", actor)),
    ];
  }

  accessFor(token: string): Access | undefined {
    const digest = digestOf(token);
    return this.#grants.find((grant) => timingSafeEqual(grant.digest, digest))?.access;
  }
}

function derive(token: string, purpose: string): string {
  return createHmac("sha256", token).update(purpose).digest("hex").slice(0, 32);
}

/** Digests have one length, so comparing them tells nothing of a token's. */
function digestOf(token: string): Uint8Array {
  return createHash("sha256").update(token).digest();
}
