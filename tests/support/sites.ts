/** Packed sites, and a file server that knows nothing about them. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { deliver, writeFiles } from "../../cli/pack/delivery.ts";
import { gatherGame } from "../../cli/pack/gather.ts";
import { webSite } from "../../cli/pack/web.ts";
import { KITS } from "../../kits/mod.ts";
import { createEngine } from "../../mod.ts";

/** What `pack --web` does, with a page that has been built already. Gives the game's engine. */
export async function packWeb(page, game, path, options = {}) {
  const engine = await createEngine({ game, ...options });
  const files = webSite(await gatherGame({ game, kits: KITS, ...options }, engine), page);
  await deliver({ name: "site", path }, "web", (stage) => writeFiles(stage, files));
  return engine;
}

/** It sends a type with each file and no other header. `onPost` hears what a page posts. */
export function serveFolder(root, onPost) {
  const site = { asked: [], isDown: false };
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    if (request.method === "POST") return onPost(await request.json()), new Response();
    const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
    if (site.isDown) return new Response(null, { status: 502 });
    site.asked.push(path);
    if (!existsSync(join(root, path))) return new Response(null, { status: 404 });
    const headers = { "content-type": getMimeType(path) ?? "application/octet-stream" };
    return new Response(Deno.readFileSync(join(root, path)), { headers });
  });
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.addr.port}`,
    [Symbol.asyncDispose]: () => void server.shutdown(),
  });
}

/** Plays by a fixed rule that tries many things. */
export function playSome(world, turns) {
  for (let i = 0; i < turns; i++) {
    const actions = world.actions();
    if (actions.length > 0) {
      const { method, params } = actions[i * 7 % actions.length];
      world.call(method, params);
    }
    world.step(9);
  }
  return world;
}

/** Runs in a page: the hash that the site's own Worker comes to on the `replay.json` beside it. */
export async function hashAt(folder) {
  const base = new URL(folder, location.href);
  const html = new DOMParser().parseFromString(await (await fetch(base)).text(), "text/html");
  const file = (role) => new URL(html.querySelector(`[rel=${role}]`).getAttribute("href"), base);
  const replay = new URL("replay.json", base).href;
  const { tick } = await (await fetch(replay)).json();
  const worker = new Worker(file("engine"), { type: "module" });
  const send = (id, method, params) =>
    worker.postMessage({ text: JSON.stringify({ jsonrpc: "2.0", id, method, params }) });
  worker.postMessage({ open: { mode: "replay", parcel: file("game").href, replay } });
  return await new Promise((resolve) => {
    worker.onerror = ({ message }) => resolve(`error: ${message}`);
    worker.onmessage = ({ data }) => {
      if (data.failure) return resolve(data.failure);
      if (data.ready) {
        return worker.postMessage({ connect: true }), send(1, "replay.seek", { tick });
      }
      const { id, result, error } = JSON.parse(data.text);
      if (error || id === 3) resolve(error?.message ?? result);
      else if (id === 2 && result.tick === tick) send(3, "world.hash");
      else send(2, "world.status");
    };
  }).finally(() => worker.terminate());
}
