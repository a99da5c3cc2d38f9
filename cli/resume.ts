import type { Engine } from "../engine/engine.ts";
import { Unreadable } from "../engine/save/format.ts";
import type { World } from "../engine/sim/world.ts";
import { equal } from "../engine/world/json.ts";
import { type Saves, slotOf } from "../rpc/saves.ts";
import { Failure } from "./failure.ts";
import type { TextJob } from "./job.ts";
import type { SaveFolder } from "./save_folder.ts";

export interface Opening {
  world: World;
  /** Present if the world is the slot's: how the game and mods have changed since it was saved. */
  differences?: string[];
}

/** The slot's world, unless it has none or the flags ask for a different game. Writes nothing. */
export function resume(engine: Engine, saves: Saves, storage: SaveFolder, job: TextJob): Opening {
  const slot = slotOf(job.slot);
  const { seed = crypto.getRandomValues(new Uint32Array(1))[0], options } = job;
  const fresh = engine.createWorld({ seed, options });
  if (job.fresh || !storage.list().includes(slot)) return { world: fresh };

  const world = fresh.fork();
  let differences: string[];
  try {
    differences = saves.load(slot, world);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Failure(
      `Cannot resume ${storage.fileOf(slot)}. ${error.reason}\n` +
        "The file is untouched. --new starts over and keeps it under another name; " +
        "--slot NAME plays in another slot.",
    );
  }
  const [asked, { start }] = [fresh.replay().start, world.replay()];
  // A log that begins at a snapshot no longer says what the options were.
  const sameOptions = options === undefined || !("options" in start && "options" in asked) ||
    equal(start.options, asked.options);
  const sameSeed = job.seed === undefined || job.seed === world.seed;
  return sameOptions && sameSeed ? { world, differences } : { world: fresh };
}
