import type { WorldOptions } from "../sim/world.ts";
import { findDesync, type Open } from "./desync.ts";
import { randomTurns } from "./random_player.ts";
import type { Defect, Script } from "./script.ts";
import { shrink } from "./shrink.ts";
import { Sitting } from "./sitting.ts";

export interface Playtest {
  /** How many actions were taken. */
  actions: number;
  /** The first, made as short as could be. */
  defect: Defect | undefined;
}

const TURNS_PER_SPLIT = 25;

/** Plays at random from a seed, looking for faults, actions that cannot be called, and desyncs. */
export async function playtest(open: Open, start: WorldOptions, ticks: number): Promise<Playtest> {
  const sitting = new Sitting((await open()).bundle, start, true);
  let turns = 0;
  for (const { actor, action, ticks: pause } of randomTurns(sitting.world, ticks)) {
    if (turns++ % TURNS_PER_SPLIT === 0) sitting.play({ type: "split" });
    if (action) sitting.play({ type: "act", move: { ...action, actor } });
    if (!sitting.play({ type: "wait", ticks: pause, actor })) break;
  }
  const actions = sitting.script.filter(({ type }) => type === "act").length;
  const judge = (played: Sitting): Defect | Promise<Defect | undefined> => {
    played.look();
    return played.defect ?? findDesync(played, start, open);
  };
  const first = await judge(sitting);
  if (!first) return { actions, defect: undefined };

  const trial = async (script: Script, drawing: boolean): Promise<Defect | undefined> => {
    const again = new Sitting((await open()).bundle, start, drawing);
    script.every((beat) => again.play(beat));
    return judge(again);
  };
  // Scenes are most of the cost of a trial, and few defects need them.
  const drawing = (await trial(first.script, false))?.message !== first.message;
  return { actions, defect: await shrink(first, (script) => trial(script, drawing)) };
}
