import { folderOf } from "../../engine/content/folder.ts";
import { LoadError } from "../../engine/content/problem.ts";
import { Engine } from "../../engine/engine.ts";
import type { GameManifest } from "../../engine/game/manifest.ts";
import { Clock } from "../../rpc/clock.ts";
import type { Library } from "../../rpc/library.ts";
import { Saves, slotOf } from "../../rpc/saves.ts";
import { keepScores } from "../../rpc/scores.ts";
import { Autosave } from "../../rpc/autosave.ts";
import { choicesFileOf } from "../choices_file.ts";
import { Failure } from "../failure.ts";
import { hostOf } from "../hosting.ts";
import type { PlayJob } from "../job.ts";
import { post, stopped } from "../launcher.ts";
import { startServer } from "../listen.ts";
import { savesOf } from "../load.ts";
import { tellError } from "../reports.ts";
import { type Opening, resume } from "../resume.ts";
import { finishImports, libraryOf, manifestOf } from "../shelf.ts";
import { attend } from "../studio.ts";
import { print, tell } from "../terminal.ts";

export async function play(job: PlayJob): Promise<number> {
  const slot = slotOf(job.slot);
  const game = manifestOf(job);
  const choicesFile = choicesFileOf(job.saves, game.id);
  const library = libraryOf(job, choicesFile);
  const engine = await standIn(game, library);
  const storage = savesOf(engine, job.saves);
  if (!storage.claim(slot)) {
    throw new Failure(
      `${game.title} is already being played from ${storage.fileOf(slot)}.\n` +
        "Stop that game first, or play another beside it with --slot NAME.",
    );
  }
  const cloud = job.hub &&
    await (await import("../cloud.ts")).openCloud(job.hub, job.saves, game.id, storage);
  const world = engine.createWorld();
  const host = hostOf(job, { engine, world, storage, library });
  const reloader = host.reloader!;
  const { audience } = host;
  audience.title = audience.paces = true;
  host.autosaveSlot = slot;
  const open = (loaded: Engine): Opening => resume(loaded, host.saves, storage, job);
  let resumed = false;
  try {
    await reloader.open((loaded) => {
      const opening = open(loaded);
      world.restore(opening.world.checkpoint());
      resumed = opening.differences !== undefined;
      host.differences = opening.differences ?? [];
    });
  } catch (error) {
    if (!await isModsDoing(error, library, open)) throw error;
    reloader.fail(error);
  }
  await finishImports();
  const { author, agents } = startServer(host, job);

  function begin(): Autosave {
    if (resumed) tell(`Resumed the slot "${slot}" at tick ${world.tick}.`);
    else if (storage.list().includes(slot)) {
      const kept = storage.setAside(slot);
      tell(`This is a new game. The last one is kept: resume it with --slot ${kept}.`);
    }
    for (const difference of host.differences) tell(`Since it was saved, ${difference}.`);
    host.timeline.record();
    keepScores(host);
    cloud?.serve(host, slot);
    return new Autosave(host, slot, () => clock.mark());
  }

  const clock = new Clock(world, tellError);
  let autosave: Autosave | undefined;
  function pace(): void {
    if (reloader.start) return;
    autosave ??= begin();
    if (job.paused || host.timeline.paused) clock.run(false, "frozen");
    else clock.run(audience.wantsTime, audience.size > 0 ? "present" : "absent");
    if (!audience.wantsTime) autosave.flush();
  }
  host.watchers.add(pace);
  pace();
  // A slot stays locked while its game is away, so each game keeps its one folder.
  const folders = new Map([[game.id, storage]]);
  attend(host, job, {
    watches: true,
    keepsChoices: true,
    start(next) {
      const { id, title } = next.bundle.game;
      const storage = folders.get(id) ?? savesOf(next, job.saves);
      folders.set(id, storage);
      if (!storage.claim(slot)) throw new Failure(`${title} is already being played.`);
      const asSaved = { ...job, seed: undefined, options: undefined, fresh: false };
      return { storage, ...resume(next, new Saves(storage), storage, asSaved) };
    },
    save() {
      if (!autosave?.flush()) throw new Failure("This game cannot be saved, so it is not left.");
      return slot;
    },
  });
  print([author, ...agents].join("\n"));
  post({ address: author });

  await stopped;
  clock.mark();
  clock.run(false);
  const isSaved = autosave?.flush();
  await cloud?.leave();
  return isSaved ? 0 : 1;
}

/** An empty game of the same name, which lets a viewer connect before the real one can start. */
function standIn({ id, title, actors }: GameManifest, { onReport }: Library): Promise<Engine> {
  const game = folderOf(id, { "game.yaml": JSON.stringify({ id, title, actors }) });
  return Engine.load({ game, onReport });
}

/** Whether a player could get past an error from the viewer's list of mods. */
async function isModsDoing(
  error: unknown,
  library: Library,
  open: (engine: Engine) => Opening,
): Promise<boolean> {
  const { found } = library;
  const isInMod = ({ file }: { file: string }): boolean =>
    found.some(({ place }) => file.startsWith(`${place}/`));
  if (error instanceof LoadError && error.problems.some(isInMod)) return true;
  try {
    open((await library.load({ disabled: found.map(({ id }) => id) })).engine);
    return true;
  } catch {
    return false;
  }
}
