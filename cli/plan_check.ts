import { reportMistakes } from "../engine/content/checked.ts";
import type { Folder } from "../engine/content/folder.ts";
import { Findings } from "../engine/content/problem.ts";
import type { Bundle } from "../engine/game/bundle.ts";
import { readGameManifest } from "../engine/game/manifest.ts";
import { checkPlan } from "../engine/solve/plan.ts";

/** Reports, at their lines in `game.yaml`, the names under `solve` that the game lacks. */
export function checkPlanIn(folder: Folder, { game, registry }: Bundle, findings: Findings): void {
  const mistakes = checkPlan(game.solve ?? {}, registry)
    .map(({ path, message }) => ({ path: ["solve", ...path], message }));
  if (mistakes.length === 0) return;
  reportMistakes(readGameManifest(folder, new Findings())!.source, "", mistakes, findings);
}
