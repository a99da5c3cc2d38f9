/** What keeps MCP small enough for a model, and bounded. `docs/limits.md` states each of these. */

/** In characters. */
export const MAX_TOOL_TEXT = 8000;
export const MAX_RESOURCE_TEXT = 32_000;
/** In characters of base64. */
export const MAX_IMAGE = 2 ** 20;
export const LIST_PAGE = 64;
export const MAX_EVENTS_SHOWN = 40;

/** The results whose rest can still be read, and their size in characters. */
export const MAX_HELD_RESULTS = 8;
export const MAX_HELD_TEXT = 4_000_000;

export const MAX_WAITING_CALLS = 100;
export const MAX_WAIT_TICKS = 100_000;
export const MAX_WAIT_SECONDS = 30;
/** For each token. */
export const MAX_SESSIONS = 32;
