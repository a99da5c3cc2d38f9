import { type Context, definePlugin, figure, t, type Widget } from "tickwright";

const state = { name: "Hill Farm", coins: 100, honey: 0, share: 50, open: true, hives: [1] };
type Ctx = Context<typeof state>;

/** One function serves a tick and a stride. */
function advance(ctx: Ctx, ticks: number, efficiency: number): void {
  const { state } = ctx;
  const boxes = state.hives.reduce((sum, size) => sum + size);
  const made = boxes * ticks * efficiency * (ctx.call("unlock.has", { unlock: "clover" }) ? 2 : 1);
  const sold = state.open ? made * state.share / 100 : 0;
  state.honey += made - sold;
  state.coins += sold;
}

function yard({ state: { name, share, open, hives } }: Ctx): Widget[] {
  const set = { method: "bees.set", params: {} };
  const build = (hive: number) => ({ method: "bees.build", params: { hive } });
  const stall: Widget[] = [
    { type: "field", label: "Name", value: name, maxLength: 30, call: set, param: "name" },
    { type: "toggle", label: "Open", value: open, call: set, param: "open" },
    {
      type: "slider",
      label: "Sell",
      value: share,
      min: 0,
      max: 100,
      suffix: "%",
      call: set,
      param: "share",
    },
  ];
  const series = [{ label: "Coins", history: "coins" }, {
    label: "Unsold honey",
    history: "honey",
  }];
  const table: Widget = {
    type: "table",
    label: "Hives",
    columns: [{ label: "Hive" }, { label: "Boxes", align: "end" }, { label: "", align: "end" }],
    rows: hives.map((size, i) => ({
      key: i,
      cells: [`Hive ${i + 1}`, { type: "text", text: `${size}`, sort: size }, {
        type: "button",
        label: "Add a box",
        summary: `Add a box to hive ${i + 1}`,
        call: build(i),
      }],
    })),
  };
  const more: Widget = {
    type: "button",
    label: "New hive",
    detail: "$20",
    primary: true,
    call: build(hives.length),
  };
  return [{
    type: "grid",
    size: "large",
    children: [
      { type: "card", children: [{ type: "chart", label: "Stores", prefix: "$", series }] },
      { type: "card", title: "Stall", symbol: "cart", children: stall },
      { type: "card", title: "Hives", symbol: "box", wide: true, children: [table, more] },
    ],
  }];
}

export default definePlugin({
  state,
  systems: [{ run: (ctx) => advance(ctx, 1, 1) }],
  hooks: { onAwayStride: (ctx, { ticks, efficiency }) => advance(ctx, ticks, efficiency) },
  commands: {
    spend: {
      description: "Takes coins.",
      params: { coins: t.number({ minimum: 0 }) },
      run(ctx, { coins }) {
        if (ctx.state.coins < coins) ctx.refuse(`That costs $${coins}.`);
        ctx.state.coins -= coins;
      },
    },
    build: {
      description: "Adds a box to a hive or, one past the last, starts a hive.",
      role: "player",
      params: { hive: t.integer({ minimum: 0, maximum: 29 }) },
      run(ctx, { hive }) {
        if (hive > ctx.state.hives.length) ctx.refuse("There is no such hive.");
        ctx.call("bees.spend", { coins: 20 });
        if (!ctx.state.hives[hive]) ctx.call("notice.post", { text: "A swarm moves in." });
        ctx.state.hives[hive] = (ctx.state.hives[hive] ?? 0) + 1;
      },
    },
    set: {
      description: "Changes how the stall is run.",
      role: "player",
      params: {
        name: t.optional(t.string({ minLength: 1, maxLength: 30 })),
        open: t.optional(t.boolean()),
        share: t.optional(t.integer({ minimum: 0, maximum: 100 })),
      },
      run: (ctx, changes) => void Object.assign(ctx.state, changes),
    },
  },
  queries: {
    facts: {
      description: "The apiary's figures.",
      run: ({ state: { name, coins, honey, hives } }) => ({
        name,
        coins,
        honey,
        hives: hives.length,
      }),
    },
  },
  adjust: {
    "page.content": (ctx, others, { page }) => page === "yard" ? [...others, ...yard(ctx)] : others,
    "page.header": ({ state }, others) => [
      ...others,
      { type: "stat", label: "Coins", text: figure(state.coins, { prefix: "$" }) },
      { type: "stat", label: "Honey", text: figure(state.honey, { suffix: " jars" }) },
    ],
  },
});
