import { Engine } from "../../engine/engine.ts";
import { openMod } from "../discovery.ts";
import type { PackJob } from "../job.ts";
import { post } from "../launcher.ts";
import { engineOptions, tellWarnings } from "../load.ts";
import { gatherGame, gatherMod } from "../pack/gather.ts";

/** The part of `pack` that runs a game's code. It writes nothing. */
export async function pack(job: PackJob): Promise<void> {
  const options = engineOptions(job);
  const engine = await Engine.load(options);
  tellWarnings(engine.warnings);
  post({
    product: job.subject
      ? { mod: gatherMod(openMod(job.subject)) }
      : { game: await gatherGame(options, engine) },
  });
}
