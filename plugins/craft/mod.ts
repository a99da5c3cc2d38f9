import { definePlugin, t } from "tickwright";
import { AMOUNT } from "../item/bag.ts";
import { make, RECIPE, RECIPES } from "./recipes.ts";
import { BATCH, collect, refine, ticksLeft } from "./refining.ts";
import { content, tabs } from "./showing.ts";

const ORDER = {
  recipe: t.ref("recipe"),
  entity: t.optional(t.integer({ description: "Defaults to one within reach that has it." })),
};
const MADE = { entity: t.integer(), recipe: t.string() };

export default definePlugin({
  id: "craft",
  description: "Recipes, made at once by a crafter or over time by a refiner. A batch waits " +
    "until it is collected. If its refiner has gone, any other with that recipe has it.",
  requires: ["popup", "item"],
  content: { recipe: { schema: RECIPE } },
  components: {
    crafter: { schema: t.object(RECIPES, { description: "Has the Craft tab." }) },
    refiner: {
      schema: t.object({
        ...RECIPES,
        slots: t.integer({
          default: 3,
          minimum: 1,
          maximum: 32,
          description: "How many batches it works on at once for each actor.",
        }),
      }, { description: "Has the Refine tab." }),
    },
    batch: { schema: BATCH, indexes: [["actor"]] },
  },
  events: { craftMake: { ...MADE, count: t.integer() }, refineStart: MADE, refineCollect: MADE },
  commands: {
    make: {
      description: "Makes a recipe at a crafter within reach, `count` times.",
      role: "player",
      params: { ...ORDER, count: t.integer({ default: 1, minimum: 1, maximum: 1_000_000 }) },
      run: make,
    },
    refine: {
      description: "Leaves what a recipe takes with a refiner within reach.",
      role: "player",
      params: ORDER,
      result: t.object({ batch: t.integer() }),
      run: refine,
    },
    collect: {
      description: "Takes a finished batch from a refiner within reach.",
      role: "player",
      params: { batch: t.optional(t.integer({ description: "Defaults to the oldest such." })) },
      run: collect,
    },
  },
  queries: {
    batches: {
      description: "What the actor has left with refiners.",
      result: t.list(t.object({
        batch: t.integer(),
        recipe: t.string(),
        makes: t.list(t.object(AMOUNT)),
        ticksLeft: t.integer(),
      })),
      run: (ctx) =>
        ctx.find("batch", { actor: ctx.actor }).map((batch) => {
          const { recipe, makes } = ctx.get(batch, "batch")!;
          return { batch, recipe, makes, ticksLeft: ticksLeft(ctx, batch) };
        }),
    },
  },
  adjust: { "popup.tabs": tabs, "popup.content": content },
});
