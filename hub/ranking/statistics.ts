import { and, count, eq, sql, sum } from "drizzle-orm";
import type { Standing } from "../../rpc/cloud/api.ts";
import type { Category } from "../../rpc/cloud/categories.ts";
import { match, member, run, user } from "../db/schema.ts";
import { refuse } from "../http/input.ts";
import type { Hub } from "../hub.ts";
import { standingOf } from "./boards.ts";

export interface GameStatistics {
  game: string;
  matches: number;
  wins: number;
  runs: number;
  verifiedRuns: number;
  /** Of game time, in matches and verified runs. */
  seconds: number;
  bests: (Category & Standing)[];
}

export interface Statistics {
  id: string;
  name: string;
  since: number;
  games: GameStatistics[];
}

/** Anyone may see these. They are added up from the records, so they cannot drift from them. */
export async function statisticsOf({ db, games }: Hub, id: string): Promise<Statistics> {
  const [player] = await db.select().from(user).where(eq(user.id, id));
  if (!player) refuse(404, "There is no such player.");
  const played = await db.select({
    game: match.game,
    matches: count(),
    wins: count(sql`nullif(${member.won}, false)`),
    seconds: sum(match.seconds).mapWith(Number),
  }).from(member).innerJoin(match, eq(match.id, member.match))
    .where(and(eq(member.userId, id), eq(member.played, true))).groupBy(match.game);
  const ranked = await db.select({
    game: run.game,
    runs: count(),
    verified: count(run.seconds),
    seconds: sum(run.seconds).mapWith(Number),
  }).from(run).where(eq(run.userId, id)).groupBy(run.game);

  const rows: GameStatistics[] = [];
  for (const { id: game, categories } of games.all) {
    const together = played.find((it) => it.game === game);
    const alone = ranked.find((it) => it.game === game);
    if (!together && !alone) continue;
    const bests = [];
    for (const category of categories) {
      const standing = await standingOf(db, game, category.id, id);
      if (standing) bests.push({ ...category, ...standing });
    }
    rows.push({
      game,
      matches: together?.matches ?? 0,
      wins: together?.wins ?? 0,
      runs: alone?.runs ?? 0,
      verifiedRuns: alone?.verified ?? 0,
      seconds: (together?.seconds ?? 0) + (alone?.seconds ?? 0),
      bests,
    });
  }
  return { id, name: player.name, since: player.createdAt.getTime(), games: rows };
}
