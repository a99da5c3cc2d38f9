import { definePlugin, t } from "tickwright";
import { SPOT } from "../map/geometry.ts";
import { ACTION, NEARBY } from "../player/reach.ts";
import {
  add,
  AMOUNT,
  count,
  held,
  holdable,
  type ItemState,
  mustHave,
  outfit,
  SETTINGS,
  stacks,
} from "./bag.ts";
import { controls, hotbar, purse } from "./hotbar.ts";
import { offer, usage, use } from "./using.ts";

const ITEM = { item: t.ref("item") };

export default definePlugin({
  id: "item",
  description: "Items, each actor's bag of them, and the one in hand.",
  requires: ["player"],
  settings: SETTINGS,
  state: { held: {} } as ItemState,
  content: {
    item: {
      schema: t.object({
        name: t.string(),
        description: t.optional(t.string()),
        sprite: t.optional(t.ref("sprite", { description: "Defaults to the item's own id." })),
        price: t.integer({ default: 0, minimum: 0, maximum: 1_000_000_000 }),
        tags: t.list(t.string(), { default: [] }),
        currency: t.boolean({ default: false, description: "Shown in the purse, not the hotbar." }),
        use: t.optional(
          t.effects({ description: "`event` has the item, and the tile's map, x and y." }),
        ),
        verb: t.string({ default: "Use", description: "What the prompt calls using it." }),
        consumed: t.boolean({ default: false, description: "Whether using one uses it up." }),
      }),
    },
  },
  components: {
    stack: {
      schema: t.object({ actor: t.string(), ...AMOUNT }),
      indexes: [["actor", "item"], ["actor"]],
    },
  },
  events: { itemAcquire: AMOUNT, itemUse: { ...ITEM, ...SPOT } },
  hooks: { onWorldStart: outfit },
  commands: {
    give: {
      description: "Puts items in the actor's bag.",
      params: AMOUNT,
      run(ctx, amount): void {
        add(ctx, ctx.actor, amount.item, amount.count);
        ctx.emit("itemAcquire", amount);
      },
    },
    take: {
      description: "Takes items from the actor's bag. It is refused if there are too few.",
      params: AMOUNT,
      run: (ctx, { item, count }) => add(ctx, ctx.actor, item, -count),
    },
    hold: {
      description: "Takes an item in hand.",
      role: "player",
      params: ITEM,
      run(ctx, { item }): void {
        mustHave(ctx, item);
        ctx.state.held[ctx.actor] = item;
      },
    },
    pick: {
      description: "Takes in hand the item in a slot of the hotbar, counted from 1.",
      role: "player",
      params: { slot: t.integer({ minimum: 1 }) },
      run(ctx, { slot }): void {
        ctx.call("item.hold", {
          item: holdable(ctx)[slot - 1] ?? ctx.refuse("That slot is empty."),
        });
      },
    },
    cycle: {
      description: "Takes in hand the next item of the hotbar.",
      role: "player",
      run(ctx): void {
        const items = holdable(ctx);
        ctx.call("item.pick", {
          slot: (items.indexOf(held(ctx) ?? "") + 1) % (items.length || 1) + 1,
        });
      },
    },
    use: {
      description: "Uses an item, by default the one in hand, on a tile within reach.",
      role: "player",
      params: { item: t.optional(t.ref("item")), ...NEARBY },
      run: use,
    },
  },
  queries: {
    count: {
      description: "How many of an item the actor has.",
      params: ITEM,
      result: t.integer(),
      run: (ctx, { item }) => count(ctx, item),
    },
    list: {
      description: "What is in the actor's bag.",
      result: t.list(t.object({ ...ITEM, count: t.integer() })),
      run: (ctx) => stacks(ctx).map(({ item, count }) => ({ item, count })),
    },
    held: {
      description: "The item in hand.",
      result: t.union([t.string(), t.null()]),
      run: held,
    },
    usage: {
      description: "The call that using an item on a tile makes. Plugins adjust this.",
      params: { ...ITEM, ...SPOT },
      result: t.union([ACTION, t.null()]),
      run: usage,
    },
  },
  adjust: {
    "player.choices": (ctx, choices, spot) => [...choices, ...offer(ctx, held(ctx), spot)],
  },
  actions(ctx) {
    const spot = ctx.call("player.target");
    return holdable(ctx).flatMap((item) => offer(ctx, item, spot));
  },
  controls,
  panels: { hotbar, purse },
});
