/** Leaderboards: each account's best in each of a game's categories. */
import { and, desc, eq, gt, isNotNull, lt, type SQL } from "drizzle-orm";
import type { Board, Standing } from "../../rpc/cloud/api.ts";
import type { Database } from "../db/database.ts";
import { entry, user } from "../db/schema.ts";
import type { Game } from "../games.ts";

/** The most entries that a board shows. */
export const TOP = 100;

const { score, merit, note, seconds, date } = entry;
const hasReplay = isNotNull(entry.replay).mapWith(Boolean);
const SHOWN = { player: user.id, name: user.name, score, merit, note, seconds, date, hasReplay };

export function on(game: string, category: string, userId?: string): SQL {
  const whose = userId === undefined ? undefined : eq(entry.userId, userId);
  return and(eq(entry.game, game), eq(entry.category, category), whose)!;
}

/** Says whether it is better than what the account had, which it then replaces. */
export async function enter(db: Database, row: typeof entry.$inferInsert): Promise<boolean> {
  const kept = await db.insert(entry).values(row).onConflictDoUpdate({
    target: [entry.userId, entry.game, entry.category],
    set: row,
    setWhere: lt(merit, row.merit),
  }).returning({ date });
  return kept.length > 0;
}

/** Equal scores share a rank. */
export async function standingOf(
  db: Database,
  game: string,
  category: string,
  userId: string,
): Promise<Standing | undefined> {
  const [found] = await db.select(SHOWN).from(entry).innerJoin(user, eq(user.id, entry.userId))
    .where(on(game, category, userId));
  if (!found) return undefined;
  const { merit: own, ...shown } = found;
  return { ...shown, rank: 1 + await db.$count(entry, and(on(game, category), gt(merit, own))) };
}

export function boardsOf(db: Database, game: Game, top: number, asker?: string): Promise<Board[]> {
  return Promise.all(game.categories.map(async (category) => {
    const rows = await db.select(SHOWN).from(entry).innerJoin(user, eq(user.id, entry.userId))
      .where(on(game.id, category.id)).orderBy(desc(merit), date).limit(top);
    const entries = rows.map(({ merit, ...shown }) => ({
      ...shown,
      rank: 1 + rows.findIndex((other) => other.merit === merit),
    }));
    const own = asker && !entries.some(({ player }) => player === asker) &&
      await standingOf(db, game.id, category.id, asker);
    return { ...category, entries: own ? [...entries, own] : entries };
  }));
}
