/** `play --hub`: the account that this machine has on a hub, and the syncing of a game's saves. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../engine/plugin/refusal.ts";
import { hashOf } from "../engine/world/digest.ts";
import { categoriesOf } from "../rpc/cloud/categories.ts";
import { HubClient, HubRefusal, parsed } from "../rpc/cloud/client.ts";
import { rankAt } from "../rpc/cloud/ranked.ts";
import { SaveSync } from "../rpc/cloud/sync.ts";
import type { Host } from "../rpc/host.ts";
import { Failure } from "./failure.ts";
import type { TextJob } from "./job.ts";
import type { SaveFolder } from "./save_folder.ts";
import { tell } from "./terminal.ts";
import { keepPrivately } from "./token.ts";

/** The launcher ends a game that takes ten seconds to stop. */
const FAREWELL_MS = 6000;

interface Login {
  account: string;
  token: string;
}

export interface Cloud {
  /** Call it once the game has begun. */
  serve(host: Host, slot: string): void;
  /** Syncs one last time. */
  leave(): Promise<void>;
}

/** Syncs once. A hub that cannot be reached is tried again later, if this machine is known to it. */
export async function openCloud(
  { url, token }: NonNullable<TextJob["hub"]>,
  saves: string,
  game: string,
  storage: SaveFolder,
): Promise<Cloud | undefined> {
  // With its dot, it is no slot's name.
  const name = `.hub-${hashOf(url).slice(0, 12)}`;
  const client = new HubClient(url, game);
  const login = await logIn(client, join(saves, name), token);
  if (!login) return undefined;
  client.token = login.token;
  const ledger = { read: () => storage.read(name), write: (it: string) => storage.write(name, it) };
  const sync = new SaveSync({ client, account: login.account, storage, ledger, tell });
  await sync.run();
  return {
    serve(host, slot): void {
      sync.follow(slot);
      if (categoriesOf(host.worlds.main.bundle).length > 0) rankAt(host, client).refresh();
    },
    async leave(): Promise<void> {
      const late = sleep(
        FAREWELL_MS,
        "The hub is slow. The last save is synced at the next start.",
      );
      const problem = await Promise.race([sync.run(), late]);
      if (problem) tell(problem);
    },
  };
}

async function logIn(client: HubClient, file: string, given?: string): Promise<Login | undefined> {
  const text = await Deno.readTextFile(file).catch(() => undefined);
  const kept = parsed(text) as Login | undefined;
  client.token = given ?? kept?.token;
  try {
    const { id, name, email, token = client.token! } = await client.signIn().catch((error) => {
      if (!(error instanceof HubRefusal && error.status === 401)) throw error;
      if (given) throw new Failure(`--hub-token: ${client.origin} does not know this token.`);
      tell("Your token for this hub has expired. Sign in again with --hub-token.");
      client.token = undefined;
      return client.signIn();
    });
    client.token = token;
    if (kept && kept.account !== id) await client.absorb(kept.token);
    keepPrivately(file, JSON.stringify({ account: id, token }));
    const advice = `. For your own account, see ${client.origin}/account`;
    tell(`Syncing saves with ${client.origin} as ${name}${email ? "." : advice}`);
    return { account: id, token };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (kept && (given ?? kept.token) === kept.token) return kept;
    tell(`Playing without the hub. ${error.message}`);
  }
}
