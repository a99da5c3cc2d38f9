import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { type Access, RateLimit } from "../access.ts";

/** Who may connect to a server. */
export class Tokens {
  /** By actor. Each follows from the author's, so it lasts as long, and does not give it away. */
  readonly players: ReadonlyMap<string, string>;
  readonly #grants: { digest: Uint8Array; access: Access }[];

  constructor(readonly author: string, actors: readonly string[]) {
    this.players = new Map(actors.map((actor) => [
      actor,
      createHmac("sha256", author).update(actor).digest("hex").slice(0, 32),
    ]));
    const grant = (token: string, role: Access["role"], actor: string) => ({
      digest: digestOf(token),
      access: { role, actor, rate: new RateLimit(role) },
    });
    this.#grants = [
      grant(author, "author", actors[0]),
      ...[...this.players].map(([actor, token]) => grant(token, "player", actor)),
    ];
  }

  accessFor(token: string): Access | undefined {
    const digest = digestOf(token);
    return this.#grants.find((grant) => timingSafeEqual(grant.digest, digest))?.access;
  }
}

/** Digests have one length, so comparing them tells nothing of a token's. */
function digestOf(token: string): Uint8Array {
  return createHash("sha256").update(token).digest();
}
