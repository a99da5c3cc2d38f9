import { t } from "../../engine/plugin/schema.ts";
import type { Stepped } from "../../engine/sim/world.ts";
import { Backlog } from "../backlog.ts";
import { SLICE_MS } from "../limits.ts";
import { type Call, defineMethod, type Method, Sliced } from "../method.ts";

/** A stride cannot be interrupted, and cheap ticks may be followed by costly ones. */
const MAX_STRIDE = 64;

const EVENT = t.object({
  type: t.string(),
  tick: t.integer(),
  actor: t.string(),
  data: t.record(t.json()),
});

export const STEP_METHODS: Record<string, Method> = {
  "world.step": defineMethod({
    description: "Advances the world. rpc.cancel cuts a long step short.",
    kind: "command",
    role: "author",
    params: { ticks: t.integer({ default: 1, minimum: 0 }) },
    result: t.object({
      tick: t.integer(),
      events: t.list(EVENT, { description: "The latest 10,000." }),
      dropped: t.optional(t.integer({ description: "How many earlier events were left out." })),
      cancelled: t.optional(t.boolean({ description: "Present if the step was cut short." })),
    }),
    run: (call, { ticks }) => new Sliced(stepInSlices(call, ticks)),
  }),
};

function* stepInSlices(
  { host, world, worldId, request }: Call,
  ticks: number,
): Generator<void, Stepped & { cancelled?: boolean }> {
  const backlog = new Backlog();
  let due = performance.now() + SLICE_MS;
  let stride = 1;
  for (let left = ticks; left > 0;) {
    const rewound = world === host.worlds.main && host.timeline.inPast;
    if (request.cancelled || rewound || !host.worlds.has(worldId)) {
      return { tick: world.tick, ...backlog.take(), cancelled: true };
    }
    const began = performance.now();
    const { events, dropped } = world.step(Math.min(stride, left));
    backlog.add(events, dropped);
    left -= stride;
    const now = performance.now();
    stride = now - began < 1 ? Math.min(2 * stride, MAX_STRIDE) : 1;
    if (left > 0 && now >= due) {
      yield;
      due = performance.now() + SLICE_MS;
    }
  }
  return { tick: world.tick, ...backlog.take() };
}
