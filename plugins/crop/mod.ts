import { definePlugin, t } from "tickwright";
import { SPOT } from "../map/geometry.ts";
import { NEARBY } from "../player/reach.ts";
import { content, prepare, tabs } from "./bed.ts";
import { dry, grow, keepGrowing, passNight, wither } from "./growth.ts";
import { choices, drawPlots, usage } from "./offers.ts";
import { growthOf, inSeason, isWet, SETTINGS, spotOf } from "./plots.ts";
import { showPlots } from "./sight.ts";
import { harvest, irrigate, plant, thin, till, water } from "./tending.ts";

const CROP = t.ref("crop");
const PLANT = { entity: t.integer(), crop: CROP, ...SPOT };
const GROWTH = { stage: t.integer(), ripe: t.boolean() };
const TARGET = {
  ...NEARBY,
  entity: t.optional(t.integer({ description: "A plot, in place of a tile." })),
};
const DAYS = t.integer({ minimum: 1 });

export default definePlugin({
  id: "crop",
  description: "Tilling, planting, watering, growth and harvest. A crop grows a day for each " +
    "night in wet soil, and all soil dries overnight. Soil is drawn with the sprite `soil`.",
  requires: ["map", "player", "popup", "time", "item"],
  settings: SETTINGS,
  content: {
    crop: {
      schema: t.object({
        name: t.string(),
        seed: t.ref("item"),
        yields: t.ref("item"),
        count: t.integer({ default: 1, minimum: 1, description: "Items from one harvest." }),
        seasons: t.list(t.ref("season"), { minItems: 1 }),
        stages: t.list(DAYS, { minItems: 1, description: "Watered days in each stage." }),
        regrow: t.optional({ ...DAYS, description: "Watered days from a harvest to the next." }),
        ticks: t.optional({
          ...DAYS,
          description: "If given, this many ticks in wet soil count as a watered day.",
        }),
        sprite: t.looseRef("sprite", {
          default: "crop",
          description: "With frames stage-0, stage-1 and so on up to ripe, and withered.",
        }),
      }),
    },
  },
  components: {
    soil: { schema: t.object({ wet: t.boolean({ default: false }) }) },
    plot: {
      schema: t.object({
        crops: t.optional(t.list(CROP, { description: "Without it, any crop grows here." })),
      }, { description: "Soil that needs no tilling, with a popup." }),
    },
    growing: {
      schema: t.object({ since: t.integer(), due: t.integer() }, {
        description:
          "A crop with `ticks`: the `game.clock` of its last growth, and its timer's tick.",
      }),
    },
    plant: {
      schema: t.object({
        crop: CROP,
        age: t.integer({ default: 0, minimum: 0, description: "In watered days." }),
        withered: t.boolean({ default: false }),
      }),
    },
  },
  events: {
    soilTill: SPOT,
    soilWater: SPOT,
    cropPlant: PLANT,
    cropGrow: { ...PLANT, ...GROWTH },
    cropWither: PLANT,
    cropHarvest: { ...PLANT, item: t.ref("item"), count: t.integer() },
  },
  hooks: {
    onDayStart: passNight,
    onEntitySpawn: (ctx, { entity }) => prepare(ctx, entity),
    onContentChange(ctx): void {
      thin(ctx);
      for (const entity of ctx.find("plot")) prepare(ctx, entity);
      for (const entity of ctx.find("plant")) keepGrowing(ctx, entity);
    },
  },
  timers: { keepGrowing },
  commands: {
    till: { description: "Tills a tile within reach.", role: "player", params: NEARBY, run: till },
    plant: {
      description: "Sows one of the crop's seeds in tilled soil within reach.",
      role: "player",
      params: { crop: CROP, ...TARGET },
      run: plant,
    },
    water: {
      description: "Waters tilled soil within reach, until the next morning.",
      role: "player",
      params: TARGET,
      run: water,
    },
    harvest: {
      description: "Harvests a ripe plant within reach, or clears a withered one.",
      role: "player",
      params: TARGET,
      run: harvest,
    },
    grow: {
      description: "Ages a plant as watered days would.",
      params: { entity: t.integer(), days: { ...DAYS, default: 1 } },
      run: (ctx, { entity, days }) => grow(ctx, entity, days),
    },
    wither: {
      description: "Withers a plant.",
      params: { entity: t.integer() },
      run: (ctx, { entity }) => wither(ctx, entity),
    },
    dry: { description: "Dries all soil.", run: dry },
    irrigate: {
      description: "Waters all soil: everywhere, on one map, or within `radius` of `x` and `y`.",
      params: {
        map: t.optional(t.ref("map")),
        x: t.optional(t.integer()),
        y: t.optional(t.integer()),
        radius: t.integer({ default: 1, minimum: 0 }),
      },
      result: t.object({ watered: t.integer() }),
      run: irrigate,
    },
  },
  queries: {
    inSeason: {
      description: "Whether a crop can grow now.",
      params: { crop: CROP },
      result: t.boolean(),
      run: (ctx, { crop }) => inSeason(ctx, crop),
    },
    list: {
      description: "Every plant.",
      result: t.list(t.object({
        ...PLANT,
        ...GROWTH,
        daysLeft: t.integer(),
        withered: t.boolean(),
        wet: t.boolean(),
      })),
      run: (ctx) =>
        ctx.find("plant").flatMap((entity) => {
          const [grown, spot] = [ctx.get(entity, "plant")!, spotOf(ctx, entity)];
          if (!spot) return [];
          const wet = isWet(ctx, spot);
          const { crop, withered } = grown;
          return { entity, crop, withered, wet, ...spot, ...growthOf(ctx, grown) };
        }),
    },
  },
  adjust: {
    "popup.tabs": tabs,
    "popup.content": content,
    "item.usage": usage,
    "player.choices": choices,
    "sight.things": showPlots,
  },
  layers: { plots: drawPlots },
});
