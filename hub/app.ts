/** Every route, behind the guards. */
import { isAPIError } from "better-auth/api";
import { DrizzleQueryError, sql } from "drizzle-orm";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { InvalidInput } from "../engine/content/validate.ts";
import type { WorkerSite } from "../rpc/worker/site.ts";
import { accountRoutes } from "./accounts/routes.ts";
import { guard } from "./http/guards.ts";
import { atMost } from "./http/input.ts";
import { TooFast } from "./http/rates.ts";
import type { Hub } from "./hub.ts";
import type { Lobbies } from "./matches/lobbies.ts";
import { matchRoutes } from "./matches/routes.ts";
import { errorPage } from "./pages/frame.ts";
import { playRoutes } from "./pages/play.ts";
import { pageRoutes } from "./pages/routes.ts";
import type { Judge } from "./ranking/judge.ts";
import { rankingRoutes } from "./ranking/routes.ts";
import { saveRoutes } from "./saves/routes.ts";

interface Parts {
  lobbies: Lobbies;
  judge: Judge;
  site: WorkerSite;
  /** The names that the hub answers to, if they are known. */
  hostnames: string[] | undefined;
}

export function createApp(hub: Hub, { lobbies, judge, site, hostnames }: Parts): Hono {
  const app = new Hono();
  const { limits } = hub;

  // Before the guards, since a load balancer asks often and by any name.
  app.get("/health", async (c) => {
    const isUp = await hub.db.execute(sql`select 1`).then(() => true, () => false);
    if (!isUp) return c.json({ error: "The database cannot be reached." }, 503);
    return c.json({ status: "ok", matches: lobbies.tables.size });
  });

  const bodies = {
    save: atMost(limits.saveBytes, "A save"),
    replay: atMost(limits.replayBytes, "A replay"),
    other: atMost(limits.jsonBytes, "A request"),
  };
  app.use(guard(hub, hostnames), (c, next) => {
    const { path } = c.req;
    if (!path.startsWith("/sockets/")) {
      c.header("cache-control", "no-store");
      c.header("x-content-type-options", "nosniff");
      c.header("referrer-policy", "same-origin");
    }
    if (path.startsWith("/api/saves/")) return bodies.save(c, next);
    return bodies[path.startsWith("/api/runs/") ? "replay" : "other"](c, next);
  });

  app.get(
    "/api/games",
    (c) =>
      c.json(hub.games.all.map(({ id, title, description, seats, categories }) => (
        { id, title, description, seats, categories }
      ))),
  );
  app.route("/api", accountRoutes(hub));
  app.route("/api", saveRoutes(hub));
  app.route("/api", rankingRoutes(hub, judge));
  app.route("/", matchRoutes(hub, lobbies));
  app.route("/play", playRoutes(hub, site));
  app.route("/", pageRoutes(hub));

  app.notFound((c) => answer(c, 404, "There is nothing at this address."));
  app.onError((error, c) => {
    if (error instanceof TooFast) c.header("retry-after", String(error.seconds));
    if (error instanceof HTTPException) return answer(c, error.status, error.message);
    if (error instanceof InvalidInput) return answer(c, 400, error.message);
    if (isAPIError(error) && error.statusCode < 500) {
      return answer(c, error.statusCode as ContentfulStatusCode, `${error.message}.`);
    }
    hub.onError(error);
    return answer(c, 500, "The hub has failed at this. Try again soon.");
  });
  return app;
}

/** A failed query's own message holds its parameters: saves, tokens and hashes of passwords. */
export function withoutData(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? error.cause : error;
}

function answer(
  c: Context,
  status: ContentfulStatusCode,
  error: string,
): Response | Promise<Response> {
  const isPage = c.req.method === "GET" && c.req.header("accept")?.includes("text/html");
  return isPage ? errorPage(c, status, error) : c.json({ error }, status);
}
