import { type Context, definePlugin, t, type Widget } from "tickwright";

const TAB = { id: "stash", label: "Stash", order: 75, verb: "Open" };

const MOVE = {
  entity: t.integer(),
  item: t.ref("item"),
  count: t.integer({ default: 1, minimum: 1, maximum: 1_000_000_000_000 }),
};

/** By vault and actor: how many of each item are kept. */
const state = { vaults: {} as Record<string, Record<string, number>> };

type Stashing = Context<typeof state>;

function vaultOf(ctx: Stashing, entity: number): string {
  const stash = ctx.get(entity, "stash");
  if (!stash || !ctx.call("popup.reaches", { entity })) ctx.refuse("You are not beside a stash.");
  return `${stash.vault}/${ctx.actor}`;
}

function column(ctx: Stashing, entity: number, verb: "Put" | "Take", amounts): Widget {
  const children = amounts.map(({ item, count }): Widget => {
    const { name, sprite } = ctx.content("item", item);
    return {
      type: "button",
      label: name,
      icon: sprite ?? item,
      detail: String(count),
      summary: `${verb} ${count} × ${name}`,
      call: { method: `stash.${verb.toLowerCase()}`, params: { entity, item, count } },
    };
  });
  return { type: "list", label: verb === "Put" ? "In your bag" : "Kept here", children };
}

export default definePlugin({
  state,
  components: {
    stash: {
      schema: t.object({
        vault: t.string({ default: "home", description: "Stashes with one vault share it." }),
      }),
    },
  },

  commands: {
    put: {
      description: "Leaves items in a stash within reach.",
      role: "player",
      params: MOVE,
      run(ctx, { entity, item, count }) {
        const vault = vaultOf(ctx, entity);
        ctx.call("item.take", { item, count });
        const kept = ctx.state.vaults[vault] ?? {};
        ctx.state.vaults[vault] = { ...kept, [item]: (kept[item] ?? 0) + count };
      },
    },
    take: {
      description: "Takes items back from a stash within reach, as many as fit.",
      role: "player",
      params: MOVE,
      run(ctx, { entity, item, count: wanted }) {
        const kept = ctx.state.vaults[vaultOf(ctx, entity)] ?? {};
        if ((kept[item] ?? 0) < wanted) ctx.refuse("There are not so many here.");
        // With no room at all, asking for one has the bag say so.
        const count = Math.min(wanted, ctx.call("item.room", { item }) || 1);
        ctx.call("item.stow", { item, count });
        kept[item] -= count;
        if (kept[item] === 0) delete kept[item];
      },
    },
  },

  adjust: {
    "popup.tabs": (ctx, tabs, { entity }) =>
      entity !== undefined && ctx.get(entity, "stash") ? [...tabs, TAB] : tabs,

    "popup.content"(ctx, widgets, { entity, tab }) {
      if (tab !== TAB.id) return widgets;
      const carried = ctx.call("item.list").filter(({ item }) =>
        !ctx.content("item", item).currency
      );
      // What is kept may have come from a mod that is gone now.
      const kept = Object.entries(ctx.state.vaults[vaultOf(ctx, entity)] ?? {})
        .map(([item, count]) => ({ item, count })).filter(({ item }) => ctx.content("item", item));
      const children = [column(ctx, entity, "Put", carried), column(ctx, entity, "Take", kept)];
      return [...widgets, { type: "row", children }];
    },
  },
});
