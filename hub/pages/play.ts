/** The page that runs a game in a Worker, in a folder for each game. */
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { WORKER_PAGE_HEADERS, type WorkerSite } from "../../rpc/worker/site.ts";
import type { Hub } from "../hub.ts";

interface File {
  plain: Uint8Array<ArrayBuffer>;
  packed: Uint8Array<ArrayBuffer>;
  headers: Record<string, string>;
}

/** Packed once, at the start, since the thread that would do it later relays matches. */
function prepare(name: string, content: string | Uint8Array): [string, File] {
  const plain = typeof content === "string" ? new TextEncoder().encode(content) : content.slice();
  const headers = {
    ...WORKER_PAGE_HEADERS,
    "content-type": getMimeType(name)!,
    "x-frame-options": "DENY",
    etag: `W/"${createHash("sha256").update(plain).digest("hex").slice(0, 32)}"`,
    vary: "accept-encoding",
  };
  return [name, { plain, packed: new Uint8Array(gzipSync(plain)), headers }];
}

export function playRoutes({ games }: Hub, site: WorkerSite): Hono {
  const page = site["index.html"].replace("</head>", '<link rel="home" href="/"></head>');
  const shared = Object.entries({ ...site, "index.html": page }).map(([name, text]) =>
    prepare(name, text)
  );
  const folders = new Map(games.all.map(({ id, parcel, picture }) => [
    id,
    new Map([
      ...shared,
      prepare("game.json", JSON.stringify({ ...parcel, hub: true })),
      ...picture ? [prepare("picture.png", picture)] : [],
    ]),
  ]));
  const app = new Hono();
  app.get("/:game", (c) => c.redirect(`/play/${games.get(c.req.param("game")).id}/`));
  app.on("GET", ["/:game/", "/:game/:file"], etag(), (c) => {
    const { id } = games.get(c.req.param("game")!);
    const file = folders.get(id)!.get(c.req.param("file") ?? "index.html");
    if (!file) return c.notFound();
    if (!c.req.header("accept-encoding")?.includes("gzip")) {
      return c.body(file.plain, 200, file.headers);
    }
    return c.body(file.packed, 200, { ...file.headers, "content-encoding": "gzip" });
  });
  return app;
}
