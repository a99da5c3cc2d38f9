/** HTTP and WebSocket on loopback, and the viewer's files. */
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getMimeType } from "hono/utils/mime";
import type { Access } from "../access.ts";
import { errorText, readMessage, TOO_LARGE } from "../envelope.ts";
import type { Host } from "../host.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import { Session } from "../session.ts";
import type { Tokens } from "./tokens.ts";
import { serveSocket } from "./websocket.ts";

/** The viewer's files, by name. */
export type Site = Record<"index.html" | "style.css" | "main.js", string>;

type Env = { Variables: { access: Access } };

const JSON_TYPE = { "content-type": "application/json" };
const PAGE_HEADERS = {
  "content-security-policy":
    "default-src 'self'; img-src 'self' data: blob:; worker-src 'self' blob:",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-cache",
};

/** Returns the port, which the system chooses if `port` is 0. */
export function listen(host: Host, tokens: Tokens, site: Site, port: number): number {
  const app = new Hono<Env>();
  const posts = new Map<Access, Set<Session>>();

  // Host stops DNS rebinding; Origin stops any other page in the user's browser.
  app.use(async (c, next) => {
    const own = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${port}`));
    const [name, origin] = [c.req.header("host")?.toLowerCase(), c.req.header("origin")];
    if (!own.some((url) => url.host === name)) return c.text("Unexpected Host.\n", 403);
    if (origin !== undefined && !own.some((url) => url.origin === origin)) {
      return c.text("Unexpected Origin.\n", 403);
    }
    await next();
  });

  app.use("/rpc", async (c, next) => {
    // A browser cannot put a header on a WebSocket's handshake.
    const token = c.req.header("authorization")?.match(/^Bearer +(\S+)$/i)?.[1] ??
      (c.req.method === "GET" ? c.req.query("token") : undefined);
    const access = tokens.accessFor(token ?? "");
    if (!access) return c.text("A valid token is needed.\n", 401, { "www-authenticate": "Bearer" });
    c.set("access", access);
    await next();
  });

  const limit = bodyLimit({
    maxSize: MAX_MESSAGE_BYTES,
    onError: (c) => c.body(errorText("null", TOO_LARGE), 413, JSON_TYPE),
  });
  app.post("/rpc", limit, (c) => {
    const access = c.get("access");
    if (!posts.has(access)) posts.set(access, new Set());
    return answerPost(host, c, posts.get(access)!);
  });

  app.all("/rpc", (c) => {
    if (c.req.header("upgrade")?.toLowerCase() !== "websocket") {
      return c.text("Use POST or a WebSocket.\n", 405, { allow: "POST" });
    }
    // A script that is busy for minutes answers no pings, and on loopback a dead peer is noticed.
    const { socket, response } = Deno.upgradeWebSocket(c.req.raw, { idleTimeout: 0 });
    serveSocket(host, c.get("access"), socket);
    return response;
  });

  for (const [name, text] of Object.entries(site)) {
    const headers = { ...PAGE_HEADERS, "content-type": getMimeType(name)! };
    app.get(name === "index.html" ? "/" : `/${name}`, (c) => c.body(text, 200, headers));
  }

  // Methods' errors are answered in JSON-RPC, so what is left is a broken handshake or body.
  app.onError((error, c) => c.text(`${error.message}\n`, 400));
  port = Deno.serve({ hostname: "127.0.0.1", port, onListen() {} }, app.fetch).addr.port;
  return port;
}

async function answerPost(host: Host, c: Context<Env>, siblings: Set<Session>): Promise<Response> {
  const message = readMessage(new Uint8Array(await c.req.arrayBuffer()));
  let reply: string | undefined;
  const session = new Session(host, c.get("access"), { send: (text) => reply = text }, siblings);
  session.receive(message);
  if (session.busy) {
    siblings.add(session);
    const { signal } = c.req.raw;
    if (signal.aborted) session.close();
    signal.addEventListener("abort", () => session.close());
    await session.busy;
    siblings.delete(session);
  }
  return reply === undefined ? c.body(null, 204) : c.body(reply, 200, JSON_TYPE);
}
