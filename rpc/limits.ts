/** What one client may ask of a host. `docs/limits.md` states each of these. */

export const MAX_WORLDS = 4096;
export const MAX_CHECKPOINTS = 100_000;
export const MAX_MESSAGE_BYTES = 64 * 2 ** 20;
/** Leaves room for a snapshot, which wraps a world's own values. */
export const MAX_NESTING = 96;
/** An imported file: 30 MiB. Quoted in a message, it is still within that limit. */
export const MAX_SAVE_BYTES = 31_457_280;
/** A mod that a player adds: 40 MiB, which is within that limit in base64. */
export const MAX_ZIP_BYTES = 41_943_040;
export const MAX_BATCH = 10_000;
export const MAX_PAGE = 10_000;
export const MAX_MOMENTS = 300;
export const MAX_REPORTS = 500;
export const MAX_REPORT_LENGTH = 4000;

/** Requests a second, for each token. Twice as many may come at once. */
export const RATES = { author: 20_000, player: 1000 } as const;

/** How long one client's work may run before the others get a turn. */
export const SLICE_MS = 15;
