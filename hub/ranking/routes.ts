import { randomInt } from "node:crypto";
import { and, desc, eq, sql } from "drizzle-orm";
import { Hono } from "hono";
import { z } from "zod";
import type { Placing } from "../../rpc/cloud/api.ts";
import { hold, signedIn, visitorOf } from "../accounts/identity.ts";
import { newId } from "../db/database.ts";
import { entry, run } from "../db/schema.ts";
import { addressOf } from "../http/guards.ts";
import { bodyOf, refuse, textOf } from "../http/input.ts";
import type { Hub } from "../hub.ts";
import { boardsOf, enter, on, standingOf, TOP } from "./boards.ts";
import type { Judge } from "./judge.ts";
import { statisticsOf } from "./statistics.ts";

/** So many that no two runs share one, and nobody can have played one beforehand. */
const SEEDS = 2 ** 48 - 1;
const MAX_RUNS_LISTED = 1000;
const ISSUED = { id: run.id, seed: run.seed, startedAt: run.startedAt };

export function rankingRoutes(hub: Hub, judge: Judge): Hono {
  const app = new Hono();
  const { db, games } = hub;

  app.post("/games/:game/runs", async (c) => {
    const [me, game] = [await signedIn(hub, c), games.get(c.req.param("game"))];
    if (game.categories.length === 0) refuse(404, `${game.title} has no leaderboards.`);
    const { digest = game.bundle.digest } = await bodyOf(c, { digest: z.string().optional() });
    if (digest !== game.bundle.digest) {
      refuse(
        409,
        `Your copy of ${game.title} differs from the hub's: in its version, content or mods.`,
      );
    }
    await hub.rates.spend("runs", me.id);
    const issued = { id: newId(), seed: randomInt(SEEDS), startedAt: hub.now() };
    await db.insert(run).values({ ...issued, userId: me.id, game: game.id });
    return c.json(issued);
  });

  app.get("/games/:game/runs", async (c) => {
    const [me, game] = [await signedIn(hub, c), games.get(c.req.param("game"))];
    return c.json(
      await db.select(ISSUED).from(run).where(and(eq(run.userId, me.id), eq(run.game, game.id)))
        .orderBy(desc(run.startedAt)).limit(MAX_RUNS_LISTED),
    );
  });

  app.post("/runs/:id/replay", async (c) => {
    const { id: userId } = await signedIn(hub, c);
    await hub.rates.spend("submissions", userId);
    const [issued] = await db.select().from(run).where(eq(run.id, c.req.param("id")));
    if (!issued) refuse(404, "This hub has issued no such run.");
    if (issued.userId !== userId) refuse(403, "This run was issued to another account.");
    const { id: game, parcel, categories } = games.get(issued.game);
    const text = await textOf(c);
    await hub.rates.spend("uploadedBytes", addressOf(hub, c), text.length);
    // Time spent in the queue is not time in which to have played.
    const date = hub.now();
    const elapsed = (date - issued.startedAt) / 1000;
    const verdict = await judge.hear(userId, { game, parcel, text, seed: issued.seed, elapsed });
    if ("refused" in verdict) {
      refuse(422, `The replay is refused. ${verdict.refused.slice(0, 1000)}`);
    }

    const { scores, seconds } = verdict;
    const note = verdict.note.toWellFormed().replace(/\p{Cc}/gu, " ");
    const placings = await db.transaction(async (tx) => {
      await hold(tx, userId);
      await tx.update(run).set({ seconds: sql`greatest(${run.seconds}, ${seconds})` })
        .where(eq(run.id, issued.id));
      const placings: Placing[] = [];
      for (const { id: category, label, best } of categories) {
        if (!Object.hasOwn(scores, category)) continue;
        const score = scores[category];
        const figures = { score, merit: best === "highest" ? score : -score, note, seconds, date };
        const isBest = await enter(tx, { userId, game, category, ...figures, replay: text });
        const { rank } = (await standingOf(tx, game, category, userId))!;
        placings.push({ category, label, score, isBest, rank });
      }
      return placings;
    });
    return c.json(placings);
  });

  app.get("/games/:game/boards", async (c) => {
    const top = Number(c.req.query("top") ?? TOP);
    if (!Number.isInteger(top) || top < 1 || top > TOP) refuse(400, `top: expected 1 to ${TOP}.`);
    const asker = await visitorOf(hub, c);
    return c.json(await boardsOf(db, games.get(c.req.param("game")), top, asker?.id));
  });

  app.get("/games/:game/boards/:category/:player/replay", async (c) => {
    const { game, category, player } = c.req.param();
    const [found] = await db.select({ replay: entry.replay }).from(entry)
      .where(on(game, category, player));
    if (!found) refuse(404, "That player has no place on this board.");
    if (found.replay === null) refuse(410, `Only the replays of the first ${TOP} are kept.`);
    return c.body(found.replay, 200, { "content-type": "application/json" });
  });

  app.get("/players/:id", async (c) => c.json(await statisticsOf(hub, c.req.param("id"))));

  return app;
}
