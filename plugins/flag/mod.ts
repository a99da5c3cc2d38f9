import { type Context, definePlugin, t } from "tickwright";

type FlagState = { values: Record<string, number> };

const NAME = t.string({ minLength: 1, maxLength: 100 });

function valueOf({ state: { values } }: Context<FlagState>, name: string): number {
  return Object.hasOwn(values, name) ? values[name] : 0;
}

/** A flag at 0 is not kept, so that clearing one gives the state from before it was set. */
function set(ctx: Context<FlagState>, name: string, value: number): void {
  if (name in Object.prototype) ctx.refuse(`A flag cannot be called "${name}".`);
  if (value === valueOf(ctx, name)) return;
  if (value === 0) delete ctx.state.values[name];
  else ctx.state.values[name] = value;
  ctx.emit("flagChange", { name, value });
}

export default definePlugin({
  id: "flag",
  description: "Named numbers for rules to remember things by. One that was never set is 0.",
  state: { values: {} } as FlagState,
  events: { flagChange: { name: NAME, value: t.integer() } },
  commands: {
    set: {
      description: "Sets a flag.",
      params: { name: NAME, value: t.integer({ default: 1 }) },
      run: (ctx, { name, value }) => set(ctx, name, value),
    },
  },
  queries: {
    get: {
      description: "A flag's value.",
      params: { name: NAME },
      result: t.integer(),
      run: (ctx, { name }) => valueOf(ctx, name),
    },
  },
});
