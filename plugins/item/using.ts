import type { Action, CheckedOf, ResultOf } from "tickwright";
import type { Spot } from "../map/geometry.ts";
import { add, held, type ItemContext, mustHave } from "./bag.ts";

/** What an item's own `use` does. Other plugins give uses to other items by adjusting this. */
export function usage(ctx: ItemContext, event: CheckedOf<"item.usage">): ResultOf<"item.usage"> {
  const { use: effects, verb: label } = ctx.content("item", event.item)!;
  return effects ? { method: "rule.run", params: { effects, event }, label } : null;
}

export function use(ctx: ItemContext, { item: given, ...point }: CheckedOf<"item.use">): void {
  const item = given ?? held(ctx) ?? ctx.refuse("You are holding nothing.");
  const { name, consumed } = ctx.content("item", item)!;
  const event = { item, ...ctx.call("player.target", point) };
  mustHave(ctx, item);
  const { method, params } = ctx.call("item.usage", event) ??
    ctx.refuse(`${name} is of no use here.`);
  ctx.call("rule.perform", { method, params });
  if (consumed) add(ctx, ctx.actor, item, -1);
  ctx.emit("itemUse", event);
}

/** Using `item` on a tile, as none or one action. */
export function offer(ctx: ItemContext, item: string | null, spot: Spot): Action[] {
  const found = item === null ? null : ctx.call("item.usage", { item, ...spot });
  if (!found) return [];
  return [{ method: "item.use", params: { item, x: spot.x, y: spot.y }, label: found.label }];
}
