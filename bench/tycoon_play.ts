/** Playing the tycoon by its autopilot, for the benchmark and the tests. */
import { join } from "node:path";
import { createEngine, type Engine, readFolder, type World } from "../mod.ts";

/** Ticks between the autopilot's turns. */
const TURN = 30;
const LONGEST_GAME = 12_000;

export type Report = Record<string, number>;

/** Trusted mods give the same worlds as sandboxed ones, several times sooner. */
export function tycoonEngine(trusted: boolean): Promise<Engine> {
  const game = readFolder(join(import.meta.dirname!, "..", "games", "tycoon"), "tycoon");
  return createEngine({ game, trust: trusted ? ["company", "autopilot"] : [] });
}

export const reportOf = (world: World): Report => world.call("company.report") as Report;

/** Plays until `enough` says so, or the game ends. */
export function play(world: World, strategy: string, enough?: (report: Report) => boolean): World {
  while (world.call("game.outcome") === null && world.tick < LONGEST_GAME) {
    world.call("autopilot.turn", { strategy });
    if (enough?.(reportOf(world))) break;
    world.step(TURN);
  }
  return world;
}

/** A company that has just reached the last era. */
export function lateGame(engine: Engine, seed = 1): World {
  const world = play(engine.createWorld({ seed }), "steward", ({ era }) => era === 3);
  if (reportOf(world).era !== 3) throw new Error("the company did not reach the last era");
  return world;
}

export function catchUp(world: World, ticks: number): void {
  world.call("away.owe", { ticks });
  while (world.call("away.owed")) world.call("away.pay", { strides: 4 });
}
