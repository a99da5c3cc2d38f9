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

export const labelsOf = (world) => world.actions().map(({ label }) => label);

/** Takes the one of `world.actions` that has a label. */
export function act(world, label) {
  const action = world.actions().find((action) => action.label === label);
  if (!action) throw new Error(`"${label}" is not among ${labelsOf(world).join("; ")}`);
  return world.call(action.method, action.params);
}

/** The first entity that was made from a template. */
export const madeFrom = (world, id) =>
  world.find(["template"]).find((entity) => world.entity(entity).template.id === id);

/** Steps until a condition holds, and fails if it never does. */
export function until(world, holds, most = 1000) {
  for (let ticks = 0; ticks <= most; ticks++, world.step()) if (holds()) return ticks;
  throw new Error(`expected ${holds} within ${most} ticks`);
}
