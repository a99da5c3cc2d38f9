import { definePlugin, t } from "tickwright";

const TILE = { x: t.optional(t.integer()), y: t.optional(t.integer()) };

export default definePlugin({
  content: {
    model: {
      schema: t.object({
        item: t.ref("item"),
        sprite: t.ref("sprite"),
        radius: t.integer({ minimum: 1, maximum: 8 }),
      }),
    },
  },
  components: { head: { schema: t.object({ model: t.ref("sprinklers:model") }) } },
  events: {
    sprinklerRun: { model: t.string(), map: t.string(), x: t.integer(), y: t.integer() },
  },

  commands: {
    place: {
      description: "Sets a sprinkler down on a free tile within reach.",
      role: "player",
      params: { model: t.ref("sprinklers:model"), ...TILE },
      run(ctx, { model, ...tile }) {
        const position = ctx.call("player.target", tile);
        const { blocked, entities } = ctx.call("map.at", position);
        if (blocked || entities.some((id) => ctx.get(id, "plant") || ctx.get(id, "head"))) {
          ctx.refuse("There is no room here.");
        }
        const { item, sprite } = ctx.content("model", model);
        ctx.call("item.take", { item });
        // It is not solid, so no one can wall themselves in with sprinklers.
        ctx.call("entity.spawn", { components: { position, look: { sprite }, head: { model } } });
      },
    },
    lift: {
      description: "Picks up a sprinkler within reach.",
      role: "player",
      params: TILE,
      run(ctx, tile) {
        const { entities } = ctx.call("map.at", ctx.call("player.target", tile));
        const entity = entities.find((id) => ctx.get(id, "head"));
        if (entity === undefined) ctx.refuse("There is no sprinkler here.");
        ctx.call("item.give", { item: ctx.content("model", ctx.get(entity, "head").model).item });
        ctx.remove(entity);
      },
    },
  },

  hooks: {
    onDayStart(ctx) {
      for (const id of ctx.find("head")) {
        const { model } = ctx.get(id, "head");
        const { map, x, y } = ctx.get(id, "position");
        ctx.call("crop.irrigate", { map, x, y, radius: ctx.content("model", model).radius });
        ctx.emit("sprinklerRun", { model, map, x, y });
      }
    },
  },

  // These two make the use key and clicks work, and put both commands in `world.actions`.
  adjust: {
    "item.usage"(ctx, usage, { item, x, y }) {
      const models = ctx.content("model");
      const model = Object.keys(models).find((id) => models[id].item === item);
      if (model === undefined) return usage;
      return { method: "sprinklers.place", params: { model, x, y }, label: "Set down" };
    },
    "player.choices"(ctx, choices, { map, x, y }) {
      if (!ctx.find("position", { map, x, y }).some((id) => ctx.get(id, "head"))) return choices;
      return [{ method: "sprinklers.lift", params: { x, y }, label: "Pick up" }, ...choices];
    },
  },
});
