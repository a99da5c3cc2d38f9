import { type Context, definePlugin, t } from "tickwright";

type Value = number | string;
type FlagState = { values: Record<string, Value> };

const NAME = t.string({ minLength: 1, maxLength: 100 });
const TEXT = t.string({ maxLength: 200 });
const VALUE = t.union([t.integer(), TEXT]);

function valueOf({ state: { values } }: Context<FlagState>, name: string): Value {
  return Object.hasOwn(values, name) ? values[name] : 0;
}

/** A flag at 0 is not kept, so that clearing one gives the state from before it was set. */
function set(ctx: Context<FlagState>, name: string, value: Value): void {
  if (name in Object.prototype) ctx.refuse(`A flag cannot be called "${name}".`);
  if (value === valueOf(ctx, name)) return;
  if (value === 0) delete ctx.state.values[name];
  else ctx.state.values[name] = value;
  ctx.emit("flagChange", { name, value });
}

export default definePlugin({
  id: "flag",
  description: "Flags and variables: named whole numbers or texts for rules to remember things " +
    "by. One that was never set is 0, which a condition takes as false.",
  state: { values: {} } as FlagState,
  events: { flagChange: { name: NAME, value: VALUE } },
  commands: {
    set: {
      description: "Sets a flag. True is kept as 1, and false as 0.",
      params: { name: NAME, value: t.union([t.integer(), TEXT, t.boolean()], { default: 1 }) },
      run: (ctx, { name, value }) => set(ctx, name, typeof value === "boolean" ? +value : value),
    },
    clear: {
      description: "Sets a flag to 0.",
      params: { name: NAME },
      run: (ctx, { name }) => set(ctx, name, 0),
    },
    add: {
      description: "Adds to a flag that holds a number.",
      params: { name: NAME, amount: t.integer({ default: 1 }) },
      run(ctx, { name, amount }): void {
        const value = valueOf(ctx, name);
        if (typeof value === "string") ctx.refuse(`The flag "${name}" holds text, not a number.`);
        else set(ctx, name, value + amount);
      },
    },
  },
  queries: {
    get: {
      description: "A flag's value.",
      params: { name: NAME },
      result: VALUE,
      run: (ctx, { name }) => valueOf(ctx, name),
    },
    list: {
      description: "Every flag that is not 0.",
      result: t.record(VALUE),
      run: (ctx) => ({ ...ctx.state.values }),
    },
  },
});
