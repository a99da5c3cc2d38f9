/** Saves, snapshots and replays. A mutant save gets a true checksum, as a forged one would. */
import { equal } from "node:assert/strict";
import { usingStored } from "../../engine/save/format.ts";
import { encodeSave } from "../../engine/save/save.ts";
import { createEngine, Unreadable } from "../../mod.ts";
import { builtIn } from "../support/games.ts";
import { playAtRandom, SMALL } from "../support/play.ts";
import { mutateJson } from "./mutation.ts";

/** A replay takes as long as its ticks, so a longer one would look like a hang. */
const MAX_TICKS = 2000;

const engines = new Map();

async function samples(games) {
  const all = {};
  for (const game of games) {
    if (!engines.has(game)) engines.set(game, await createEngine({ game: builtIn(game) }));
    const engine = engines.get(game);
    const world = playAtRandom(engine.createWorld({ seed: 3, options: SMALL[game] }), 60);
    world.put("sound", "beep", { notes: [{ wave: "sine" }] });
    world.reseed(4);
    all[game] = { engine, world, snapshot: world.snapshot(), replay: world.replay() };
  }
  return all;
}

/** What is refused leaves the world alone. What is taken can be saved and opened again. */
function open(played, load) {
  const world = played.fork();
  try {
    load(world);
  } catch (error) {
    equal(world.hash(), played.hash());
    throw error;
  }
  const again = played.fork();
  again.load(world.save());
  equal(again.hash(), world.hash());
  // Nonsense in a plugin's own state fails the call that meets it. It must not hang or blow up.
  usingStored(() => playAtRandom(world, 10).scene());
}

export async function saves({ games }) {
  const all = await samples(games);
  return {
    make(dice) {
      const game = dice.pick(games);
      const { snapshot, replay } = all[game];
      const parts = dice.below(4) > 0
        ? [mutateJson(dice, snapshot), replay]
        : [snapshot, mutateJson(dice, replay)];
      try {
        return { game, text: encodeSave(...parts) };
      } catch {
        const save = JSON.parse(encodeSave(snapshot, replay));
        return { game, text: JSON.stringify({ ...save, snapshot: parts[0], replay: parts[1] }) };
      }
    },
    run: ({ game, text }) => open(all[game].world, (world) => world.load(text)),
    refusals: [Unreadable],
  };
}

/** As from another version of the game, where what does not fit is set aside. */
export async function snapshots({ games }) {
  const all = await samples(games);
  return {
    make(dice) {
      const game = dice.pick(games);
      return { game, snapshot: mutateJson(dice, { ...all[game].snapshot, digest: "other" }) };
    },
    run: ({ game, snapshot }) => open(all[game].world, (world) => world.loadSnapshot(snapshot)),
    refusals: [Unreadable],
  };
}

export async function replays({ games }) {
  const all = await samples(games);
  const others = [
    { tick: 60, method: "content.edit", params: { changes: [{ kind: "sound", id: "beep" }] } },
    { tick: 60, method: "world.purge", params: {} },
    { tick: 60, method: "world.reload", params: { mods: [], files: { "game/x.txt": "x" } } },
  ];
  return {
    make(dice) {
      const game = dice.pick(games);
      const { replay: sound, snapshot } = all[game];
      const replay = mutateJson(dice, {
        ...sound,
        ...dice.pick([
          {},
          { log: [...sound.log, dice.pick(others)] },
          { start: { snapshot }, log: sound.log.slice(-1) },
        ]),
      });
      if (replay?.tick > MAX_TICKS && replay.tick < 2 ** 32) replay.tick = MAX_TICKS;
      return { game, replay };
    },
    run: ({ game, replay }) =>
      all[game].engine.replay(replay).catch((error) => {
        // One that gets as far as its hash has been played through.
        if (!/as it was recorded: expected the hash/.test(error.reason)) throw error;
      }),
    refusals: [Unreadable],
  };
}
