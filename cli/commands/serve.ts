import { Clock } from "../../rpc/clock.ts";
import { keepScores } from "../../rpc/scores.ts";
import { choicesFileOf } from "../choices_file.ts";
import { openHost } from "../hosting.ts";
import type { ServeJob } from "../job.ts";
import { stopped } from "../launcher.ts";
import { startServer } from "../listen.ts";
import { tellError } from "../reports.ts";
import { manifestOf } from "../shelf.ts";
import { attend } from "../studio.ts";
import { print } from "../terminal.ts";

export async function serve(job: ServeJob): Promise<void> {
  const choicesFile = choicesFileOf(job.saves, manifestOf(job).id);
  const { host, world } = await openHost(job, choicesFile);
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
