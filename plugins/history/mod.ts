import { definePlugin, t } from "tickwright";
import { add, blocksOf, type HistoryState, inSeconds, sample } from "./samples.ts";

const HISTORY = { history: t.ref("history") };

export default definePlugin({
  id: "history",
  description: "Keeps the latest samples of figures, for charts.",
  optional: ["away"],
  settings: {
    every: t.integer({
      default: 60,
      minimum: 1,
      description: "Ticks between samples of a `value`.",
    }),
  },
  ids: ["state.kept.{history}"],
  state: { kept: {} } as HistoryState,
  content: {
    history: {
      schema: t.object({
        limit: t.integer({
          default: 1000,
          minimum: 1,
          maximum: 5000,
          description: "Samples kept.",
        }),
        value: t.optional(t.expression({ description: "Without it, use `history.record`." })),
      }),
    },
  },
  systems: [{ name: "sample", run: (ctx) => sample(ctx, 1) }],
  hooks: { onAwayPass: (ctx, { ticks }) => sample(ctx, ticks) },
  commands: {
    record: {
      description: "Adds a sample to each of some histories, at `game.clock`.",
      params: { values: t.record(t.number(), { description: "By a history's full id." }) },
      run(ctx, { values }): void {
        const [clock, known] = [ctx.call("game.clock"), ctx.content("history")];
        for (const id in values) {
          if (!Object.hasOwn(known, id)) {
            ctx.refuse(`There is no history "${id}", only ${Object.keys(known).join(", ")}.`);
          }
          add(ctx, id, clock, values[id]);
        }
      },
    },
    sample: {
      description: "Adds a sample of a history's `value` now.",
      params: HISTORY,
      run(ctx, { history }): void {
        const expression = ctx.content("history", history)!.value ??
          ctx.refuse(`The history "${history}" has no value.`);
        const value = ctx.call("rule.eval", { expression });
        if (typeof value !== "number") {
          throw new TypeError(`expected a number, found ${JSON.stringify(value)}`);
        }
        add(ctx, history, ctx.call("game.clock"), value);
      },
    },
  },
  queries: {
    get: {
      description: "A history's samples, oldest first, each as its `game.clock` and its value.",
      params: HISTORY,
      result: t.list(t.list(t.number())),
      run(ctx, { history }): number[][] {
        const flat = Object.values(blocksOf(ctx, history)).flat();
        ctx.spend(flat.length);
        return Array.from({ length: flat.length / 2 }, (_, i) => flat.slice(2 * i, 2 * i + 2));
      },
    },
  },
  adjust: { "game.samples": (ctx, _, { history }) => inSeconds(ctx, history) },
});
