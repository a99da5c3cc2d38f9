import { attempt, describeMistake, type Mistake } from "../content/validate.ts";
import type { Bundle } from "../game/bundle.ts";
import type { Change } from "../game/edits.ts";
import { type Sources, withChanges } from "../game/sources.ts";
import { type Infer, t } from "../plugin/schema.ts";
import { messageOf } from "../sim/fault.ts";
import { World, type WorldHost } from "../sim/world.ts";
import { damaged, readFormat, Unreadable } from "./format.ts";
import { REPLAY, type Replay, REPLAY_VERSION, type Step } from "./history.ts";
import { differencesOf } from "./restore.ts";
import { ORIGIN } from "./snapshot.ts";

/** The params of a logged reload: the mods before it, and how to get the files before it. */
const RELOAD = t.object({
  mods: ORIGIN.mods,
  files: t.record(t.union([t.string(), t.null()])),
  /** The keys of the edits that went into those files. */
  written: t.optional(t.list(t.string())),
});

/** Loads the game with just these mods, in this order, from these sources. */
export type Revive = (mods: Replay["mods"], sources: Sources) => Promise<Bundle>;

/** Throws `Unreadable` with the reason. */
export function readReplay(value: unknown): Replay {
  return readFormat("replay", REPLAY_VERSION, REPLAY, value);
}

/** The world at a replay's end. Throws `Unreadable` unless it ends as it was recorded. */
export async function playBack(
  replay: Replay,
  latest: Bundle,
  revive: Revive,
  host: WorldHost,
  prepare?: (world: World) => void,
): Promise<World> {
  const differences = differencesOf(replay, latest);
  const diverged = (how: string): Unreadable =>
    new Unreadable(
      `The replay does not play as it was recorded: ${how}.` +
        (differences.length > 0 ? ` Since then, ${differences.join("; ")}.` : ""),
    );

  // Each version is loaded only when its turn comes, since a long session may have had hundreds.
  const versions = [(): Promise<Bundle> => Promise.resolve(latest)];
  let { sources } = latest;
  for (const { params } of replay.log.filter(isReload).reverse()) {
    const mistakes: Mistake[] = [];
    const reload = attempt(RELOAD, params, undefined, mistakes) as Infer<typeof RELOAD> | undefined;
    if (!reload) throw damaged("replay", `world.reload: ${describeMistake(mistakes[0])}`);
    const { mods, files } = reload;
    const earlier = sources = withChanges(sources, files);
    versions.push(() =>
      revive(mods, earlier).catch((error) => {
        throw diverged(`an earlier version of the game does not load (${messageOf(error)})`);
      })
    );
  }

  const world = World.blank(await versions.pop()!(), host);
  prepare?.(world);
  const stepTo = (tick: number): void => {
    if (tick < world.tick || tick > replay.tick) {
      throw damaged("replay", "its ticks are out of order");
    }
    try {
      if (tick > world.tick) world.step(tick - world.tick);
    } catch (error) {
      throw diverged(`the tick after ${world.tick} failed (${messageOf(error)})`);
    }
  };
  try {
    if ("snapshot" in replay.start) world.loadSnapshot(replay.start.snapshot);
    else world.reset(replay.start);
  } catch (error) {
    throw error instanceof Unreadable ? error : diverged(`it cannot begin (${messageOf(error)})`);
  }
  for (const [i, step] of replay.log.entries()) {
    stepTo(step.tick);
    const next = isReload(step) ? await versions.pop()!() : undefined;
    try {
      if (next) world.reload(next, step.params.written as string[] | undefined);
      else perform(world, step);
    } catch (error) {
      const { method, tick } = step;
      throw diverged(`command ${i + 1}, ${method} at tick ${tick}, failed (${messageOf(error)})`);
    }
  }
  stepTo(replay.tick);
  const hash = world.hash();
  if (hash !== replay.hash) throw diverged(`expected the hash ${replay.hash}, found ${hash}`);
  return world;
}

function isReload({ method }: Step): boolean {
  return method === "world.reload";
}

export function perform(world: World, { method, params, actor }: Step): void {
  if (method === "world.reseed") world.reseed(params.seed as number);
  else if (method === "world.purge") world.purge(params.mod as string | undefined);
  else if (method === "content.edit") world.edit(params.changes as Change[]);
  else if (method === "content.put") {
    world.put(params.kind as string, params.id as string, params.value);
  } else world.call(method, params, actor);
}
