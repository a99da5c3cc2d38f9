/** Small games with continuous movement. */
import { createEngine, folderOf } from "../../mod.ts";

export const LEGEND = { "#": "rock", ".": "dirt" };

/** A walled room of open ground. */
export const field = (width, height) =>
  Array.from(
    { length: height },
    (_, y) => y === 0 || y === height - 1 ? "#".repeat(width) : `#${".".repeat(width - 2)}#`,
  );

/** `maps` gives each map's `rows` and `things`. The hero starts at 1, 1 on the first. */
export function country(maps, { plugins = {}, game = {}, entity = {}, ...content } = {}) {
  const start = { map: Object.keys(maps)[0], x: 1, y: 1 };
  return folderOf("country", {
    "game.yaml": JSON.stringify({
      id: "country",
      title: "Country",
      ...game,
      plugins: {
        motion: {},
        behavior: {},
        ...plugins,
        time: { seasons: ["spring"], ...plugins.time },
        player: { entity: "hero", start, ...plugins.player },
      },
    }),
    "content/all.json": JSON.stringify({
      season: { spring: { name: "Spring" } },
      tile: { rock: { solid: true }, dirt: {} },
      map: Object.fromEntries(
        Object.entries(maps).map(([id, map]) => [id, { legend: LEGEND, ...map }]),
      ),
      entity: {
        hero: { look: { sprite: "hero" }, body: {}, solid: {} },
        walker: { look: { sprite: "walker" }, body: {}, solid: {} },
        ...entity,
      },
      ...content,
    }),
  });
}

export async function countryWorld(maps, more, seed = 1) {
  return (await createEngine({ game: country(maps, more) })).createWorld({ seed });
}

export const thing = (entity, x, y, components = {}) => ({ entity, x, y, components });

export const heroOf = (world, actor) => world.call("player.where", {}, actor).entity;

export const placeOf = (world, entity) => world.call("motion.where", { entity });
