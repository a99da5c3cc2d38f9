/**
 * How many Boxoban levels (Guez et al., 2018) the solver wins, each checked by playing its replay.
 *
 *     deno run -q -P=test bench/solve.ts [LEVELS=100] [STATES] [SECONDS]
 */
import { equal } from "node:assert/strict";
import process from "node:process";
import { DEFAULT_BUDGET } from "../engine/solve/budget.ts";
import { Search } from "../engine/solve/search.ts";
import { createEngine, readFolder } from "../mod.ts";
import { median } from "./measure.ts";

const [count = 100, states = DEFAULT_BUDGET.states, seconds = DEFAULT_BUDGET.seconds] = Deno.args
  .map(Number);
const data = Deno.env.get("TICKWRIGHT_DATA");
if (!data) throw new Error("Set TICKWRIGHT_DATA to the folder that holds the public test data.");
const text = Deno.readTextFileSync(`${data}/boxoban/unfiltered-test-000.txt`);
const levels = text.split(/^; \d+\n/m).slice(1, count + 1);
const engine = await createEngine({ game: readFolder(`${import.meta.dirname}/../games/sokoban`) });

const [met, lengths]: number[][] = [[], []];
// On a busy machine, processor time says more than the clock does.
let [taken, computed] = [0, 0];
for (const [number, level] of levels.entries()) {
  const search = new Search(engine.createWorld({ options: { level } }), { states });
  const [began, usage] = [performance.now(), process.cpuUsage()];
  const work = search.run();
  let next = work.next();
  for (; !next.done; next = work.next()) {
    if (performance.now() - began > 1000 * seconds) search.stop("seconds");
  }
  taken += (performance.now() - began) / 1000;
  const { user, system } = process.cpuUsage(usage);
  computed += (user + system) / 1e6;
  const { verdict, replay, steps } = next.value;
  met.push(next.value.states);
  if (verdict !== "won") {
    console.log(`Level ${number}: ${verdict} after ${met.at(-1)} states`);
    continue;
  }
  equal((await engine.replay(JSON.parse(JSON.stringify(replay)))).status().outcome, "won");
  lengths.push(steps.length);
}

const total = met.reduce((sum, it) => sum + it, 0);
const rate = (time: number): string => `${time.toFixed(1)} s, ${Math.round(total / time)} a second`;
console.log(`Solved ${lengths.length} of ${levels.length} (${states} states, ${seconds} s each).`);
console.log(`${total} states. Clock: ${rate(taken)}. Processor: ${rate(computed)}.`);
console.log(`States a level: median ${median(met)}, most ${Math.max(...met)}.`);
console.log(`Steps a win: median ${median(lengths)}.`);
