import { messageOf } from "../sim/fault.ts";
import type { World } from "../sim/world.ts";
import { damaged, readFormat, Unreadable } from "./format.ts";
import { REPLAY, type Replay, REPLAY_VERSION, type Step } from "./history.ts";
import { differencesOf } from "./restore.ts";

/** Throws `Unreadable` with the reason. */
export function readReplay(value: unknown): Replay {
  return readFormat("replay", REPLAY_VERSION, REPLAY, value);
}

/** Makes `world` live through a replay. Throws `Unreadable` unless it ends as it was recorded. */
export function playBack(world: World, replay: Replay): void {
  const differences = differencesOf(replay, world.bundle);
  const diverged = (how: string): Unreadable =>
    new Unreadable(
      `The replay does not play as it was recorded: ${how}.` +
        (differences.length > 0 ? ` Since then, ${differences.join("; ")}.` : ""),
    );
  const stepTo = (tick: number): void => {
    if (tick < world.tick || tick > replay.tick) {
      throw damaged("replay", "its ticks are out of order");
    }
    if (tick > world.tick) world.step(tick - world.tick);
  };

  if ("snapshot" in replay.start) world.loadSnapshot(replay.start.snapshot);
  else world.reset(replay.start);
  replay.log.forEach((step, i) => {
    stepTo(step.tick);
    try {
      perform(world, step);
    } catch (error) {
      throw diverged(
        `command ${i + 1}, ${step.method} at tick ${step.tick}, failed (${messageOf(error)})`,
      );
    }
  });
  stepTo(replay.tick);
  const hash = world.hash();
  if (hash !== replay.hash) throw diverged(`expected the hash ${replay.hash}, found ${hash}`);
}

function perform(world: World, { method, params, actor }: Step): void {
  if (method === "world.reseed") world.reseed(params.seed as number);
  else if (method === "content.put") {
    world.put(params.kind as string, params.id as string, params.value);
  } else world.call(method, params, actor);
}
