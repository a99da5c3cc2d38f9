import { and, desc, eq, gt, inArray, isNotNull, isNull, lt, notExists, sql } from "drizzle-orm";
import { entry, match, member, node, save, session, user } from "./db/schema.ts";
import type { Hub } from "./hub.ts";
import { IS_WATCHABLE } from "./matches/records.ts";
import { TOP } from "./ranking/boards.ts";

export const SWEEP_MS = 600_000;
const DAY_MS = 86_400_000;

/** Removes old replays, and what nobody can reach any more. Any number of processes may at once. */
export async function sweep(hub: Hub): Promise<void> {
  const { db, now } = hub;
  await dropReplays(hub);
  const yesterday = now() - DAY_MS;
  await db.delete(session).where(lt(session.expiresAt, new Date(now())));
  await db.delete(node).where(lt(node.seenAt, yesterday));
  // A match that was played stays for as long as it counts in somebody's statistics.
  const players = db.select().from(member)
    .where(and(eq(member.match, match.id), eq(member.played, true)));
  await db.delete(match).where(and(
    eq(match.phase, "over"),
    isNull(match.replay),
    lt(match.createdAt, yesterday),
    notExists(players),
  ));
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

/** Those of the oldest matches once there is no room, and of places that no board shows. */
async function dropReplays({ db, limits }: Hub): Promise<void> {
  const bytes = sql`sum(octet_length(${match.replay})) over (order by ${desc(match.createdAt)})`;
  const kept = db.select({ id: match.id, bytes: bytes.as("bytes") }).from(match)
    .where(IS_WATCHABLE).as("kept");
  const surplus = db.select({ id: kept.id }).from(kept).where(
    gt(kept.bytes, limits.keptReplayBytes),
  );
  await db.update(match).set({ replay: null }).where(inArray(match.id, surplus));

  const { userId, game, category, merit, date } = entry;
  const place = sql`row_number() over (
    partition by ${game}, ${category} order by ${desc(merit)}, ${date}
  )`;
  const places = db.select({ userId, game, category, date, place: place.as("place") }).from(entry)
    .as("places");
  // The date tells an entry from a better one that has replaced it meanwhile.
  await db.update(entry).set({ replay: null }).from(places).where(and(
    eq(userId, places.userId),
    eq(game, places.game),
    eq(category, places.category),
    eq(date, places.date),
    gt(places.place, TOP),
    isNotNull(entry.replay),
  ));
}
