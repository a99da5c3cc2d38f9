import { definePlugin, t } from "tickwright";
import { AMOUNT } from "../item/bag.ts";
import { SPOT } from "../map/geometry.ts";
import { CONTENTS, draw, LOOT, open, SOURCE, take } from "./holders.ts";
import { discard, drop, spill } from "./piles.ts";
import { content, dropButtons, sprites, tabs } from "./showing.ts";
import { checkTable, TABLE } from "./tables.ts";

const ENTITY = { entity: t.integer() };
const AMOUNTS = t.list(t.object(AMOUNT));

export default definePlugin({
  id: "loot",
  description: "Loot tables, chests, and items on the ground. For points with no bag, use " +
    "`collect`. A chest's sprite shows `open`, and then `empty`. What does not fit in the bag " +
    "stays where it is. An area's reset clears piles, except one with a `bound` item.",
  requires: ["map", "player", "popup", "item"],
  content: { loot: { schema: TABLE, check: checkTable } },
  components: {
    loot: { schema: LOOT },
    contents: { schema: CONTENTS },
    pile: { schema: t.object({}, { description: "Loot that was dropped." }) },
  },
  events: {
    lootOpen: { ...ENTITY, template: t.optional(t.ref("entity")) },
    lootTake: { ...ENTITY, ...AMOUNT },
    lootDrop: { ...ENTITY, ...SPOT },
  },
  hooks: {
    onPopupTab(ctx, { entity, tab }): void {
      if (tab !== "loot" || entity === undefined) return;
      if (ctx.whyNot("loot.open", { entity }) === undefined) ctx.call("loot.open", { entity });
    },
  },
  commands: {
    open: {
      description: "Looks into loot within reach, as showing its tab does.",
      role: "player",
      params: ENTITY,
      result: AMOUNTS,
      run: open,
    },
    take: {
      description: "Takes as much as fits of one item, or of all, from loot within reach.",
      role: "player",
      params: { ...ENTITY, item: t.optional(t.ref("item")) },
      result: AMOUNTS,
      run: take,
    },
    discard: {
      description: "Puts items from the bag on the ground under the avatar.",
      role: "player",
      params: AMOUNT,
      run: discard,
    },
    drop: {
      description: "Rolls a table onto a tile. With nothing rolled there is no pile.",
      params: { ...SOURCE, ...SPOT },
      result: t.object({ entity: t.union([t.integer(), t.null()]) }),
      run: drop,
    },
    spill: {
      description: "Empties loot onto the ground where it stands, even if it is locked.",
      params: ENTITY,
      run: spill,
    },
    give: {
      description: "Rolls a table into the actor's bag, as `item.give` does.",
      params: SOURCE,
      result: AMOUNTS,
      run(ctx, source): unknown {
        const items = draw(ctx, source);
        for (const amount of items) ctx.call("item.give", amount);
        return items;
      },
    },
  },
  adjust: {
    "popup.tabs": tabs,
    "popup.content": content,
    "item.details": dropButtons,
    "map.sprites": sprites,
  },
});
