import { acceptInvite } from "../rpc/lockstep/invite.ts";
import { Failure } from "./failure.ts";
import type { Flags } from "./flags.ts";
import { gameJob } from "./game_job.ts";
import type { Install } from "./install.ts";
import type { Job } from "./job.ts";
import { LOOPBACK } from "./narrator.ts";

/** It has no flag, which any user of the machine could read in the list of processes. */
const ACCOUNT = "TICKWRIGHT_ACCOUNT";

export async function joinJob(install: Install, invite: string, flags: Flags): Promise<Job> {
  const { name, spectate } = flags;
  const token = Deno.env.get(ACCOUNT)?.trim() || undefined;
  const address = URL.parse(invite);
  if (token && address?.protocol === "http:" && !LOOPBACK.test(address.hostname)) {
    throw new Failure(`An account's token goes to another machine only over https.`);
  }
  const { socket, game } = await acceptInvite(invite, { name, spectate, token });
  // What a server names is never taken for a path.
  if (flags.game === undefined && !install.games.has(game)) {
    throw new Failure(
      `This match is of ${JSON.stringify(game)}. Give that game's folder with --game.`,
    );
  }
  return { command: "join", ...gameJob(install, flags.game ?? game, flags), socket };
}
