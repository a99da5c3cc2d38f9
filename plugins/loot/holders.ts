/** Chests, bushes and piles: what is in them, and taking it out. */
import { type CheckedOf, type Context, holds, t } from "tickwright";
import { AMOUNT } from "../item/bag.ts";
import type { Amount } from "../item/wording.ts";
import { merged, roll } from "./tables.ts";

export const SOURCE = {
  table: t.optional(t.ref("loot")),
  items: t.list(t.object(AMOUNT), { default: [], description: "Beside what the table gives." }),
};

export const LOOT = t.object({
  ...SOURCE,
  verb: t.string({ default: "Open", description: "Begins the prompt." }),
  when: t.optional(t.expression({ description: "It opens only if this holds." })),
  refusal: t.string({ default: "It is locked.", description: "Shown while `when` does not hold." }),
  refill: t.optional(t.integer({ minimum: 1, description: "Ticks from empty to full again." })),
  vanish: t.boolean({ default: false, description: "Whether it is removed once it is empty." }),
}, { description: "Holds items, rolled when it is first opened." });

export const CONTENTS = t.object({
  // Not references: the item of an absent mod stays here unseen, and the chest stays on its map.
  items: t.list(t.object({ item: t.string(), count: t.integer({ minimum: 1 }) })),
  at: t.integer({ description: "The `game.clock` of the last change." }),
}, { description: "What is left in loot that has been opened." });

export function draw(ctx: Context, source: { table?: string; items: readonly Amount[] }): Amount[] {
  return merged([...source.items, ...source.table === undefined ? [] : roll(ctx, source.table)]);
}

/** `undefined` while it has yet to be rolled. */
export function inside(ctx: Context, entity: number): Amount[] | undefined {
  const contents = ctx.get(entity, "contents");
  const left = contents?.items.filter(({ item }) => ctx.content("item", item));
  const refill = ctx.get(entity, "loot")?.refill;
  if (left?.length !== 0 || refill === undefined) return left;
  return ctx.call("game.clock") >= contents!.at + refill ? undefined : left;
}

export function isLocked(ctx: Context, entity: number): boolean {
  const { when } = ctx.get(entity, "loot")!;
  return !inside(ctx, entity) && !holds(ctx, when, { entity });
}

/** A count may be negative. */
export function deposit(ctx: Context, entity: number, changes: readonly Amount[]): void {
  const items = merged([...ctx.get(entity, "contents")?.items ?? [], ...changes]);
  ctx.set(entity, "contents", { items, at: ctx.call("game.clock") });
  if (items.length === 0 && ctx.get(entity, "loot")!.vanish) ctx.call("entity.remove", { entity });
}

export function open(ctx: Context, { entity }: CheckedOf<"loot.open">): Amount[] {
  const loot = ctx.get(entity, "loot") ?? ctx.refuse("There is nothing to take from that.");
  if (!ctx.call("popup.reaches", { entity })) ctx.refuse("That is out of reach.");
  if (isLocked(ctx, entity)) ctx.refuse(loot.refusal);
  const known = inside(ctx, entity);
  if (known) return known;
  const items = draw(ctx, loot);
  ctx.emit("lootOpen", { entity, template: ctx.get(entity, "template")?.id });
  if (items.length === 0) ctx.call("message.show", { text: "You find nothing." });
  deposit(ctx, entity, items);
  return items;
}

/** What does not fit stays where it is. */
export function take(ctx: Context, { entity, item: wanted }: CheckedOf<"loot.take">): Amount[] {
  const there = ctx.call("loot.open", { entity }).filter(({ item }) => item === (wanted ?? item));
  if (there.length === 0) ctx.refuse("That is not there to take.");
  const taken = there.flatMap(({ item, count: offered }) => {
    const count = Math.min(offered, ctx.call("item.room", { item }));
    if (count === 0) return [];
    ctx.call("item.stow", { item, count });
    ctx.emit("lootTake", { entity, item, count });
    return { item, count };
  });
  if (taken.length === 0) ctx.refuse("There is no room in your bag.");
  deposit(ctx, entity, taken.map(({ item, count }) => ({ item, count: -count })));
  return taken;
}
