import { type Context, Hono } from "hono";
import type { Account } from "../../rpc/cloud/api.ts";
import { visitorOf } from "../accounts/identity.ts";
import { originOf } from "../http/guards.ts";
import type { Hub } from "../hub.ts";
import { statisticsOf } from "../ranking/statistics.ts";
import { accountPage } from "./account.ts";
import { type Html, page } from "./frame.ts";
import { gamesPage } from "./games.ts";
import { lobbiesPage } from "./lobbies.ts";
import { leaderboardsPage, statisticsPage } from "./rankings.ts";
import script from "./script.js" with { type: "text" };
import style from "./style.css" with { type: "text" };

export function pageRoutes(hub: Hub): Hono {
  const app = new Hono();
  function show(
    path: string,
    title: string,
    body: (me: Account | undefined, c: Context) => Html | Promise<Html>,
  ): void {
    app.get(path, async (c) => {
      const me = await visitorOf(hub, c);
      return page(c, { title, me }, await body(me, c));
    });
  }
  show("/", "Games", () => gamesPage(hub.games.all));
  show("/lobbies", "Lobbies", (me) => lobbiesPage(hub, me));
  show("/leaderboards", "Leaderboards", (me) => leaderboardsPage(hub, me));
  show("/account", "Account", (me, c) => accountPage(hub, me, originOf(hub, c)));
  app.get("/players/:id", async (c) => {
    const player = await statisticsOf(hub, c.req.param("id"));
    return page(
      c,
      { title: player.name, me: await visitorOf(hub, c) },
      statisticsPage(hub, player),
    );
  });
  app.get("/hub.css", (c) => c.body(style, 200, { "content-type": "text/css; charset=utf-8" }));
  app.get("/hub.js", (c) => c.body(script, 200, { "content-type": "text/javascript" }));
  return app;
}
