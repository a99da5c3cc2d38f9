import { type Context, definePlugin, t, type Widget } from "tickwright";

type GoalState = { reached: string[] };

/** The goals to work on now, in id order. */
function open(ctx: Context<GoalState>): string[] {
  const { reached } = ctx.state;
  return Object.entries(ctx.content("goal"))
    .filter(([id, { after }]) => !reached.includes(id) && (!after || reached.includes(after)))
    .map(([id]) => id);
}

function review(ctx: Context<GoalState>): void {
  for (const id of open(ctx)) {
    if (ctx.state.reached.includes(id) || !ctx.call("rule.fire", { kind: "goal", id })) continue;
    ctx.state.reached.push(id);
    ctx.emit("goalReach", { id });
  }
}

export default definePlugin({
  id: "goal",
  description: "Things to work toward, shown with their progress.",
  state: { reached: [] } as GoalState,
  content: {
    goal: {
      schema: t.object({
        title: t.string(),
        after: t.optional(
          t.ref("goal", { description: "It is hidden until this one is reached." }),
        ),
        when: t.expression({ description: "Looked at twice a second, at 20 ticks a second." }),
        progress: t.optional(t.object({ value: t.expression(), max: t.number({ minimum: 1 }) })),
        do: t.effects({ default: [], description: "The reward." }),
      }),
    },
  },
  events: { goalReach: { id: t.ref("goal") } },
  systems: [{ name: "review", every: 10, run: review }],
  queries: {
    list: {
      description: "The goals that are reached, and those to work on now.",
      result: t.object({ reached: t.list(t.string()), open: t.list(t.string()) }),
      run: (ctx) => ({ reached: ctx.state.reached, open: open(ctx) }),
    },
  },
  panels: {
    open(ctx) {
      const children = open(ctx).map((id): Widget => {
        const { title, progress } = ctx.content("goal", id)!;
        if (!progress) return { type: "text", text: title };
        const value = Number(ctx.call("rule.eval", { expression: progress.value }));
        return {
          type: "bar",
          label: title,
          value: Math.min(value, progress.max),
          max: progress.max,
        };
      });
      return children.length > 0 ? { place: "top-left", title: "Goal", children } : undefined;
    },
  },
});
