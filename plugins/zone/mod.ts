import { type Context, definePlugin, holds, refusalOf, runEffects, t } from "tickwright";
import type { Spot } from "../map/geometry.ts";

const MAX_SIDE = 32;
const SIDE = t.integer({ default: 1, minimum: 1, maximum: MAX_SIDE });

const ZONE = t.object({
  width: SIDE,
  height: SIDE,
  when: t.optional(t.expression()),
  once: t.boolean({ default: false, description: "Whether each list of effects happens once." }),
  enter: t.effects({ default: [] }),
  leave: t.effects({ default: [] }),
}, { description: "Tiles, rightward and downward from its position, that notice an avatar." });

type Crossing = { entity: number; way: "enter" | "leave" };

function zonesOver(ctx: Context, { map, x, y }: Spot): number[] {
  const corners = { x: x - MAX_SIDE + 1, y: y - MAX_SIDE + 1, width: MAX_SIDE, height: MAX_SIDE };
  return ctx.call("map.within", { map, ...corners }).filter((id) => {
    const [zone, at] = [ctx.get(id, "zone"), ctx.get(id, "position")!];
    return zone && x < at.x + zone.width && y < at.y + zone.height;
  });
}

/** In a timer of its own, so that a mistake in one zone's rules cannot hold up all movement. */
function fire(ctx: Context, { entity, way }: Crossing): void {
  const zone = ctx.get(entity, "zone");
  const sprung = ctx.get(entity, "sprung") ?? [];
  if (!zone || (zone.once && sprung.includes(way))) return;
  const event = { entity };
  if (!holds(ctx, zone.when, event)) return;
  if (refusalOf(() => runEffects(ctx, zone[way], event))) return;
  if (zone.once && ctx.get(entity, "zone")) ctx.set(entity, "sprung", [...sprung, way]);
  ctx.emit(way === "enter" ? "zoneEnter" : "zoneLeave", event);
}

export default definePlugin({
  id: "zone",
  description:
    "Entities with effects for when an avatar comes in or goes out. They are placed and" +
    " reset with their map; for one rule about a fixed place, use `trigger`.",
  requires: ["map", "player"],
  components: {
    zone: { schema: ZONE },
    sprung: {
      schema: t.list(t.enum(["enter", "leave"]), { description: "What a zone for once has done." }),
    },
  },
  events: { zoneEnter: { entity: t.integer() }, zoneLeave: { entity: t.integer() } },
  hooks: {
    onPlayerMove(ctx, { from, ...to }): void {
      const [before, now] = [zonesOver(ctx, from), zonesOver(ctx, to)];
      for (const entity of before) {
        if (!now.includes(entity)) ctx.after(1, "fire", { entity, way: "leave" });
      }
      for (const entity of now) {
        if (!before.includes(entity)) ctx.after(1, "fire", { entity, way: "enter" });
      }
    },
  },
  timers: { fire },
});
