import { and, eq, inArray, isNull, lt, notExists } from "drizzle-orm";
import { entry, match, node, save, session, user } from "./db/schema.ts";
import type { Hub } from "./hub.ts";

export const SWEEP_MS = 600_000;
const DAY_MS = 86_400_000;

/** Removes what nobody can reach any more. Any number of processes may do so at once. */
export async function sweep({ db, now }: Hub): Promise<void> {
  const yesterday = now() - DAY_MS;
  await db.delete(session).where(lt(session.expiresAt, new Date(now())));
  await db.delete(node).where(lt(node.seenAt, yesterday));
  await db.delete(match)
    .where(and(eq(match.phase, "over"), isNull(match.replay), lt(match.createdAt, yesterday)));
  // A guest whose last token has expired can never come back. Its places on the boards stay.
  const isLost = and(
    eq(user.isAnonymous, true),
    lt(user.createdAt, new Date(yesterday)),
    notExists(db.select().from(session).where(eq(session.userId, user.id))),
  );
  await db.delete(save)
    .where(inArray(save.userId, db.select({ id: user.id }).from(user).where(isLost)));
  await db.delete(user)
    .where(and(isLost, notExists(db.select().from(entry).where(eq(entry.userId, user.id)))));
}
