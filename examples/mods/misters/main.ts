import { definePlugin, t } from "tickwright";

const MODEL = "misters:brass";

export default definePlugin({
  settings: {
    chance: t.number({
      default: 0.2,
      minimum: 0,
      maximum: 1,
      description: "That a misted plant gains a day.",
    }),
  },
  hooks: {
    // The sprinklers mod declares this event.
    onSprinklerRun(ctx, { model, map, x, y }) {
      if (model !== MODEL) return;
      const { radius } = ctx.content("sprinklers:model", MODEL);
      const side = 2 * radius + 1;
      const area = { map, x: x - radius, y: y - radius, width: side, height: side };
      for (const entity of ctx.call("map.within", area)) {
        if (ctx.get(entity, "plant") && ctx.random() < ctx.settings.chance) {
          ctx.call("crop.grow", { entity });
        }
      }
    },
  },
});
