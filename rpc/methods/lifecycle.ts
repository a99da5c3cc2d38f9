import { t } from "../../engine/plugin/schema.ts";
import { badParam } from "../errors.ts";
import { defineMethod, type Method, NO_RESULT, opaque } from "../method.ts";

const MADE = t.object({ world: t.string({ description: "The new world's id." }) });

export const LIFECYCLE_METHODS: Record<string, Method> = {
  "world.create": defineMethod({
    description: "Opens a new world, from a seed and options or from a snapshot.",
    kind: "command",
    role: "author",
    params: {
      seed: t.optional(t.integer({ description: "Defaults to 0." })),
      options: t.optional(opaque("The options that the game declares.")),
      snapshot: t.optional(t.json({ description: "What world.snapshot gave." })),
      log: t.boolean({ default: true, description: "Keep the command log that a replay needs." }),
    },
    result: MADE,
    run({ host }, start) {
      if (start.snapshot !== undefined && (start.seed !== undefined || start.options)) {
        throw badParam("snapshot", "it has its own seed and options, so give neither");
      }
      return { world: host.worlds.add(() => host.engine.createWorld(start), start.options) };
    },
  }),

  "world.fork": defineMethod({
    description: "Opens a copy of the world, which goes its own way from here.",
    kind: "command",
    role: "author",
    params: { seed: t.optional(t.integer({ description: "Gives the copy different luck." })) },
    result: MADE,
    run: ({ host: { worlds }, world, worldId }, { seed }) => ({
      world: worlds.add(() => world.fork(seed), worlds.get(worldId).options),
    }),
  }),

  "world.reset": defineMethod({
    description: "Starts the world over. Content that was put stays.",
    kind: "command",
    role: "author",
    params: {
      seed: t.optional(t.integer({ description: "Defaults to the world's own." })),
      options: t.optional(opaque("Defaults to those it was last created or reset with.")),
    },
    result: NO_RESULT,
    run({ host, world, worldId }, given) {
      const open = host.worlds.get(worldId);
      const { seed = world.seed, options = open.options } = given;
      world.reset({ seed, options });
      open.options = options;
    },
  }),

  "world.close": defineMethod({
    description: "Frees the world and its checkpoints. The default world cannot be closed.",
    kind: "command",
    role: "author",
    result: NO_RESULT,
    run: ({ host, worldId }) => host.worlds.close(worldId),
  }),

  "world.list": defineMethod({
    description: "The ids of the open worlds, the default one first.",
    kind: "query",
    role: "author",
    result: t.list(t.string()),
    run: ({ host }) => host.worlds.ids,
  }),
};
