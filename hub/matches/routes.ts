import { and, eq } from "drizzle-orm";
import { type Context, Hono } from "hono";
import { sign, verify } from "hono/jwt";
import { z } from "zod";
import { signedIn, signedInOrGuest } from "../accounts/identity.ts";
import { match } from "../db/schema.ts";
import { originOf } from "../http/guards.ts";
import { bodyOf, NAME, refuse } from "../http/input.ts";
import type { Hub } from "../hub.ts";
import type { Identity } from "../relay/mod.ts";
import type { Lobbies } from "./lobbies.ts";
import { isOpen } from "./nodes.ts";
import {
  enlist,
  findMatch,
  IS_WATCHABLE,
  listMatches,
  type Lobby,
  replayOf,
  scoresOf,
  seenBy,
} from "./records.ts";

const SEATS = z.int().min(1).optional();
const OVER = "This match is over.";

export function matchRoutes(hub: Hub, lobbies: Lobbies): Hono {
  const app = new Hono();
  const { db, games } = hub;
  /** Not the key that signs sessions, so that neither can pass for the other. */
  const ticketKey = `tickets ${hub.secret}`;

  const inviteTo = (c: Context, id: string): string => `${originOf(hub, c)}/join/${id}`;
  const shown = (c: Context, lobby: Lobby): object => ({ ...lobby, invite: inviteTo(c, lobby.id) });

  async function describe(c: Context, id: string): Promise<object> {
    const { isOpen, node: _node, address: _address, ...lobby } = await findMatch(hub, id);
    const phase = isOpen ? lobby.phase : "over";
    return { ...shown(c, { ...lobby, phase }), scores: await scoresOf(db, id) };
  }

  for (
    const [path, filter] of [["lobbies", () => isOpen(hub)], [
      "matches",
      () => IS_WATCHABLE,
    ]] as const
  ) {
    app.get(`/api/${path}`, async (c) => {
      const { game, mine } = c.req.query();
      const whose = seenBy(db, mine === undefined ? undefined : (await signedIn(hub, c)).id);
      const which = game ? eq(match.game, game) : undefined;
      return c.json((await listMatches(db, and(filter(), whose, which))).map((it) => shown(c, it)));
    });
  }

  app.post("/api/lobbies", async (c) => {
    const { game, public: isPublic, ...wish } = await bodyOf(c, {
      game: z.string(),
      public: z.boolean().default(false),
      title: NAME.optional(),
      seats: SEATS,
      seed: z.int().optional(),
      options: z.record(z.string(), z.unknown()).optional(),
    });
    const host = await signedIn(hub, c);
    await hub.rates.spend("lobbies", host.id);
    const kind = isPublic ? "public" : "private";
    return c.json(await describe(c, await lobbies.host(host, games.get(game), { ...wish, kind })));
  });

  app.post("/api/matchmaking", async (c) => {
    const { game, seats } = await bodyOf(c, { game: z.string(), seats: SEATS });
    const player = await signedIn(hub, c);
    await hub.rates.spend("lobbies", player.id);
    return c.json(await describe(c, await lobbies.matchmake(player, games.get(game), seats)));
  });

  app.get("/api/matches/:id", async (c) => c.json(await describe(c, c.req.param("id"))));

  app.get("/api/matches/:id/replay", async (c) => {
    const replay = await replayOf(db, c.req.param("id"));
    return c.body(replay, 200, { "content-type": "application/json" });
  });

  app.get("/join/:id", async (c) => {
    const { id, game, isOpen, hasReplay, seconds } = await findMatch(hub, c.req.param("id"));
    if (!isOpen && !hasReplay) {
      const why = seconds > 0
        ? "Its replay is no longer kept."
        : "It never began, so it has no replay.";
      refuse(410, `${OVER} ${why}`);
    }
    const invite = encodeURIComponent(`/join/${id}`);
    const asked = isOpen
      ? `match=${invite}${c.req.query("spectate") === undefined ? "" : "&spectate"}`
      : `replay=${encodeURIComponent(`/api/matches/${id}/replay`)}`;
    return c.redirect(`/play/${game}/#${asked}`);
  });

  app.post("/join/:id", async (c) => {
    const asked = await bodyOf(c, { name: NAME.nullish(), spectate: z.boolean().nullish() });
    const { id, game, isOpen, node, address } = await findMatch(hub, c.req.param("id"));
    if (!isOpen) refuse(410, OVER);
    const guest = await signedInOrGuest(hub, c, asked.name ?? undefined);
    const ticket = await sign({
      match: id,
      id: await enlist(db, id, guest.id, hub.now()),
      name: asked.name ?? guest.name,
      spectator: asked.spectate ?? false,
      exp: Math.floor(hub.now() / 1000) + hub.limits.ticketHours * 3600,
    }, ticketKey);
    const origin = node === hub.node && !hub.url ? originOf(hub, c) : address!;
    const socket = `${origin.replace(/^http/, "ws")}/sockets/${id}?ticket=${ticket}`;
    return c.json({ socket, game });
  });

  // The ticket is all that counts here, so a page from one process can reach a match on another.
  app.get("/sockets/:id", async (c) => {
    const ticket = await verify(c.req.query("ticket") ?? "", ticketKey, "HS256").catch(() => null);
    if (ticket?.match !== c.req.param("id")) {
      refuse(401, "This ticket is not valid for this match.");
    }
    const table = lobbies.tables.get(c.req.param("id")) ??
      refuse(410, "This match is over, or lives in another process.");
    if (c.req.header("upgrade")?.toLowerCase() !== "websocket") refuse(426, "Use a WebSocket.");
    const { socket, response } = Deno.upgradeWebSocket(c.req.raw);
    const { id, name, spectator } = ticket as unknown as Identity;
    table.match.attach(socket, { id, name, spectator });
    return response;
  });

  return app;
}
