/** Turns the flags of `tickwright hub` into its job. */
import { causeOf, Failure } from "./failure.ts";
import type { Flags } from "./flags.ts";
import type { Install } from "./install.ts";
import type { HubJob } from "./job.ts";
import { findData, findGame } from "./places.ts";

export async function hubJob(install: Install, names: string[], flags: Flags): Promise<HubJob> {
  if (!install.hub) {
    throw new Failure(
      "This copy of Tickwright leaves out the hub, which needs a database engine. Run it from a " +
        "checkout of the source:\n  deno task tickwright hub\n" +
        "This copy can use any hub: `tickwright play GAME --hub URL`, `tickwright join INVITE`.",
    );
  }
  const { module, sources } = install.hub();
  const games = (names.length > 0 ? [...new Set(names)] : [...install.games.keys()])
    .map((name) => findGame(install, name));
  const { host: hostname, port, url, nodeUrl, proxies } = flags as Required<Flags>;
  if (nodeUrl && !url) throw new Failure("--node-url needs --url, which all the processes share.");
  // Neither is a flag, since any user of a machine can read a process's arguments.
  const secret = Deno.env.get("TICKWRIGHT_HUB_SECRET") || undefined;
  const shared = Deno.env.get("DATABASE_URL")?.trim();
  const postgres = shared ? postgresAt(shared) : undefined;
  const folder = postgres ? [] : [makeFolder(findData(install, flags.databaseDir))];
  return {
    module,
    games,
    settings: {
      database: shared ? { url: shared } : { folder: folder[0] },
      ...{ hostname, port, url, nodeUrl, proxies, secret },
    },
    site: await install.workerSite(),
    needs: {
      read: [...sources, ...folder, ...postgres?.files ?? []],
      write: folder,
      net: [
        `${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}`,
        ...postgres?.net ?? [],
      ],
    },
    game: undefined,
    mods: [],
    modConfig: undefined,
  };
}

/** The message leaves the address out, since it holds a password. */
function postgresAt(address: string): { net: string[]; files: string[] } {
  const url = URL.parse(address);
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || !url.hostname || url.host.includes("%")) {
    throw new Failure("DATABASE_URL: expected postgres://USER:PASSWORD@HOST:PORT/DATABASE.");
  }
  const files = ["sslrootcert", "sslcert", "sslkey"].flatMap((it) => url.searchParams.getAll(it));
  return { net: [`${url.hostname}:${url.port || 5432}`], files };
}

/** The worker may write inside it, and could not make the folders above it. */
function makeFolder(path: string): string {
  try {
    Deno.mkdirSync(path, { recursive: true, mode: 0o700 });
    return path;
  } catch (error) {
    throw new Failure(`--database-dir: cannot make ${path}: ${causeOf(error)}.`);
  }
}
