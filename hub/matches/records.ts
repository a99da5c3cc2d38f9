/** Matches as the database has them, which is all that one process knows of another's. */
import { and, desc, eq, inArray, isNotNull, ne, type SQL } from "drizzle-orm";
import type { Replay } from "../../engine/save/history.ts";
import type { Database } from "../db/database.ts";
import { match, member, node, user } from "../db/schema.ts";
import { refuse } from "../http/input.ts";
import type { Hub } from "../hub.ts";
import type { MatchState } from "../relay/mod.ts";
import { isOpen } from "./nodes.ts";

const MAX_LISTED = 100;

const { id, game, title, kind, seats, players, phase, seconds, createdAt } = match;
const FACTS = { id, game, title, kind, seats, players, phase, seconds, createdAt };

export type Lobby = Pick<typeof match.$inferSelect, keyof typeof FACTS>;

export function listMatches(db: Database, filter: SQL | undefined): Promise<Lobby[]> {
  return db.select(FACTS).from(match).where(filter).orderBy(desc(createdAt)).limit(MAX_LISTED);
}

/** Those that anyone may see, or else those that one account has hosted or joined. */
export function seenBy(db: Database, userId?: string): SQL {
  if (userId === undefined) return ne(kind, "private");
  return inArray(id, db.select({ id: member.match }).from(member).where(eq(member.userId, userId)));
}

export const IS_WATCHABLE: SQL = and(eq(phase, "over"), isNotNull(match.replay))!;

export interface Whereabouts extends Lobby {
  isOpen: boolean;
  hasReplay: boolean;
  node: string;
  address: string | null;
}

export async function findMatch(hub: Hub, wanted: string): Promise<Whereabouts> {
  const [found] = await hub.db.select({
    ...FACTS,
    isOpen: isOpen(hub).mapWith(Boolean),
    hasReplay: isNotNull(match.replay).mapWith(Boolean),
    node: match.node,
    address: node.address,
  }).from(match).leftJoin(node, eq(node.id, match.node)).where(eq(id, wanted));
  return found ?? refuse(404, "There is no such match. Check the invite.");
}

export async function replayOf(db: Database, wanted: string): Promise<string> {
  const [found] = await db.select({ replay: match.replay }).from(match).where(eq(id, wanted));
  return found?.replay ?? refuse(404, "There is no replay of this match.");
}

export function scoresOf(
  db: Database,
  wanted: string,
): Promise<{ player: string; name: string; score: number | null; won: boolean }[]> {
  return db.select({ player: user.id, name: user.name, score: member.score, won: member.won })
    .from(member).innerJoin(user, eq(user.id, member.userId))
    .where(and(eq(member.match, wanted), eq(member.played, true)))
    .orderBy(desc(member.won), desc(member.score), user.name);
}

/** Returns what the relay is to know an account by in this match. */
export async function enlist(
  db: Database,
  matchId: string,
  userId: string,
  now: number,
): Promise<string> {
  const [known] = await db.update(member).set({ invitedAt: now })
    .where(and(eq(member.match, matchId), eq(member.userId, userId))).returning();
  if (known) return known.identity;
  await db.insert(member).values({ match: matchId, identity: userId, userId, invitedAt: now })
    .onConflictDoNothing();
  return userId;
}

export function record(
  db: Database,
  matchId: string,
  { phase, members, result }: MatchState,
  seconds: number,
  replay: Replay | undefined,
): Promise<void> {
  const seated = members.filter(({ actor }) => actor !== null);
  const among = (ids: string[]): SQL =>
    and(eq(member.match, matchId), inArray(member.identity, ids))!;
  const players = seated.filter(({ connected }) => connected || phase !== "waiting").length;
  return db.transaction(async (tx) => {
    await tx.update(match)
      .set({ phase, players, seconds, replay: replay && JSON.stringify(replay) })
      .where(eq(id, matchId));
    if (seconds === 0) return;
    await tx.update(member).set({ played: true }).where(among(seated.map((it) => it.id)));
    const best = Math.max(...result?.scores.map(({ score }) => score) ?? []);
    for (const { id, score } of result?.scores ?? []) {
      const won = result!.outcome === "won" && score === best;
      await tx.update(member).set({ score, won }).where(among([id]));
    }
  });
}
