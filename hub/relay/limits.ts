/** What one match may cost its relay. `docs/limits.md` states each of these. */

/** What a member earns each turn and may save up. A message costs 1, and 1 more for each 256 characters. */
export const ALLOWANCE = { perTurn: 3, most: 90, characters: 256 } as const;
/** A member that goes on sending until it owes this much is cut off. */
export const MAX_DEBT = 600;
export const MAX_REPORT = 65_536;
export const MAX_SPECTATORS = 200;
export const MAX_NAME = 40;

/** With more than this unsent, a socket is given no more. Its turns wait in the match's log. */
export const CONGESTED_BYTES = 262_144;
/** When the log passes either, it starts again from a snapshot. At twice that, the match ends. */
export const LOG = { entries: 45_000, characters: 8_388_608 } as const;
export const MAX_DESYNCS_KEPT = 10;
/** A member that diverges this many times, each within `PATIENCE.relapse` of the last, is sent away. */
export const MAX_RELAPSES = 5;

/** In turns of the relay's clock. */
export const PATIENCE = {
  /** For a socket to say hello. */
  hello: 100,
  /** For a congested socket to take anything. */
  reader: 300,
  /** For the other reports, once the first has come. */
  reports: 50,
  /** For a snapshot or a trace. */
  answer: 100,
  /** Time stands still while no player has reported for this long. */
  silence: 150,
  /** Before another player stands in for an absent host. */
  host: 300,
  /** Before a match with no player in it ends. */
  empty: 3000,
  relapse: 300,
  /** Between one member's requests for the replay, and between attempts to shorten the log. */
  replay: 10,
  shorten: 100,
} as const;

/** One that is further behind than this many turns takes a snapshot instead. */
export const MAX_CATCH_UP = 300;
