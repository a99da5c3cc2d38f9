import { ACTION, definePlugin, t } from "tickwright";
import { NEARBY } from "../player/reach.ts";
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
import { checkItem, KIND } from "./kind.ts";
import { roomFor, slotsUsed } from "./room.ts";
import { content, details, tabs } from "./rummaging.ts";
import { faced, offer, usage, use } from "./using.ts";
import { worded } from "./wording.ts";

const ITEM = { item: t.ref("item") };
/** A game with no map has no tile to use an item on. */
const SPOT = {
  map: t.optional(t.string()),
  x: t.optional(t.integer()),
  y: t.optional(t.integer()),
};

export default definePlugin({
  id: "item",
  description: "Items, each actor's bag of them, and the one in hand. What the player buys, " +
    "crafts or harvests is refused whole if it does not fit. `item.give` always gives, so a " +
    "reward may overfill the bag.",
  requires: ["popup"],
  optional: ["map", "player"],
  settings: SETTINGS,
  ids: ["state.*.*.{item}"],
  state: { held: {}, looking: {} } as ItemState,
  content: { item: { schema: KIND, check: checkItem } },
  components: {
    stack: {
      schema: t.object({ actor: t.string(), ...AMOUNT }),
      indexes: [["actor", "item"], ["actor"]],
    },
  },
  events: { itemAcquire: AMOUNT, itemUse: { ...ITEM, ...SPOT } },
  hooks: {
    onWorldStart: (ctx) => outfit(ctx, ctx.call("game.actors")),
    onActorJoin: (ctx, { isNew }) => outfit(ctx, isNew ? [ctx.actor] : []),
  },
  commands: {
    give: {
      description: "Puts items in the actor's bag, even a full one, so that no reward is lost.",
      params: AMOUNT,
      run(ctx, amount): void {
        add(ctx, ctx.actor, amount.item, amount.count);
        ctx.emit("itemAcquire", amount);
      },
    },
    stow: {
      description: "As `item.give`, but refused unless they all fit.",
      params: AMOUNT,
      run(ctx, amount): void {
        if (amount.count > roomFor(ctx, amount.item)) {
          ctx.refuse(`There is no room in your bag for ${worded(ctx, amount)}.`);
        }
        ctx.call("item.give", amount);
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
    look: {
      description: "Has the bag's tab show an item.",
      role: "player",
      params: ITEM,
      run(ctx, { item }): void {
        mustHave(ctx, item);
        ctx.state.looking[ctx.actor] = item;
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
    room: {
      description: "How many more of an item fit in the actor's bag.",
      params: ITEM,
      result: t.integer(),
      run: (ctx, { item }) => roomFor(ctx, item),
    },
    full: {
      description: "Whether the actor's bag has no free slot.",
      result: t.boolean(),
      run: (ctx) => slotsUsed(ctx) >= (ctx.call("item.slots") ?? Infinity),
    },
    slots: {
      description: "The size of the actor's bag, or null if it has no limit. Plugins adjust this.",
      result: t.union([t.integer({ minimum: 0 }), t.null()]),
      run: (ctx) => ctx.settings.slots ?? null,
    },
    details: {
      description: "What the bag's tab shows under an item's description. Plugins adjust this.",
      params: ITEM,
      result: t.widgets(),
      run: details,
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
    "popup.tabs": tabs,
    "popup.content": content,
    "player.choices": (ctx, choices, spot) => [...choices, ...offer(ctx, held(ctx), spot)],
  },
  actions(ctx) {
    const spot = faced(ctx);
    return stacks(ctx).flatMap(({ item }) => offer(ctx, item, spot));
  },
  controls,
  panels: { hotbar, purse },
});
