/** A real hub in this process, on PGlite or, under `deno task test:postgres`, on PostgreSQL. */
import { deepEqual, equal } from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { startHub } from "../../hub/mod.ts";
import { KITS } from "../../kits/mod.ts";
import { readFolder } from "../../mod.ts";
import { parcelOf } from "../../rpc/worker/parcel.ts";
import { Process, ROOT, scratch } from "../cli/process.ts";

/** Never `DATABASE_URL`, which may be someone's real database. */
const POSTGRES = Deno.env.get("TICKWRIGHT_TEST_POSTGRES");

/**
 * PGlite's first start takes many seconds, so tests copy what one left behind. That one is a real
 * `tickwright hub` with no set-up, made again whenever the database's code changes.
 */
async function template() {
  const code = readFolder(join(ROOT, "hub/db"));
  const hash = createHash("sha256").update(config.imports["@electric-sql/pglite"]);
  for (const path of code.paths) hash.update(code.read(path));
  const kept = join(ROOT, "dist", `hub-template-${hash.digest("hex").slice(0, 12)}`);
  if (existsSync(kept)) return kept;
  const data = `${kept}-${crypto.randomUUID()}`;
  const hub = new Process(["hub", "gems", "--port=0", "--database-dir", data], {
    env: { DATABASE_URL: "" },
  });
  await hub.line();
  equal((await hub.end("SIGTERM")).code, 0);
  // Another test may have got there first.
  await Deno.rename(data, kept).catch(() => Deno.remove(data, { recursive: true }));
  return kept;
}

/** An empty database: `{ folder }` or `{ url }`, and the flags and variables that name it. */
export async function newDatabase() {
  if (!POSTGRES) {
    const folder = scratch();
    cpSync(await template(), folder.path, { recursive: true });
    const launch = { flags: ["--database-dir", folder.path], env: { DATABASE_URL: "" } };
    return { ...folder, ...launch, place: { folder: folder.path } };
  }
  const name = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  const client = new (await import("pg")).default.Client(POSTGRES);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  const url = new URL(name, POSTGRES).href;
  return { place: { url }, flags: [], env: { DATABASE_URL: url }, [Symbol.dispose]() {} };
}

/**
 * `games` are folders. For a browser, give `site: await buildWorkerSite()`. `clock.ahead` moves the
 * hub's time, in milliseconds. Disposing of it fails if the hub met an error of its own.
 */
export async function testHub(games, options = {}) {
  const stack = new AsyncDisposableStack();
  const [errors, clock] = [[], { ahead: 0 }];
  stack.defer(() => deepEqual(errors, []));
  const running = stack.use(
    await startHub({
      database: options.database ?? stack.use(await newDatabase()).place,
      games: games.map((game) => parcelOf({ game, kits: KITS })),
      site: { "index.html": "<p>The game's page</p>" },
      port: 0,
      now: () => Date.now() + clock.ahead,
      onError: (error) => errors.push(error),
      ...options,
    }),
  );
  return {
    ...running,
    ...clientsOf(running.address),
    errors,
    clock,
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

export function clientsOf(address) {
  /** `ask("POST /api/lobbies", body)` gives the answer as it is. `get` throws unless it is a success. */
  function as(token) {
    async function ask(route, sent, headers = {}) {
      const [method, path] = route.split(" ");
      const response = await fetch(new URL(path, address), {
        method,
        redirect: "manual",
        headers: { ...token && { authorization: `Bearer ${token}` }, ...headers },
        body: typeof sent === "string" || sent instanceof Uint8Array ? sent : JSON.stringify(sent),
      });
      const text = await response.text();
      const isJson = response.headers.get("content-type")?.includes("json");
      return {
        status: response.status,
        headers: response.headers,
        body: isJson ? JSON.parse(text) : text,
      };
    }
    async function get(...request) {
      const { status, body } = await ask(...request);
      if (status >= 300) throw new Error(`${request[0]}: ${status} ${body.error}`);
      return body;
    }
    return { token, ask, get };
  }
  async function guest(name) {
    const account = await as().get("POST /api/account", { name });
    return { ...account, ...as(account.token) };
  }
  return { as, guest, nobody: as() };
}
