import type { Engine } from "../../engine/engine.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import { Fault } from "../../engine/sim/fault.ts";
import type { Observer } from "../../engine/sim/runner.ts";
import type { World } from "../../engine/sim/world.ts";
import { randomTurns } from "../../engine/solve/random_player.ts";
import type { ProfileJob } from "../job.ts";
import { openEngine } from "../load.ts";
import { Profiler } from "../profiler.ts";
import { print } from "../terminal.ts";
import { replayIn } from "./replay.ts";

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
  for (const { actor, action, ticks } of randomTurns(world, job.ticks)) {
    try {
      if (action) world.call(action.method, action.params, actor);
    } catch (error) {
      // A fault has been reported, and what it cost is part of the picture.
      if (!(error instanceof Refusal || error instanceof Fault)) throw error;
    }
    for (let tick = 0; tick < ticks; tick++) {
      world.step();
      world.scene(actor);
    }
  }
  return world;
}
