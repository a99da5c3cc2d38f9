/** The hub's own tables. A change here needs a migration: see `docs/architecture.md`. */
import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
} from "drizzle-orm/pg-core";
import { owner } from "./auth_schema.ts";

export { account, session, user, verification } from "./auth_schema.ts";

/** Times are in milliseconds since 1970. */
const WHOLE = { mode: "number" } as const;

export const setting = pgTable("setting", { name: text().primaryKey(), value: text().notNull() });

/** A running hub process. */
export const node = pgTable("node", {
  id: text().primaryKey(),
  /** Where its matches' sockets are. */
  address: text().notNull(),
  /** Tells whether two processes have one secret, and no more. */
  secretMark: text().notNull(),
  seenAt: bigint(WHOLE).notNull(),
});

export const match = pgTable("match", {
  /** Cannot be guessed: whoever has it is invited. */
  id: text().primaryKey(),
  game: text().notNull(),
  title: text().notNull(),
  kind: text({ enum: ["public", "private", "matchmade"] }).notNull(),
  node: text().notNull(),
  host: text().notNull(),
  seats: integer().notNull(),
  players: integer().notNull().default(0),
  phase: text({ enum: ["waiting", "playing", "paused", "over"] }).notNull().default("waiting"),
  seconds: doublePrecision().notNull().default(0),
  createdAt: bigint(WHOLE).notNull(),
  replay: text(),
}, (it) => [index().on(it.phase, it.createdAt)]);

/** Someone who took up an invite. */
export const member = pgTable("member", {
  match: text().notNull().references(() => match.id, { onDelete: "cascade" }),
  /** What the relay knows them by. It stays when their account is merged into another. */
  identity: text().notNull(),
  userId: owner(),
  invitedAt: bigint(WHOLE).notNull(),
  /** Whether they have had a seat. */
  played: boolean().notNull().default(false),
  won: boolean().notNull().default(false),
  score: doublePrecision(),
}, (it) => [primaryKey({ columns: [it.match, it.identity] }), index().on(it.userId)]);

export const save = pgTable("save", {
  userId: owner(),
  game: text().notNull(),
  slot: text().notNull(),
  /** The SHA-256 of its text. */
  revision: text().notNull(),
  bytes: integer().notNull(),
  writtenAt: bigint(WHOLE).notNull(),
  text: text().notNull(),
}, (it) => [primaryKey({ columns: [it.userId, it.game, it.slot] })]);

export const run = pgTable("run", {
  id: text().primaryKey(),
  userId: owner(),
  game: text().notNull(),
  seed: bigint(WHOLE).notNull(),
  startedAt: bigint(WHOLE).notNull(),
  /** The game time of the longest replay of it that was verified. */
  seconds: doublePrecision(),
}, (it) => [index().on(it.userId, it.game)]);

/** An account's best in one category. */
export const entry = pgTable("entry", {
  userId: owner(),
  game: text().notNull(),
  category: text().notNull(),
  score: doublePrecision().notNull(),
  /** The score, or its negative where less is better. */
  merit: doublePrecision().notNull(),
  note: text().notNull(),
  seconds: doublePrecision().notNull(),
  date: bigint(WHOLE).notNull(),
  /** Kept while it is among those that its board shows. */
  replay: text(),
}, (it) => [
  primaryKey({ columns: [it.userId, it.game, it.category] }),
  index().on(it.game, it.category, it.merit),
]);
