/** On loopback: JSON-RPC over HTTP and WebSocket, MCP, plain HTTP, and the viewer's files. */
import { type Context, Hono, type Next } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getMimeType } from "hono/utils/mime";
import type { Access } from "../access.ts";
import { errorText, readMessage, TOO_LARGE } from "../envelope.ts";
import { errorObjectOf } from "../errors.ts";
import type { Host } from "../host.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import type { AgentSessions } from "../mcp/http.ts";
import type { AgentSettings } from "../mcp/settings.ts";
import { Session } from "../session.ts";
import { type Env, plainRoutes } from "./plain.ts";
import type { Tokens } from "./tokens.ts";
import { serveSocket } from "./websocket.ts";

/** The viewer's files, by name. */
export type Site = Record<"index.html" | "style.css" | "main.js", string> & {
  "strudel.html"?: string;
};

const JSON_TYPE = { "content-type": "application/json" };
const PAGE_HEADERS = {
  "content-security-policy":
    "default-src 'self'; img-src 'self' data: blob:; worker-src 'self' blob:",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-cache",
};

/** An add-on's page brings its own policy, to which this adds the loss of the server's origin. */
const ADD_ON_HEADERS = { "content-security-policy": "sandbox allow-scripts" };

/** Returns the port, which the system chooses if `port` is 0. */
export function listen(
  host: Host,
  tokens: Tokens,
  site: Site,
  port: number,
  agents: AgentSettings,
): number {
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

  async function authorize(c: Context<Env>, next: Next): Promise<Response | void> {
    // A browser cannot put a header on a WebSocket's handshake, an image or an EventSource.
    const token = c.req.header("authorization")?.match(/^Bearer +(\S+)$/i)?.[1] ??
      (c.req.method === "GET" ? c.req.query("token") : undefined);
    const access = tokens.accessFor(token ?? "");
    if (!access) return c.text("A valid token is needed.\n", 401, { "www-authenticate": "Bearer" });
    c.set("access", access);
    await next();
  }
  for (const path of ["/rpc", "/mcp", "/api/*"]) app.use(path, authorize);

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

  let sessions: Promise<AgentSessions> | undefined;
  app.all("/mcp", limit, async (c) => {
    try {
      c.get("access").rate?.spend();
    } catch (error) {
      return c.body(errorText("null", errorObjectOf(error)), 429, JSON_TYPE);
    }
    sessions ??= import("../mcp/http.ts").then((it) => new it.AgentSessions(host, agents));
    return (await sessions).answer(c.get("access"), c.req.raw);
  });

  app.use("/api/*", limit, (c, next) => {
    c.header("cache-control", "no-store, no-transform");
    c.header("x-content-type-options", "nosniff");
    return next();
  });
  app.route("/api", plainRoutes(host));

  for (const [name, text] of Object.entries(site)) {
    const headers = {
      ...PAGE_HEADERS,
      ...name === "strudel.html" && ADD_ON_HEADERS,
      "content-type": getMimeType(name)!,
    };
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
