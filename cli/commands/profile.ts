import type { Engine } from "../../engine/engine.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import { Fault } from "../../engine/sim/fault.ts";
import type { Observer } from "../../engine/sim/runner.ts";
import type { World } from "../../engine/sim/world.ts";
import type { ProfileJob } from "../job.ts";
import { openEngine } from "../load.ts";
import { Profiler } from "../profiler.ts";
import { print } from "../terminal.ts";
import { replayIn } from "./replay.ts";

/** Four a second at the usual tick rate: a brisk player. */
const TICKS_PER_ACTION = 5;

export async function profile(job: ProfileJob): Promise<void> {
  const engine = await openEngine(job);
  const profiler = new Profiler();
  const { observer } = profiler;
  const world = job.recording === undefined
    ? playAtRandom(engine, job, observer)
    : await engine.replay(replayIn(job.recording), (blank) => blank.observe(observer));
  const how = job.recording === undefined ? `random play from seed ${world.seed}` : "a replay";
  print(`${world.tick} ticks of ${how}. Fuel is a share of one handler's budget.\n`);
  print(profiler.report((id) => world.bundle.registry.plugins.get(id)?.isMod ?? true));
}

function playAtRandom(engine: Engine, job: ProfileJob, observer: Observer): World {
  const world = engine.createWorld({ seed: job.seed, options: job.options, log: false });
  world.observe(observer);
  let luck = world.seed | 0;
  const pick = <T>(choices: readonly T[]): T | undefined => {
    luck = Math.imul(luck, 1664525) + 1013904223 | 0;
    return choices[Math.floor((luck >>> 0) / 2 ** 32 * choices.length)];
  };
  for (let tick = 0; tick < job.ticks; tick++) {
    const actor = pick(engine.bundle.game.actors);
    const action = tick % TICKS_PER_ACTION === 0 && pick(world.actions(actor));
    try {
      if (action) world.call(action.method, action.params, actor);
    } catch (error) {
      // A fault has been reported, and what it cost is part of the picture.
      if (!(error instanceof Refusal || error instanceof Fault)) throw error;
    }
    world.step();
    world.scene(actor);
  }
  return world;
}
