import type { Action } from "../plugin/plugin.ts";
import type { World } from "../sim/world.ts";
import { roll, streamOf } from "../world/random.ts";

/** An actor does something, if there is anything to do, and watches while ticks pass. */
export interface Turn {
  actor: string;
  action: Action | undefined;
  ticks: number;
}

/** Four actions a second at the usual tick rate: a brisk player. */
const BRISK = 5;
/** Now and then it holds back, or nothing that takes time, such as a walk, would ever end. */
const PAUSE_CHANCE = 1 / 16;
const LONGEST_PAUSE = 100;

/** Turns that fill `ticks`. Each is chosen as the world then stands, so play one before the next. */
export function* randomTurns(world: World, ticks: number): Generator<Turn> {
  const stream = streamOf("random player");
  let draws = 0;
  const chance = (): number => roll(world.seed, stream, draws++);
  const pick = <T>(choices: readonly T[]): T | undefined =>
    choices[Math.floor(chance() * choices.length)];
  for (let left = ticks; left > 0;) {
    const actor = pick(world.bundle.game.actors)!;
    const pause = chance() < PAUSE_CHANCE ? 1 + Math.floor(chance() * LONGEST_PAUSE) : BRISK;
    yield { actor, action: pick(world.actions(actor)), ticks: Math.min(pause, left) };
    left -= pause;
  }
}
