import { Unreadable } from "../../engine/save/format.ts";
import { equal } from "../../engine/world/json.ts";
import { Clock } from "../../rpc/clock.ts";
import { Host } from "../../rpc/host.ts";
import { slotOf } from "../../rpc/saves.ts";
import { Autosave } from "../autosave.ts";
import { Failure } from "../failure.ts";
import type { PlayJob } from "../job.ts";
import { post, stopped } from "../launcher.ts";
import { startServer } from "../listen.ts";
import { loadEngine, savesOf } from "../load.ts";
import { tellError } from "../reports.ts";
import type { SaveFolder } from "../save_folder.ts";
import { print, tell } from "../terminal.ts";

export async function play(job: PlayJob): Promise<number> {
  const slot = slotOf(job.slot);
  const engine = await loadEngine(job);
  const storage = savesOf(engine, job.saves);
  if (!storage.claim(slot)) {
    throw new Failure(
      `${engine.bundle.game.title} is already being played from ${storage.fileOf(slot)}.\n` +
        "Stop that game first, or play another beside it with --slot NAME.",
    );
  }
  const { seed = crypto.getRandomValues(new Uint32Array(1))[0], options } = job;
  const world = engine.createWorld({ seed, options });
  const host = new Host({ engine, world, options, storage, onError: tellError });
  const saved = storage.list().includes(slot);
  const resumed = saved && !job.fresh && resume(host, storage, slot, job);

  const { author } = startServer(host, job);
  if (saved && !resumed) {
    const kept = storage.setAside(slot);
    tell(`This is a new game. The last one is kept: resume it with --slot ${kept}.`);
  }
  const autosave = new Autosave(host.saves, slot, world);
  const clock = new Clock(world, tellError);
  host.onViewers = (count) => {
    if (count === 0) {
      clock.stop();
      autosave.flush();
    } else if (!job.paused) clock.start();
  };
  print(author);
  post({ address: author });

  await stopped;
  clock.stop();
  return autosave.flush() ? 0 : 1;
}

/** Loads the slot into the default world, unless the flags ask for a different game. */
function resume(host: Host, storage: SaveFolder, slot: string, job: PlayJob): boolean {
  const world = host.worlds.main;
  const fresh = world.checkpoint();
  const asked = world.replay().start;
  let differences: string[];
  try {
    differences = host.saves.load(slot, world);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Failure(
      `Cannot resume ${storage.fileOf(slot)}. ${error.reason}\n` +
        "The file is untouched. --new starts over and keeps it under another name; " +
        "--slot NAME plays in another slot.",
    );
  }
  const { start } = world.replay();
  // A log that begins at a snapshot no longer says what the options were.
  const sameOptions = job.options === undefined || !("options" in start && "options" in asked) ||
    equal(start.options, asked.options);
  if (!sameOptions || (job.seed !== undefined && job.seed !== world.seed)) {
    world.restore(fresh);
    return false;
  }
  tell(`Resumed the slot "${slot}" at tick ${world.tick}.`);
  for (const difference of differences) tell(`Since it was saved, ${difference}.`);
  return true;
}
