/** `map.path` beside the fastest optimal finder of npm's `pathfinding`, on the Moving AI maps. */
import PF from "pathfinding";
import { isOptimal, movingAi, PASSABLE, worldOf } from "../tests/data/movingai.ts";
import { median, type Result } from "./measure.ts";

type Point = { x: number; y: number };
type Scenario = { from: Point; to: Point; length: number };

/** Microseconds for one scenario, and the length that it found. */
type Finder = (scenario: Scenario) => [us: number, length: number];

/** `IDAStarFinder` is left out: it takes minutes on one long scenario. */
const PEERS = [
  "JumpPointFinder",
  "AStarFinder",
  "BiAStarFinder",
  "DijkstraFinder",
  "BiDijkstraFinder",
  "BestFirstFinder",
  "BiBestFirstFinder",
  "BreadthFirstFinder",
  "BiBreadthFirstFinder",
];
/** How many scenarios of a map choose the peer, and how many are timed. */
const [TRIAL, SAMPLE] = [16, 160];
const ROUNDS = 5;
/** Each side warms up for this long, and a round of a small map repeats to last as long. */
const ROUND_US = 100_000;

/** The files list scenarios from the shortest to the longest. */
function spread(scenarios: Scenario[], count: number): Scenario[] {
  const stride = Math.max(scenarios.length / count, 1);
  return Array.from(
    { length: Math.min(count, scenarios.length) },
    (_, i) => scenarios[Math.floor((i + 0.5) * stride)],
  );
}

/** A search spoils the peer's grid. Wiping it is not timed, and leaves no garbage as a clone would. */
function peer(name: string, rows: string[]): Finder {
  const grid = new PF.Grid(rows.map((row) => [...row].map((it) => Number(!PASSABLE.includes(it)))));
  const nodes = grid.nodes.flat();
  const finder = new PF[name]({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return ({ from, to }) => {
    const start = performance.now();
    const path = finder.findPath(from.x, from.y, to.x, to.y, grid);
    const us = (performance.now() - start) * 1000;
    for (const node of nodes) {
      if (!node.opened) continue;
      node.opened = node.closed = false;
      node.parent = undefined;
      if (node.h) node.h = 0;
    }
    return [us, PF.Util.pathLength(path)];
  };
}

/** Mean microseconds a scenario; infinite if any answer is not optimal. */
function round(find: Finder, scenarios: Scenario[]): number {
  let [total, count] = [0, 0];
  while (total < ROUND_US) {
    for (const scenario of scenarios) {
      const [us, length] = find(scenario);
      if (!isOptimal(length, scenario)) return Infinity;
      total += us;
      count += 1;
    }
  }
  return total / count;
}

export default async function* paths(): AsyncGenerator<Result> {
  const total = { name: "map.path, scaled to all scenarios / the same", ours_us: 0, peer_us: 0 };
  for (const { name, rows, scenarios } of movingAi()) {
    const world = await worldOf(rows);
    const ours: Finder = ({ from, to }) => {
      const start = performance.now();
      const { cost } = world.call("map.path", { map: "grid", from, to });
      return [(performance.now() - start) * 1000, cost!];
    };
    total.ours_us += ours(scenarios[0])[0];
    const [trial, sample] = [spread(scenarios, TRIAL), spread(scenarios, SAMPLE)];
    const best = PEERS.map((name) => {
      const find = peer(name, rows);
      return { name, us: Math.min(round(find, trial), round(find, trial)) };
    }).sort((a, b) => a.us - b.us).find(({ name }) => round(peer(name, rows), sample) < Infinity)!;
    const theirs = peer(best.name, rows);
    const rounds = Array.from(
      { length: ROUNDS + 1 },
      () => [round(ours, sample), round(theirs, sample)],
    )
      .slice(1);
    const [ours_us, peer_us] = [0, 1].map((side) => median(rounds.map((times) => times[side])));
    total.ours_us += ours_us * scenarios.length;
    total.peer_us += peer_us * scenarios.length;
    yield {
      name: `map.path on ${name} / pathfinding's ${best.name}`,
      ours_us,
      peer_us,
      target: 1 / 3,
    };
  }
  yield { ...total, target: 1 / 3 };
}
