import { Findings } from "../../engine/content/problem.ts";
import type { Plan } from "../../engine/solve/plan.ts";
import { Search } from "../../engine/solve/search.ts";
import type { Solution, Verdict } from "../../engine/solve/solution.ts";
import { findFolders } from "../discovery.ts";
import type { SolveJob } from "../job.ts";
import { loadEngine } from "../load.ts";
import { checkPlanIn } from "../plan_check.ts";
import { writeReplay } from "../replay_file.ts";
import { counted, listSteps } from "../steps.ts";
import { print, tell } from "../terminal.ts";

/** 1 is for errors, as in every command. */
const EXIT: Record<Verdict, number> = {
  "won": 0,
  "no-dead-end": 0,
  "unwinnable": 2,
  "dead-end": 2,
  "loss": 3,
  "out-of-budget": 4,
  "unsure": 5,
};

const PROGRESS_MS = 2000;

export async function solve(job: SolveJob): Promise<number> {
  const engine = await loadEngine(job);
  const findings = new Findings();
  checkPlanIn(findFolders(job).game, engine.bundle, findings);
  findings.throwIfAny();
  const world = engine.createWorld({ seed: job.seed, options: job.options });
  const { deadEnds, ignoreLosses, shortest, states, seconds } = job;
  const search = new Search(world, { deadEnds, ignoreLosses, shortest, states });
  if (!search.plan.state) {
    tell(
      "game.yaml has no solve.state, so every difference counts, even the tick: " +
        "a short win or loss may be found, but a proof is unlikely.",
    );
  }
  const budget = `${counted(states, "state")} and ${counted(seconds, "second")}`;
  tell(`Looking for ${deadEnds ? "a dead end" : "a win"}, within ${budget}.`);
  const solution = runTimed(search, seconds);

  print(headline(solution, job, search.plan));
  for (const doubt of solution.doubts) print(`Doubt: ${doubt.replaceAll("\n", "\n  ")}`);
  const several = engine.bundle.game.actors.length > 1;
  const labels = solution.steps.map(({ actor, label }) => several ? `${actor}: ${label}` : label);
  if (labels.length > 0) print(listSteps(labels));
  if (job.out && solution.replay) {
    writeReplay(job.out, solution.replay);
    tell(`Wrote ${job.out.name}.`);
  } else if (job.out) tell(`There is no replay to write to ${job.out.name}.`);
  return EXIT[solution.verdict];
}

function runTimed(search: Search, seconds: number): Solution {
  const began = performance.now();
  const tellProgress = (taken: number): void => {
    const { states, open, depth } = search.progress;
    const rate = Math.round(1000 * states / taken).toLocaleString("en");
    tell(
      `${(taken / 1000).toFixed(1)} s: ${counted(states, "state")} (${rate} a second), ` +
        `${open.toLocaleString("en")} to explore, ${counted(depth, "step")} deep`,
    );
  };
  const work = search.run();
  for (let due = PROGRESS_MS;;) {
    const { done, value } = work.next();
    const taken = performance.now() - began;
    if (done || taken >= due) {
      tellProgress(taken);
      due = taken + PROGRESS_MS;
    }
    if (done) return value;
    if (taken >= 1000 * seconds) search.stop("seconds");
  }
}

function headline(
  solution: Solution,
  { deadEnds, ignoreLosses }: SolveJob,
  { undo }: Plan,
): string {
  const { verdict, shortest, winnable, pruned, stopped } = solution;
  const steps = counted(solution.steps.length, "step");
  const states = counted(solution.states, "state");
  const way = `${steps}, ${shortest ? "the fewest possible" : "though fewer may do"}`;
  switch (verdict) {
    case "won":
      return `Won in ${way}.`;
    case "no-dead-end":
      return `No dead end: of all ${states}, each can still be won` +
        (ignoreLosses ? " or is an outright loss" : "") +
        `${undo ? `, with ${undo} after a loss` : ""}. The shortest win takes ${steps}.`;
    case "unwinnable":
      return `Cannot be won: there is no win in all ${states}` +
        (pruned > 0 ? `, taking solve.hopeless at its word for ${pruned} of them.` : ".");
    case "dead-end":
      return `Silent dead end after ${way}: play goes on, but can no longer be won.`;
    case "loss":
      return `Outright loss after ${way}. --ignore-losses looks for silent dead ends only.` +
        (undo ? "" : "\nIf a command takes a loss back, name it as solve.undo in game.yaml.");
    case "out-of-budget":
      return `The budget of ${stopped} ran out after ${states}. ` +
        (deadEnds
          ? `There may or may not be a dead end; ${winnable ? "a" : "no"} win was met.`
          : "There may or may not be a win.");
    case "unsure":
      return `Unsure: nothing is proved by the ${states} met. The first doubt arose after ${steps}.`;
  }
}
