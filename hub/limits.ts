/** What the hub lets one client cost it. `docs/limits.md` states each of these. */

const MIB = 2 ** 20;

/** So many in so many seconds. Each process counts for itself. */
export interface Rate {
  points: number;
  duration: number;
}

export const RATES = {
  /** By address. */
  requests: { points: 1200, duration: 60 },
  guests: { points: 120, duration: 3600 },
  passwords: { points: 20, duration: 60 },
  uploadedBytes: { points: 512 * MIB, duration: 3600 },
  /** By email address. */
  guesses: { points: 20, duration: 600 },
  /** By account. */
  lobbies: { points: 20, duration: 60 },
  runs: { points: 30, duration: 3600 },
  submissions: { points: 10, duration: 60 },
} satisfies Record<string, Rate>;

export const LIMITS = {
  jsonBytes: 16_384,
  nameLength: 40,
  saveBytes: 16 * MIB,
  savesEach: 100,
  saveBytesEach: 64 * MIB,
  matches: 200,
  matchesEach: 5,
  /** How long a matchmade lobby of two or more waits for the rest. */
  gatherMs: 20_000,
  replayBytes: 8 * MIB,
  /** Replays that may wait to be re-run, and what each may then take. */
  queue: 16,
  verifyMs: 60_000,
  verifyMib: 256,
  /** Of finished matches, all together. The oldest go first. */
  keptReplayBytes: 2048 * MIB,
  sessionDays: 90,
  ticketHours: 24,
};

export type Limits = typeof LIMITS;
