/** The page that runs the engine in a Worker. It is the same for every game: `game.json` differs. */
export type WorkerSite = Record<"index.html" | "style.css" | "main.js" | "worker.js", string>;

/** For whoever serves it and can set headers. The page needs none. */
export const WORKER_PAGE_HEADERS = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; " +
    "img-src 'self' data: blob:; worker-src 'self' blob:; connect-src 'self' ws: wss:",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-cache",
};

/** What the page asks of its Worker, before anything else. Addresses are absolute. */
export type Opening =
  & { parcel: string }
  & (
    | { mode: "alone"; seed?: number; options?: object; tools?: boolean }
    | { mode: "match"; invite: string; name?: string; spectate: boolean }
    | { mode: "replay"; replay: string }
  );

/** `seen` acknowledges one JSON-RPC message, so that a page which is busy is sent no backlog. */
export type ToWorker =
  | { open: Opening }
  | { connect: true }
  | { text: string }
  | { seen: true }
  /** The page is out of sight, and may be closed with no further warning. */
  | { hidden: true };
export type FromWorker =
  | { ready: true }
  | { failure: string }
  | { text: string }
  /** What the player should know about storage, until the next notice. It may be empty. */
  | { notice: string };
