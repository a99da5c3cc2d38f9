import { t } from "../../engine/plugin/schema.ts";
import { defineMethod, type Method, NO_RESULT } from "../method.ts";

const NAMED = { checkpoint: t.string({ description: "A checkpoint's id." }) };

export const CHECKPOINT_METHODS: Record<string, Method> = {
  "world.checkpoint": defineMethod({
    description: "Holds this moment until it is released or its world is closed.",
    kind: "command",
    role: "author",
    result: t.object(NAMED),
    run: ({ host, worldId }) => ({ checkpoint: host.worlds.checkpoint(worldId) }),
  }),

  "world.restore": defineMethod({
    description: "Puts the world, and its log, as they were at a checkpoint, which stays held.",
    kind: "command",
    role: "author",
    params: NAMED,
    result: NO_RESULT,
    run: ({ host, world }, { checkpoint }) =>
      world.restore(host.worlds.held(checkpoint).checkpoint),
  }),

  "world.release": defineMethod({
    description: "Frees a checkpoint.",
    kind: "command",
    role: "author",
    params: NAMED,
    result: NO_RESULT,
    run: ({ host }, { checkpoint }) => host.worlds.release(checkpoint),
  }),
};
