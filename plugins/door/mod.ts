import { type Context, definePlugin, Refusal, t } from "tickwright";
import { walledIn } from "../map/footing.ts";
import type { Spot } from "../map/geometry.ts";

const STATES = ["open", "closed", "locked"] as const;

const NO_DOOR = new Refusal("There is no door there.");
const LOCKED = new Refusal("It is locked.");

function doorAt(ctx: Context<unknown>, spot: Spot): number | undefined {
  return ctx.find("position", spot).find((id) => ctx.get(id, "door"));
}

/** A door is in the way unless it is open, and plays the animation named after its state. */
function show(ctx: Context<unknown>, entity: number): void {
  const { state } = ctx.get(entity, "door")!;
  ctx.call("map.setSolid", { entity, solid: state !== "open" });
  if (ctx.get(entity, "look")) ctx.call("map.dress", { entity, animation: state });
}

function toggle(ctx: Context<unknown>): Refusal | void {
  const { map, ahead: { x, y } } = ctx.call("player.where");
  const entity = doorAt(ctx, { map, x, y });
  if (entity === undefined) return NO_DOOR;
  const { state: was, key } = ctx.get(entity, "door")!;
  if (was === "locked" && ctx.call("carry.held") !== key) return LOCKED;
  if (ctx.find("position", { map, x, y }).some((id) => id !== entity && ctx.get(id, "solid"))) {
    ctx.refuse("Something is in the doorway.");
  }
  const state = was === "open" ? "closed" : "open";
  ctx.set(entity, "door", { key, state });
  show(ctx, entity);
  ctx.emit("doorToggle", { entity, state, was });
}

export default definePlugin({
  id: "door",
  description: "Doors that open and close, and that a carried key unlocks for good. For one that " +
    "leads to another map, use `transport`.",
  requires: ["map", "player", "carry"],
  components: {
    door: {
      schema: t.object({
        state: t.enum(STATES, { default: "closed" }),
        key: t.optional(t.ref("entity", { description: "What must be carried to unlock it." })),
      }),
    },
  },
  events: { doorToggle: { entity: t.integer(), state: t.enum(STATES), was: t.enum(STATES) } },
  hooks: {
    // An edit to a template may have changed the state.
    onContentChange(ctx): void {
      for (const entity of ctx.find("door")) if (ctx.get(entity, "position")) show(ctx, entity);
    },
    onEntitySpawn(ctx, { entity }): void {
      if (ctx.get(entity, "door") && ctx.get(entity, "position")) show(ctx, entity);
    },
  },
  commands: {
    toggle: { description: "Opens or closes the door ahead.", role: "player", run: toggle },
  },
  adjust: {
    "game.flaws": (ctx, others) => [...others, ...walledIn(ctx, "door")],
    "player.choices"(ctx, others, spot) {
      const { ahead } = ctx.call("player.where");
      const entity = ahead.x === spot.x && ahead.y === spot.y ? doorAt(ctx, spot) : undefined;
      if (entity === undefined) return others;
      const label = { open: "Close", closed: "Open", locked: "Unlock" }[
        ctx.get(entity, "door")!.state
      ];
      return [{ method: "door.toggle", params: {}, label }, ...others];
    },
  },
});
