/** What a hub answers. `docs/host.md` lists its routes. */
import { z } from "zod";

export const ACCOUNT = z.object({
  id: z.string(),
  name: z.string(),
  /** A guest has none. */
  email: z.string().nullable(),
  /** The ids of the guests that were merged into it. */
  formerly: z.array(z.string()),
});

export const CLOUD_SAVE = z.object({
  game: z.string(),
  slot: z.string(),
  revision: z.string(),
  bytes: z.number(),
  writtenAt: z.number(),
});

/** `conflict` is the slot that now has what this save would have written over unseen. */
export const STORED = CLOUD_SAVE.extend({ conflict: z.string().optional() });

export const RUN = z.object({ id: z.string(), seed: z.number(), startedAt: z.number() });

const STANDING = z.object({
  rank: z.number(),
  player: z.string(),
  name: z.string(),
  score: z.number(),
  note: z.string(),
  /** Of game time. */
  seconds: z.number(),
  date: z.number(),
  hasReplay: z.boolean(),
});

export const BOARD = z.object({
  id: z.string(),
  label: z.string(),
  prefix: z.string(),
  suffix: z.string(),
  /** The best, and then the asker's own if it is not among them. */
  entries: z.array(STANDING),
});

/** `rank` is that of the account's best, which may be an earlier score. */
export const PLACING = z.object({
  category: z.string(),
  label: z.string(),
  score: z.number(),
  isBest: z.boolean(),
  rank: z.number(),
});

export type Account = z.infer<typeof ACCOUNT>;
export type CloudSave = z.infer<typeof CLOUD_SAVE>;
export type Stored = z.infer<typeof STORED>;
export type Run = z.infer<typeof RUN>;
export type Standing = z.infer<typeof STANDING>;
export type Board = z.infer<typeof BOARD>;
export type Placing = z.infer<typeof PLACING>;
