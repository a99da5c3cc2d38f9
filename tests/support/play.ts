/** Some play in any game, with no knowledge of it. */
import { randomTurns } from "../../engine/solve/random_player.ts";
import { Refusal, type World } from "../../mod.ts";

export const GAMES = [...Deno.readDirSync(new URL("../../games", import.meta.url))].map((
  { name },
) => name).sort();

/** Options for the games whose usual world is too large to copy at will. */
export const SMALL: Record<string, object> = { territory: { scenario: "skirmish", bots: 3 } };

export function playAtRandom(world: World, ticks: number): World {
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
