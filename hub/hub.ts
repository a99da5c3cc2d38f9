import type { Auth } from "./accounts/auth.ts";
import type { Database } from "./db/database.ts";
import type { Games } from "./games.ts";
import type { Rates } from "./http/rates.ts";
import type { Limits } from "./limits.ts";

/** What every part of one hub process shares. */
export interface Hub {
  db: Database;
  games: Games;
  auth: Auth;
  secret: string;
  /** This process's row in `node`. */
  node: string;
  /** The origin that players use, if it was given. Otherwise each request tells. */
  url: string | undefined;
  /** How many proxies stand in front, each adding to `X-Forwarded-For`. */
  proxies: number;
  limits: Limits;
  rates: Rates;
  /** Milliseconds since 1970. */
  now(): number;
  /** Hears of an error that is no client's doing. */
  onError(error: unknown): void;
}
