import { Refusal } from "../../engine/plugin/refusal.ts";
import { t } from "../../engine/plugin/schema.ts";
import { type Call, defineMethod, type Method, NO_RESULT } from "../method.ts";
import type { Timeline } from "../timeline.ts";
import { DEFAULT_WORLD } from "../worlds.ts";

export const TIMELINE_METHODS: Record<string, Method> = {
  "world.timeline": defineMethod({
    description: "The moments that are kept of the default world, oldest first.",
    kind: "query",
    role: "author",
    result: t.object({
      moments: t.list(t.object({ id: t.integer(), tick: t.integer() })),
      shown: t.union([t.integer(), t.null()], { description: "A moment, or null: the present." }),
      paused: t.boolean(),
    }),
    run: (call) => timelineOf(call).list(),
  }),

  "world.pause": defineMethod({
    description: "Stops the default world's clock until world.play.",
    kind: "command",
    role: "author",
    result: NO_RESULT,
    run: (call) => timelineOf(call).pause(),
  }),

  "world.seek": defineMethod({
    description: "Pauses and shows a moment. The present is kept, and the past takes no commands.",
    kind: "command",
    role: "author",
    params: { moment: t.optional(t.integer({ description: "Its id. Defaults to the present." })) },
    result: t.object({ tick: t.integer() }),
    run(call, { moment }) {
      timelineOf(call).seek(moment);
      return { tick: call.world.tick };
    },
  }),

  "world.play": defineMethod({
    description: "Goes on from the moment on show, with the newest code. Later moments are lost.",
    kind: "command",
    role: "author",
    result: NO_RESULT,
    run: (call) => timelineOf(call).play(call.host.engine.bundle),
  }),
};

function timelineOf({ host, worldId }: Call): Timeline {
  if (worldId === DEFAULT_WORLD) return host.timeline;
  throw new Refusal("Only the default world has a timeline. Use world.checkpoint in others.");
}
