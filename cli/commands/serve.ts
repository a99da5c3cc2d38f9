import { Clock } from "../../rpc/clock.ts";
import { Host } from "../../rpc/host.ts";
import { keepScores } from "../../rpc/scores.ts";
import { choicesFileOf } from "../choices_file.ts";
import type { ServeJob } from "../job.ts";
import { stopped } from "../launcher.ts";
import { startServer } from "../listen.ts";
import { savesOf } from "../load.ts";
import { tellError } from "../reports.ts";
import { manifestOf, openLibrary } from "../shelf.ts";
import { attend } from "../studio.ts";
import { print } from "../terminal.ts";

export async function serve(job: ServeJob): Promise<void> {
  const { seed, options } = job;
  const choicesFile = choicesFileOf(job.saves, manifestOf(job).id);
  const { library, engine } = await openLibrary(job, choicesFile);
  const world = engine.createWorld({ seed, options });
  const storage = savesOf(engine, job.saves);
  const host = new Host({
    engine,
    world,
    options,
    storage,
    library,
    narrator: job.narrator,
    onError: tellError,
  });
  host.timeline.record();
  keepScores(host);
  const { author, players, agents } = startServer(host, job);
  attend(host, job, { watches: true, keepsChoices: true });
  const seats = [...players].map(([actor, url]) => `player "${actor}": ${url}`);
  print([author, ...seats, ...agents].join("\n"));

  const clock = new Clock(world, tellError);
  const pace = (): void => clock.run(!job.paused && !host.timeline.paused);
  host.watchers.add(pace);
  pace();
  await stopped;
}
