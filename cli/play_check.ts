import { Engine, type EngineOptions } from "../engine/engine.ts";
import { waitOf } from "../engine/solve/board.ts";
import { playtest } from "../engine/solve/playtest.ts";
import type { Defect } from "../engine/solve/script.ts";
import type { PlayCheck, WorldJob } from "./job.ts";
import { writeReplay } from "./replay_file.ts";
import { counted, listSteps } from "./steps.ts";
import { print, tell } from "./terminal.ts";

const TITLES: Record<Defect["kind"], string> = {
  fault: "Fault",
  uncallable: "Action that cannot be called",
  desync: "Desync",
};

/** Plays at random from one seed after another. Says whether all went well. */
export async function checkPlay(
  engine: Engine,
  options: EngineOptions,
  job: WorldJob,
  { runs, ticks, out }: PlayCheck,
): Promise<boolean> {
  const quiet = { ...options, onReport: undefined };
  // The sandbox forgets between handlers, so only trusted code needs loading anew.
  const silent = job.trust.length > 0 ? undefined : await Engine.load(quiet);
  const open = async (): Promise<Engine> => silent ?? await Engine.load(quiet);
  let actions = 0;
  for (let run = 0; run < runs; run++) {
    const seed = (job.seed ?? 0) + run;
    tell(`Playing ${counted(ticks, "tick")} from seed ${seed}.`);
    const { defect, actions: taken } = await playtest(open, { seed, options: job.options }, ticks);
    actions += taken;
    if (!defect) continue;
    const { kind, message, replay } = defect;
    print(`${TITLES[kind]} at tick ${replay.tick}, from seed ${seed}:`);
    print(`  ${message.replaceAll("\n", "\n  ")}`);
    const labels = labelsOf(defect, engine.bundle.game.actors.length > 1);
    if (labels.length > 0) print(listSteps(labels));
    writeReplay(out, replay);
    print(`Wrote ${out.name}.`);
    return false;
  }
  print(
    `${job.game.name}: no fault or desync in ${counted(runs * ticks, "tick")} and ` +
      `${counted(actions, "action")} of random play`,
  );
  return true;
}

function labelsOf({ script }: Defect, several: boolean): string[] {
  return script.map((beat) => {
    if (beat.type === "split") return "(Save and fork here)";
    if (beat.type === "wait") return waitOf(beat.ticks, beat.actor).label;
    return several ? `${beat.move.actor}: ${beat.move.label}` : beat.move.label;
  });
}
