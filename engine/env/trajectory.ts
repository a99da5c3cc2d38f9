/** A replay, told as an environment would have told it. */
import { Refusal } from "../plugin/refusal.ts";
import type { Replay, Step } from "../save/history.ts";
import { perform } from "../save/playback.ts";
import { messageOf } from "../sim/fault.ts";
import type { World } from "../sim/world.ts";
import { equal } from "../world/json.ts";
import { MAX_RECORD_BYTES } from "./batch.ts";
import { Episode } from "./episode.ts";
import type { Rules } from "./rules.ts";

export interface Trajectory {
  /** Those of the start, then those after each step. */
  records: Uint8Array;
  texts: string[];
  /** Step after step, and within a step actor after actor. */
  actions: number[];
}

const isNote = ({ method }: Step): boolean => method === "env.note";

/**
 * A step begins at each of an environment's notes or, in a replay with none, at each command that
 * is one of the actions. Whatever else the log holds is part of the step in which it falls. The
 * trajectory stops where the episode terminates.
 */
export function trajectoryOf(rules: Rules, world: World, replay: Replay): Trajectory {
  const noted = replay.log.some(isNote);
  const latest = new Uint8Array(rules.actors.length * rules.recordBytes);
  const episode = new Episode(rules, world, new DataView(latest.buffer), 0);
  const [actions, texts, moments] = [[] as number[], [] as string[], [] as Uint8Array[]];
  const actorOf = (step: Step): string => step.actor ?? world.bundle.game.actors[0];

  function chosenAt(step: Step): readonly number[] | undefined {
    if (noted) return isNote(step) ? step.params.actions as number[] : undefined;
    const index = rules.actions.findIndex((action) =>
      action?.method.name === step.method && equal(step.params, action.params)
    );
    return index >= 0 && rules.actors.includes(actorOf(step)) ? [index] : undefined;
  }

  function endStep(): void {
    if (episode.terminated) return;
    if (moments.length === 0) episode.begin();
    else {
      episode.settle();
      episode.report();
    }
    if (moments.push(latest.slice()) * latest.length > MAX_RECORD_BYTES) {
      throw new Refusal(`A trajectory may take ${MAX_RECORD_BYTES} bytes. Observe less.`);
    }
    for (const seat of episode.seats) texts.push(...seat.texts);
  }

  if ("snapshot" in replay.start) world.loadSnapshot(replay.start.snapshot);
  else world.reset(replay.start);
  for (const step of replay.log) {
    world.step(Math.max(step.tick - world.tick, 0));
    const chosen = chosenAt(step);
    if (chosen) endStep();
    if (chosen && !episode.terminated) {
      if (chosen.length !== rules.actors.length) {
        throw new Refusal(
          `A step of the replay has ${chosen.length} actions, for ${rules.actors.length} actors.`,
        );
      }
      actions.push(...chosen);
      episode.seats.forEach(({ at }, i) => at.facts.refused = Boolean(rules.actions[chosen[i]]));
    }
    try {
      perform(world, step);
    } catch (error) {
      throw new Refusal(`The replay's ${step.method} fails here: ${messageOf(error)}`);
    }
    // Only what was not refused is in the log.
    const seat = episode.seats.find(({ at }) => at.actor === actorOf(step));
    if (seat && !isNote(step)) seat.at.facts.refused = false;
  }
  world.step(Math.max(replay.tick - world.tick, 0));
  endStep();
  if (world.hash() !== replay.hash) {
    throw new Refusal("The replay does not end as it was recorded. Are the mods the same?");
  }
  const records = new Uint8Array(moments.length * latest.length);
  moments.forEach((moment, i) => records.set(moment, i * latest.length));
  return { records, texts, actions };
}
