import { startHub } from "../../hub/mod.ts";
import { parcelOf } from "../../rpc/worker/parcel.ts";
import { findFolders } from "../discovery.ts";
import { causeOf, Failure } from "../failure.ts";
import type { HubJob } from "../job.ts";
import { kitsFor } from "../kits.ts";
import { stopped } from "../launcher.ts";
import { tellError } from "../reports.ts";
import { print, tell } from "../terminal.ts";

export async function hub({ games, settings, site }: HubJob): Promise<void> {
  const parcels = games
    .map((game) => parcelOf({ ...findFolders({ game, mods: [] }), kits: kitsFor(game) }));
  const { database, port, url } = settings;
  await using running = await startHub({ ...settings, games: parcels, site, onError: tellError })
    .catch((error) => {
      if (!(error instanceof Deno.errors.AddrInUse)) throw error;
      throw new Failure(`Cannot listen on port ${port}: ${causeOf(error)}. Try --port 0.`);
    });
  const place = "folder" in database ? database.folder : "PostgreSQL";
  tell(`The hub is open${url ? ` at ${url}` : ""}, with its data in ${place}.`);
  print(running.address);
  await stopped;
}
