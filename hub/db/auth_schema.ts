/** The tables that better-auth reads and writes, under the names that it expects. */
import type { NotNull } from "drizzle-orm";
import {
  boolean,
  index,
  pgTable,
  type PgTextBuilderInitial,
  text,
  timestamp,
} from "drizzle-orm/pg-core";

const ZONED = { withTimezone: true } as const;
const DATES = {
  createdAt: timestamp(ZONED).notNull().defaultNow(),
  updatedAt: timestamp(ZONED).notNull().defaultNow(),
};

export const user = pgTable("user", {
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: boolean().notNull().default(false),
  image: text(),
  isAnonymous: boolean().notNull().default(false),
  /** The ids of the guests that were merged into this account. */
  formerly: text().array().notNull().default([]),
  ...DATES,
});

export function owner(): NotNull<PgTextBuilderInitial<"", [string, ...string[]]>> {
  return text().notNull().references(() => user.id, { onDelete: "cascade" });
}

export const session = pgTable("session", {
  id: text().primaryKey(),
  userId: owner(),
  token: text().notNull().unique(),
  expiresAt: timestamp(ZONED).notNull(),
  ipAddress: text(),
  userAgent: text(),
  ...DATES,
}, (it) => [index().on(it.userId)]);

/** A user's password. */
export const account = pgTable("account", {
  id: text().primaryKey(),
  userId: owner(),
  accountId: text().notNull(),
  providerId: text().notNull(),
  password: text(),
  accessToken: text(),
  refreshToken: text(),
  idToken: text(),
  accessTokenExpiresAt: timestamp(ZONED),
  refreshTokenExpiresAt: timestamp(ZONED),
  scope: text(),
  ...DATES,
}, (it) => [index().on(it.userId)]);

export const verification = pgTable("verification", {
  id: text().primaryKey(),
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: timestamp(ZONED).notNull(),
  ...DATES,
});
