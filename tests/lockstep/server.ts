/** The least that hosts matches: invites, sockets and the Worker's page, on a port of 127.0.0.1. */
import { getMimeType } from "hono/utils/mime";
import { Match } from "../../hub/relay/mod.ts";
import { KITS } from "../../kits/mod.ts";
import { createEngine } from "../../mod.ts";
import { fingerprintOf } from "../../rpc/lockstep/fingerprint.ts";
import { parcelOf } from "../../rpc/worker/parcel.ts";
import { WORKER_PAGE_HEADERS } from "../../rpc/worker/site.ts";
import { builtIn } from "../support/games.ts";

/** A player's name is their id, and "Ann" is the host. */
export async function serveMatch(name, site = {}) {
  const game = builtIn(name);
  const engine = await createEngine({ game });
  const fingerprint = fingerprintOf(engine.bundle);
  const match = new Match({ fingerprint, start: { seed: 1, options: {} }, host: "Ann" });
  const files = { ...site, "game.json": JSON.stringify(parcelOf({ game, kits: KITS })) };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === "/invite") {
      const guest = new URLSearchParams(await request.json());
      return Response.json({ socket: `/socket?${guest}`, game: name });
    }
    if (pathname === "/socket") {
      const { socket, response } = Deno.upgradeWebSocket(request);
      const id = searchParams.get("name");
      match.attach(socket, { id, name: id, spectator: searchParams.get("spectate") === "true" });
      return response;
    }
    if (pathname === "/replay") return Response.json(match.replay());
    const file = pathname.replace("/game/", "") || "index.html";
    if (!files[file]) return Response.json({ error: "There is no such match." }, { status: 404 });
    const headers = { ...WORKER_PAGE_HEADERS, "content-type": getMimeType(file) };
    return new Response(files[file], { headers });
  });
  return {
    match,
    engine,
    origin: `http://127.0.0.1:${server.addr.port}`,
    async [Symbol.asyncDispose]() {
      match.close();
      await server.shutdown();
    },
  };
}

if (import.meta.main) {
  await using server = await serveMatch(Deno.args[0]);
  console.log(`${server.origin}/invite`);
  for await (const _ of Deno.stdin.readable);
}
