/** The optional server: lobbies, accounts, cloud saves and leaderboards. */
import type { Parcel } from "../rpc/worker/parcel.ts";
import type { WorkerSite } from "../rpc/worker/site.ts";
import { createAuth } from "./accounts/auth.ts";
import { secretOf } from "./accounts/secret.ts";
import { createApp, withoutData } from "./app.ts";
import { connect, newId, type Place } from "./db/database.ts";
import { Games } from "./games.ts";
import { type RateName, Rates } from "./http/rates.ts";
import { serve } from "./http/server.ts";
import type { Hub } from "./hub.ts";
import { LIMITS, type Limits, type Rate } from "./limits.ts";
import { Lobbies } from "./matches/lobbies.ts";
import { enrol, heartbeat, HEARTBEAT_MS, withdraw } from "./matches/nodes.ts";
import { Judge } from "./ranking/judge.ts";
import { sweep, SWEEP_MS } from "./sweep.ts";

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

export interface HubOptions {
  database: Place;
  games: Parcel[];
  site: WorkerSite;
  hostname?: string;
  /** 0 for any free one. */
  port: number;
  /** The origin that players use. */
  url?: string;
  /** The origin that reaches this process and no other, where several share `url`. */
  nodeUrl?: string;
  proxies?: number;
  secret?: string;
  limits?: Partial<Limits>;
  rates?: Partial<Record<RateName, Rate>>;
  now?(): number;
  onError(error: unknown): void;
}

export interface RunningHub extends AsyncDisposable {
  /** Where it listens. */
  address: string;
  hub: Hub;
}

/** Disposing of the result answers the requests under way and keeps every match's replay. */
export async function startHub(options: HubOptions): Promise<RunningHub> {
  const { hostname = "127.0.0.1", url, nodeUrl = url, proxies = 0, now = Date.now } = options;
  const onError = (error: unknown): void => options.onError(withoutData(error));
  const limits = { ...LIMITS, ...options.limits };
  const games = await Games.load(options.games);
  await using stack = new AsyncDisposableStack();
  const { db, tidy } = stack.adopt(await connect(options.database, onError), (it) => it.close());
  const secret = await secretOf(db, options.secret);
  const auth = createAuth(db, { secret, url, sessionDays: limits.sessionDays });
  const [node, rates] = [newId(), new Rates(options.rates)];
  const hub: Hub = { db, games, auth, secret, node, url, proxies, limits, rates, now, onError };

  const [lobbies, judge] = [new Lobbies(hub), new Judge(limits)];
  const names = [url, nodeUrl].flatMap((origin) => origin ? new URL(origin).hostname : []);
  const host = hostname.includes(":") ? `[${hostname}]` : hostname;
  const hostnames = url || LOOPBACK.includes(host) ? [...LOOPBACK, ...names] : undefined;
  const app = createApp(hub, { lobbies, judge, site: options.site, hostnames });
  const server = serve(app, hostname, options.port);
  const address = `http://${host}:${server.port}`;
  stack.defer(async () => {
    const drained = server.drain();
    await judge.close();
    await drained;
    await lobbies.close("The hub has stopped. The replay of this match is kept.");
    await server.close();
    await withdraw(hub).catch(onError);
  });

  await enrol(hub, nodeUrl ?? address, "folder" in options.database);
  stack.defer(repeat(() => heartbeat(hub, nodeUrl ?? address).catch(onError), HEARTBEAT_MS));
  stack.defer(repeat(() => sweep(hub).then(tidy).catch(onError), SWEEP_MS));
  const running = stack.move();
  return { address, hub, [Symbol.asyncDispose]: () => running.disposeAsync() };
}

/** Returns what stops it, which waits for the work that is under way. */
function repeat(work: () => Promise<void>, period: number): () => Promise<void> {
  let latest: Promise<void> | undefined;
  const timer = setInterval(() => latest ??= work().finally(() => latest = undefined), period);
  return async () => {
    clearInterval(timer);
    await latest;
  };
}
