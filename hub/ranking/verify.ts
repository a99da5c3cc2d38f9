/** Whether a replay is honest play of a ranked run, and what it scored. */
import { InvalidInput, validate } from "../../engine/content/validate.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Bundle } from "../../engine/game/bundle.ts";
import { Refusal } from "../../engine/plugin/refusal.ts";
import { Unreadable } from "../../engine/save/format.ts";
import type { Replay } from "../../engine/save/history.ts";
import { readReplay } from "../../engine/save/playback.ts";
import { differencesOf } from "../../engine/save/restore.ts";
import type { World } from "../../engine/sim/world.ts";
import { equal } from "../../engine/world/json.ts";
import { settingsOf } from "../../rpc/cloud/categories.ts";

/** A host gives these for a player. The time that they add is measured. */
const TIMEKEEPING = ["away.mark", "away.pay"];
const EDITS = ["content.put", "content.edit", "world.reload", "world.reseed", "world.purge"];
/** The player's clock and the hub's do not run quite alike. */
const SLACK = { seconds: 5, share: 0.001 };

export interface Claim {
  /** The replay, as it was sent. */
  text: string;
  seed: number;
  /** Real seconds from the issue of the run to the arrival of the replay. */
  elapsed: number;
}

export interface Achievement {
  /** By category: only those that the run qualifies for. */
  scores: Record<string, number>;
  note: string;
  /** Of game time. */
  seconds: number;
}

export type Verdict = Achievement | { refused: string };

export async function verify(engine: Engine, { text, seed, elapsed }: Claim): Promise<Verdict> {
  const { bundle } = engine;
  try {
    const replay = readReplay(JSON.parse(text));
    checkOrigin(replay, bundle, seed);
    checkCommands(replay, bundle);
    checkTime(bundle, elapsed, replay.tick, 0);
    let away = (): number => 0;
    const world = await engine.replay(replay, (world) => void (away = measureAway(world)));
    checkTime(bundle, elapsed, replay.tick, away());
    return world.call("score.standing");
  } catch (error) {
    if (error instanceof SyntaxError) return { refused: "It is not JSON." };
    const isTheReplays = [Refusal, Unreadable, InvalidInput].some((kind) => error instanceof kind);
    if (isTheReplays) return { refused: (error as Error).message };
    throw error;
  }
}

function checkOrigin(replay: Replay, bundle: Bundle, seed: number): void {
  const differences = differencesOf(replay, bundle);
  if (differences.length > 0 || !equal(replay.mods, bundle.mods)) {
    const how = differences.join("; ") || "the mods' settings or order differ";
    throw new Refusal(`It was not played with the hub's copy of the game and its mods: ${how}.`);
  }
  const { start } = replay;
  if ("snapshot" in start) throw new Refusal("It starts from a snapshot, not from the run's seed.");
  if (start.seed !== seed) throw new Refusal("Its seed is not the one issued for this run.");
  const defaults = validate(bundle.registry.options, {}, bundle.content.outside, "options");
  if (!equal(start.options, defaults)) {
    throw new Refusal("Its options are not the game's defaults.");
  }
}

function checkCommands({ log }: Replay, bundle: Bundle): void {
  const allowed = settingsOf(bundle, "away") ? TIMEKEEPING : [];
  for (const [i, { method, tick, actor }] of log.entries()) {
    const { kind, role } = bundle.registry.methods.get(method) ?? {};
    const fault = EDITS.includes(method)
      ? "edits the game"
      : kind !== "command"
      ? "is not a command of this game"
      : role !== "player" && !allowed.includes(method)
      ? "is an author's command"
      : actor !== undefined && "is another actor's";
    if (fault) throw new Refusal(`Command ${i + 1}, ${method} at tick ${tick}, ${fault}.`);
  }
}

/** Time away passes at the tick rate, and play at no more than the game's highest speed. */
function checkTime(bundle: Bundle, elapsed: number, ticks: number, awayTicks: number): void {
  const { speeds = [], start = 1 } =
    settingsOf<{ speeds: number[]; start: number }>(bundle, "speed") ?? {};
  const inSeconds = (ticks: number): number => ticks === 0 ? 0 : ticks / bundle.game.tickRate;
  const [away, played] = [inSeconds(awayTicks), inSeconds(ticks) / Math.max(start, ...speeds)];
  const allowed = elapsed * (1 + SLACK.share) + SLACK.seconds;
  const passed = `only ${Math.floor(elapsed)} seconds have passed since the run was issued`;
  if (away > allowed) {
    throw new Refusal(`It claims ${Math.floor(away)} seconds away, and ${passed}.`);
  }
  if (away + played <= allowed) return;
  const besides = away > 0 ? ` besides ${Math.floor(away)} seconds away` : "";
  throw new Refusal(`It has ${ticks} ticks${besides}, and ${passed}.`);
}

/** Adds up the ticks that marks make the game owe. What its own rules grant is not counted. */
function measureAway(world: World): () => number {
  let [away, until, total] = [0, null as unknown, 0];
  if (settingsOf(world.bundle, "away")) {
    world.subscribe(() => {
      const state = world.state("away") as { until: unknown; owed: number; paid: number };
      if (state.until !== until) away += state.owed + state.paid - total;
      [until, total] = [state.until, state.owed + state.paid];
    });
  }
  return () => away;
}
