import { definePlugin, t } from "tickwright";
import { SPOT } from "../map/geometry.ts";
import { NEARBY } from "../player/reach.ts";
import { choices, collect, PRODUCE, TALK, talk } from "./meeting.ts";
import { pause, rehome, rouse, stepAside, stroll, WANDER } from "./wander.ts";

const BEHAVIORS = ["wander", "talk", "produce"] as const;

export default definePlugin({
  id: "behavior",
  description:
    "Villagers and animals that wander, say a line and give things. For a conversation " +
    "with replies, use `dialogue`.",
  requires: ["map", "player", "time", "item"],
  optional: ["area", "motion", "schedule", "popup"],
  components: { wander: { schema: WANDER }, talk: { schema: TALK }, produce: { schema: PRODUCE } },
  events: {
    talk: { entity: t.integer(), text: t.string() },
    collect: { entity: t.integer(), item: t.ref("item") },
  },
  hooks: {
    onEntitySpawn: (ctx, { entity }) => rouse(ctx, entity),
    // An entity that was set aside has missed its timer.
    onContentChange: (ctx) => ctx.find("wander").forEach((entity) => rouse(ctx, entity)),
    onAreaLoad: (ctx, { map }) => ctx.find("position", { map }).forEach((id) => rouse(ctx, id)),
    onMotionBlock: (ctx, { entity, by }) => stepAside(ctx, by, entity),
    onScheduleArrive: (ctx, { entity, x, y }) => rehome(ctx, entity, { x, y }),
    onPopupOpen: (ctx, { entity }) => pause(ctx, entity ?? 0),
    onTalk: (ctx, { entity }) => pause(ctx, entity),
    // Its timer has lapsed if it comes from an area that is not loaded, or from no map at all.
    beforeMapPlace(ctx, { entity }): void {
      const wander = ctx.get(entity, "wander");
      if (!wander || (wander.next ?? 0) > ctx.tick) return;
      ctx.after(1, "rouse", entity);
    },
  },
  timers: { stroll, rouse },
  commands: {
    talk: {
      description: "Hears the next line of someone within reach.",
      role: "player",
      params: NEARBY,
      result: t.object({ text: t.string() }),
      run: talk,
    },
    collect: {
      description: "Takes what an animal or thing within reach has produced.",
      role: "player",
      params: NEARBY,
      run: collect,
    },
    set: {
      description: "Gives an entity behaviours, or replaces them. Null takes one away.",
      params: {
        entity: t.integer(),
        wander: t.optional(t.union([WANDER, t.null()])),
        talk: t.optional(t.union([TALK, t.null()])),
        produce: t.optional(t.union([PRODUCE, t.null()])),
      },
      run(ctx, { entity, ...given }): void {
        if (!ctx.get(entity, "position")) ctx.refuse(`Entity ${entity} is not on a map.`);
        for (const name of BEHAVIORS) {
          const value = given[name];
          if (value === null) ctx.remove(entity, name);
          else if (value) ctx.set(entity, name, value);
        }
        rouse(ctx, entity);
      },
    },
  },
  queries: {
    list: {
      description: "Every entity on a map that has a behaviour.",
      result: t.list(t.object({
        entity: t.integer(),
        name: t.optional(t.string()),
        ...SPOT,
        behaviors: t.list(t.enum(BEHAVIORS)),
      })),
      run: (ctx) =>
        [...new Set(BEHAVIORS.flatMap((name) => ctx.find(name)))].sort((a, b) => a - b)
          .flatMap((entity) => {
            const at = ctx.get(entity, "position");
            const behaviors = BEHAVIORS.filter((name) => ctx.get(entity, name));
            const name = ctx.get(entity, "name");
            return at ? { entity, name, map: at.map, x: at.x, y: at.y, behaviors } : [];
          }),
    },
  },
  adjust: { "player.choices": choices },
});
