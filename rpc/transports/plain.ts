/** Plain HTTP under `/api`: the method table with no envelope, for curl and its like. */
import { type Context, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { type Access, mayCall } from "../access.ts";
import { Backlog } from "../backlog.ts";
import { Caller, CallError } from "../caller.ts";
import { CODES, errorObjectOf } from "../errors.ts";
import { shownMethods } from "../hiding.ts";
import type { Host } from "../host.ts";
import type { Method } from "../method.ts";
import { contentInBody, paramsInBody, paramsInQuery } from "./bodies.ts";
import { eventStream } from "./events.ts";

export type Env = { Variables: { access: Access } };

const STATUS: Record<number, ContentfulStatusCode> = {
  [CODES.parse]: 400,
  [CODES.invalidRequest]: 413,
  [CODES.invalidParams]: 400,
  [CODES.forbidden]: 403,
  [CODES.unknownMethod]: 404,
  [CODES.refusal]: 409,
  [CODES.busy]: 429,
};

export function plainRoutes(host: Host): Hono<Env> {
  const app = new Hono<Env>();

  function methodOf(c: Context<Env>, name: string, id = c.req.query("world")): Method | undefined {
    const { worlds } = host;
    const access = c.get("access");
    const isOpen = access.role === "author" && worlds.has(id!);
    return shownMethods(host, access, isOpen ? worlds.get(id!).world : worlds.main).get(name);
  }

  /** With the params in the address, and then those given. */
  function call<T>(c: Context<Env>, name: string, given: object = {}): Promise<T> {
    const { token: _, ...query } = c.req.query();
    const params = { ...paramsInQuery(query, methodOf(c, name)?.params), ...given };
    return new Caller(host, c.get("access"), c.req.raw.signal).call<T>(name, params);
  }

  async function post(c: Context<Env>, name: string, given: object): Promise<Response> {
    const { world: id = c.req.query("world") } = given as { world?: string };
    const world = host.worlds.has(id!) ? host.worlds.get(id!).world : host.worlds.main;
    const backlog = new Backlog();
    // A step's events are its result, and those of other calls come before they first pause.
    const unsubscribe = world.subscribe((events) => name === "world.step" || backlog.add(events));
    const answer = call(c, name, given);
    unsubscribe();
    return json(c, { result: await answer, ...backlog.take() });
  }

  app.get("/state", async (c) => {
    const { plugins } = await call<{ plugins: string[] }>(c, "world.outline");
    // Begun together, these see one and the same tick.
    const [status, actions, ...states] = await Promise.all([
      call<object>(c, "world.status"),
      call(c, "world.actions"),
      ...plugins.map((plugin) => call(c, "world.state", { plugin })),
    ]);
    const state = Object.fromEntries(plugins.map((id, i) => [id, states[i]]));
    return json(c, { ...status, actions, state });
  });
  app.get("/state/:plugin", async (c) => json(c, await call(c, "world.state", c.req.param())));

  app.get("/frame.png", async (c) => {
    const { base64 } = await call<{ base64: string }>(c, "render.frame");
    return c.body(Uint8Array.fromBase64(base64), 200, { "content-type": "image/png" });
  });
  app.get("/frame.txt", async (c) => c.text(`${await call(c, "render.text")}\n`));

  app.get("/events", (c) => {
    const { world, actor, language } = c.req.query();
    const headers = { "content-type": "text/event-stream" };
    // Nobody would read or cancel the body of a HEAD.
    if (c.req.raw.method === "HEAD") return c.body(null, 200, headers);
    return c.body(eventStream(host, c.get("access"), { world, actor, language }), 200, headers);
  });

  app.get("/content/:kind?", async (c) => json(c, await call(c, "content.list", c.req.param())));
  app.get("/content/:kind/:id", async (c) => json(c, await call(c, "content.get", c.req.param())));
  app.post(
    "/content",
    async (c) => post(c, "content.edit", { put: contentInBody(await bodyOf(c)) }),
  );
  app.on(["POST", "PUT"], "/content/:kind/:id", async (c) => {
    const value = contentInBody(await bodyOf(c));
    return post(c, "content.put", { ...c.req.param(), value });
  });

  app.get("/call/:method", async (c) => {
    const name = c.req.param("method");
    const method = methodOf(c, name);
    if (method?.kind === "command" && mayCall(c.get("access"), method)) {
      return wrongVerb(c, `${name} is a command. Use POST.`, ["POST"]);
    }
    return json(c, await call(c, name));
  });
  app.post(
    "/call/:method",
    async (c) => post(c, c.req.param("method"), paramsInBody(await bodyOf(c))),
  );

  app.all("*", (c) => {
    const path = c.req.path.replace(/^\/api/, "");
    const verbs = ["GET", "POST", "PUT"].filter((verb) =>
      app.router.match(verb, path)[0].length > 1
    );
    if (verbs.length > 0) return wrongVerb(c, `Use ${verbs.join(" or ")}.`, verbs);
    const message =
      "No such route. There are state, frame.png, frame.txt, events, content and call.";
    return json(c, { error: { code: CODES.unknownMethod, message } }, 404);
  });

  app.onError((thrown, c) => {
    const error = thrown instanceof CallError ? thrown.error : errorObjectOf(thrown);
    return json(c, { error }, STATUS[error.code] ?? 500);
  });
  return app;
}

async function bodyOf(c: Context<Env>): Promise<Uint8Array> {
  return new Uint8Array(await c.req.arrayBuffer());
}

function wrongVerb(c: Context<Env>, message: string, verbs: string[]): Response {
  c.header("allow", verbs.join(", "));
  return json(c, { error: { code: CODES.invalidRequest, message } }, 405);
}

function json(c: Context<Env>, value: unknown, status: ContentfulStatusCode = 200): Response {
  return c.body(`${JSON.stringify(value)}\n`, status, { "content-type": "application/json" });
}
