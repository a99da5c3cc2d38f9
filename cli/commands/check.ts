import { startOf } from "../../engine/content/folder.ts";
import { Findings, LoadError } from "../../engine/content/problem.ts";
import { Engine } from "../../engine/engine.ts";
import { entryOf } from "../../engine/mods/manifest.ts";
import type { Report } from "../../engine/sim/runner.ts";
import { checkTypes } from "../editor/type_check.ts";
import type { CheckJob } from "../job.ts";
import { post } from "../launcher.ts";
import { engineOptions, packagesOf, tellWarnings } from "../load.ts";
import { checkPlanIn } from "../plan_check.ts";
import { checkPlay } from "../play_check.ts";
import { checkPaths } from "../portability.ts";
import { tellReport } from "../reports.ts";
import { checkScene } from "../scene_check.ts";
import { print } from "../terminal.ts";

export async function check(job: CheckJob): Promise<number> {
  let faults = 0;
  const onReport = (report: Report): void => {
    if (report.kind === "fault") faults++;
    tellReport(report);
  };
  const options = { ...engineOptions(job), onReport };
  const findings = new Findings();
  for (const folder of [options.game, ...options.mods ?? []]) checkPaths(folder, findings);
  const engine = await Engine.load(options).catch((error) => {
    if (!(error instanceof LoadError)) throw error;
    tellWarnings(error.warnings);
    throw new LoadError([...error.problems, ...findings.errors]);
  });
  post({ loaded: true });
  const packages = packagesOf(engine, options);
  checkTypes(job.toolset, engine.bundle.registry, packages, findings);
  checkPlanIn(options.game, engine.bundle, findings);
  // Some mistakes show only when code runs: at the start, in the first picture, in the first tick.
  const world = engine.createWorld({ seed: job.seed, options: job.options });
  checkScene(world, (id) => {
    const folder = packages.find(({ manifest }) => manifest.id === id)?.folder;
    return folder
      ? startOf(folder, entryOf(folder) ?? "mod.yaml")
      : startOf(options.game, "game.yaml");
  }, findings);
  const warnings = [...engine.warnings, ...findings.warnings];
  tellWarnings(warnings);
  findings.throwIfAny();

  world.actions();
  world.step();
  world.status();
  if (faults > 0) return 1;
  if (job.play && !await checkPlay(engine, options, job, job.play)) return 1;
  const { length } = warnings;
  print(`${job.game.name}: no errors, ${length} warning${length === 1 ? "" : "s"}`);
  return 0;
}
