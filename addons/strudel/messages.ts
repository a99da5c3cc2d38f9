/** What the viewer and the frame exchange, over the port that the viewer's first message brings. */

export interface Opening {
  pattern: string;
  /** A second, unless the pattern sets its own. */
  cycles: number | undefined;
}

export type ToFrame = { start: true } | { gain: number; seconds: number } | { level: number };
export type FromFrame = { ready: true } | { error: string };

/** What the frame asks of its worker: first an `Opening`, then the notes of a span of seconds. */
export type ToWorker = Opening | { from: number; to: number };

/** The worker answers with this as JSON, so that nothing but data comes out of it. */
export interface Answer {
  error?: string;
  cycles?: number;
  notes?: { value: object; at: number; seconds: number }[];
}
