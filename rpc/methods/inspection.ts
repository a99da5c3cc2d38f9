import { t } from "../../engine/plugin/schema.ts";
import { ACTION } from "../../engine/plugin/shapes.ts";
import { shownMethods } from "../hiding.ts";
import { MAX_PAGE } from "../limits.ts";
import { defineMethod, LANGUAGE, type Method, opaque } from "../method.ts";
import { withScores } from "../scores.ts";

export const INSPECTION_METHODS: Record<string, Method> = {
  "world.status": defineMethod({
    description: "The tick, the outcome and the actor's score.",
    kind: "query",
    role: "player",
    result: t.object({
      tick: t.integer(),
      outcome: t.union([t.enum(["won", "lost"]), t.null()]),
      score: t.number(),
    }),
    run: ({ world, actor }) => world.status(actor),
  }),

  "world.hash": defineMethod({
    description: "A hash of all that the world holds.",
    kind: "query",
    role: "player",
    result: t.string(),
    run: ({ world }) => world.hash(),
  }),

  "world.actions": defineMethod({
    description: "What the actor can do now. Each can be called as it is given.",
    kind: "query",
    role: "player",
    params: { language: LANGUAGE },
    result: t.list(ACTION),
    run({ host, session: { access }, world, actor }, { language }) {
      const shown = shownMethods(host, access, world);
      return world.actions(actor, language).filter(({ method }) => shown.has(method));
    },
  }),

  "world.scene": defineMethod({
    description: "All that the actor sees: tiles, sprites, panels and controls.",
    kind: "query",
    role: "player",
    params: { language: LANGUAGE },
    result: opaque("A scene."),
    run: ({ host, world, actor }, { language }) =>
      withScores(world.scene(actor, language), host.scores),
  }),

  "world.outline": defineMethod({
    description: "The names that world.state and world.query take.",
    kind: "query",
    role: "player",
    result: t.object({ plugins: t.list(t.string()), components: t.list(t.string()) }),
    run: ({ world: { bundle: { registry } } }) => ({
      plugins: [...registry.plugins.keys()],
      components: [...registry.components.keys()].sort(),
    }),
  }),

  "world.state": defineMethod({
    description: "A plugin's or mod's state.",
    kind: "query",
    role: "player",
    params: { plugin: t.string({ description: "The id of a plugin or mod." }) },
    result: t.record(t.json()),
    run: ({ world }, { plugin }) => world.state(plugin),
  }),

  "world.query": defineMethod({
    description: "A page of the entities that have all of these components, in id order.",
    kind: "query",
    role: "player",
    params: {
      components: t.list(t.string(), { default: [], maxItems: 64 }),
      limit: t.integer({ default: 1000, minimum: 1, maximum: MAX_PAGE }),
      after: t.integer({ default: 0, minimum: 0, description: "The last page's `next`." }),
    },
    result: t.object({
      entities: t.list(t.object({ id: t.integer(), components: t.record(t.json()) })),
      next: t.union([t.integer(), t.null()], { description: "Null on the last page." }),
    }),
    run({ world }, { components, limit, after }) {
      const ids = world.find(components).filter((id) => id > after);
      return {
        entities: ids.slice(0, limit).map((id) => ({ id, components: world.entity(id)! })),
        next: ids.length > limit ? ids[limit - 1] : null,
      };
    },
  }),

  "world.snapshot": defineMethod({
    description: "The whole world as JSON, which world.create takes.",
    kind: "query",
    role: "author",
    result: opaque("A snapshot."),
    run: ({ world }) => world.snapshot(),
  }),

  "replay.get": defineMethod({
    description: "The world's start and every command since, which `tickwright replay` takes.",
    kind: "query",
    role: "author",
    result: opaque("A replay."),
    run: ({ world }) => world.replay(),
  }),
};
