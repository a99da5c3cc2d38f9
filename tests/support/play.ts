/** Some play in any game, with no knowledge of it. */
import { randomTurns } from "../../engine/solve/random_player.ts";
import { Refusal } from "../../mod.ts";
import { ROOT } from "./games.ts";

export const GAMES = [...Deno.readDirSync(`${ROOT}/games`)].map(({ name }) => name).sort();

export function playAtRandom(world, ticks) {
  for (const { actor, action, ticks: pause } of randomTurns(world, ticks)) {
    try {
      if (action) world.call(action.method, action.params, actor);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    world.step(pause);
  }
  return world;
}
