import type { Action, CheckedOf, JsonObject, ResultOf } from "tickwright";
import type { Point, Spot } from "../map/geometry.ts";
import { add, held, type ItemContext, mustHave } from "./bag.ts";

/** What an item's own `use` does. Other plugins give uses to other items by adjusting this. */
export function usage(ctx: ItemContext, event: CheckedOf<"item.usage">): ResultOf<"item.usage"> {
  const { use: effects, verb: label } = ctx.content("item", event.item)!;
  return effects ? { method: "rule.run", params: { effects, event }, label } : null;
}

/** The tile that an item would be used on. In a game with no avatar there is none. */
export function faced(ctx: ItemContext, point: Partial<Point> = {}): Partial<Spot> {
  return ctx.call("game.uses", { plugin: "player" }) ? ctx.call("player.target", point) : {};
}

export function use(ctx: ItemContext, { item: given, ...point }: CheckedOf<"item.use">): void {
  const item = given ?? held(ctx) ?? ctx.refuse("You are holding nothing.");
  const { name, consumed } = ctx.content("item", item)!;
  const event = { item, ...faced(ctx, point) };
  mustHave(ctx, item);
  const { method, params } = ctx.call("item.usage", event) ??
    ctx.refuse(`${name} is of no use here.`);
  ctx.call("rule.perform", { method, params });
  if (consumed) add(ctx, ctx.actor, item, -1);
  ctx.emit("itemUse", event);
}

/** Using `item` on a tile, as none or one action. */
export function offer(ctx: ItemContext, item: string | null, spot: Partial<Spot>): Action[] {
  const { map, x, y } = spot;
  const found = item === null ? null : ctx.call("item.usage", { item, map, x, y });
  if (!found) return [];
  const params: JsonObject = x === undefined ? { item } : { item, x, y: y! };
  return [{ method: "item.use", params, label: found.label }];
}
