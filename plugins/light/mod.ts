import {
  type Context,
  definePlugin,
  type Drawing,
  holds,
  type Region,
  type Stage,
  t,
} from "tickwright";
import { MAX_FOOTPRINT } from "../map/drawing.ts";
import { gap } from "../map/geometry.ts";
import { hasBody } from "../map/things.ts";

const MAX_RADIUS = 16;
/** How many lamps a scene gets, nearest first. */
const SHOWN = 128;

const LIGHT = t.object({
  radius: t.number({ default: 4, minimum: 0, maximum: MAX_RADIUS, description: "In tiles." }),
  color: t.color({ default: "#ffe2a8" }),
  rise: t.number({ default: 0, minimum: 0, maximum: 4, description: "Tiles above its middle." }),
  when: t.optional(t.expression({ description: "It is lit only while this holds." })),
}, { description: "A lamp. It shows wherever the ambient light is darker than its colour." });

function lamps(ctx: Context, { place: map, focus }: Stage, region: Region): Drawing | undefined {
  if (!ctx.content("map", map)) return undefined;
  const margin = MAX_RADIUS + MAX_FOOTPRINT / 2;
  const shining = ctx.call("map.within", {
    map,
    x: region.x - margin,
    y: region.y - margin,
    width: region.width + 2 * margin,
    height: region.height + 2 * margin,
  }).flatMap((entity) => {
    const light = ctx.get(entity, "light");
    if (!light) return [];
    const { radius, color, rise, when } = light;
    if (!holds(ctx, when, { entity })) return [];
    const at = hasBody(ctx, entity)
      ? ctx.call("motion.where", { entity })
      : ctx.get(entity, "position")!;
    const { width = 1, height = 1 } = ctx.get(entity, "footprint") ?? {};
    const [x, y] = [at.x + (width - 1) / 2, at.y + (height - 1) / 2 - rise];
    return { entity, lamp: { x, y, radius, color, follow: `map.things.${entity}` } };
  });
  const nearest = shining.sort((a, b) => gap(a.lamp, focus) - gap(b.lamp, focus)).slice(0, SHOWN);
  return { lamps: Object.fromEntries(nearest.map(({ entity, lamp }) => [entity, lamp])) };
}

export default definePlugin({
  id: "light",
  description: "Lamps, which light up the night and dark areas. The ambient light is the area's " +
    "`light` or, without one, the day's. A lamp never darkens it.",
  requires: ["map"],
  optional: ["motion"],
  components: { light: { schema: LIGHT } },
  commands: {
    set: {
      description: "Makes an entity a lamp, or changes its light. Null takes it away.",
      params: { entity: t.integer(), light: t.union([LIGHT, t.null()]) },
      run(ctx, { entity, light }): void {
        if (!ctx.get(entity, "position")) ctx.refuse(`Entity ${entity} is not on a map.`);
        if (light) ctx.set(entity, "light", light);
        else ctx.remove(entity, "light");
      },
    },
  },
  layers: { lamps },
});
