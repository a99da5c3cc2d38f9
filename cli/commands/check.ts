import { LoadError } from "../../engine/content/problem.ts";
import type { WorldJob } from "../job.ts";
import { loadEngine, tellWarnings } from "../load.ts";
import { tellReport } from "../reports.ts";
import { print } from "../terminal.ts";

export async function check(job: WorldJob): Promise<number> {
  let faults = 0;
  const engine = await loadEngine(job, (report) => {
    if (report.kind === "fault") faults++;
    tellReport(report);
  }).catch((error) => {
    if (error instanceof LoadError) tellWarnings(error.warnings);
    throw error;
  });

  // Some mistakes show only when code runs: at the start, in the first picture, in the first tick.
  const world = engine.createWorld({ seed: job.seed, options: job.options });
  world.scene();
  world.actions();
  world.step();
  world.status();
  if (faults > 0) return 1;
  const { length } = engine.warnings;
  print(`${job.game.name}: no errors, ${length} warning${length === 1 ? "" : "s"}`);
  return 0;
}
