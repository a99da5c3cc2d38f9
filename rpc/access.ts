import type { World } from "../engine/sim/world.ts";
import { Busy } from "./errors.ts";
import { RATES } from "./limits.ts";
import type { Method, Role } from "./method.ts";

/** What a connection may do. */
export interface Access {
  role: Role;
  /** An author's default actor; a player's only one. */
  actor: string;
  /** Shared by all the connections that came with one token. */
  rate?: RateLimit;
  /** The mods whose methods it may not call. */
  hidden?: readonly string[];
}

/** In a game that lacks its actor, as after `game.open`, an author acts as the first. */
export function actorOf({ role, actor }: Pick<Access, "role" | "actor">, world: World): string {
  return role === "player" || world.actors.includes(actor) ? actor : world.actors[0];
}

export function mayCall({ role }: Access, method: Method): boolean {
  return role === "author" || method.role === "player";
}

/** A token bucket that holds two seconds' worth of requests. */
export class RateLimit {
  readonly #perSecond: number;
  #left = Infinity;
  #since = performance.now();

  constructor(role: Role) {
    this.#perSecond = RATES[role];
  }

  /** Counts one request, or throws {@link Busy}. */
  spend(): void {
    const now = performance.now();
    const earned = (now - this.#since) / 1000 * this.#perSecond;
    this.#left = Math.min(this.#left + earned, 2 * this.#perSecond);
    this.#since = now;
    if (this.#left < 1) throw new Busy(`Too many requests: at most ${this.#perSecond} a second.`);
    this.#left--;
  }
}
