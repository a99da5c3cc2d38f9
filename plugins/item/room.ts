/** How much a bag holds. A gift may overfill it; what the player picks up or buys may not. */
import { count, type ItemContext, MAX_COUNT, stacks } from "./bag.ts";

function stackSize(ctx: ItemContext, item: string): number {
  return ctx.content("item", item)!.stack ?? ctx.settings.stack ?? MAX_COUNT;
}

function slotsFor(ctx: ItemContext, item: string, count: number): number {
  return ctx.content("item", item)!.currency ? 0 : Math.ceil(count / stackSize(ctx, item));
}

export function slotsUsed(ctx: ItemContext): number {
  return stacks(ctx).reduce((sum, { item, count }) => sum + slotsFor(ctx, item, count), 0);
}

/** How many more of an item fit. */
export function roomFor(ctx: ItemContext, item: string): number {
  const have = count(ctx, item);
  const slots = ctx.call("item.slots");
  if (slots === null || ctx.content("item", item)!.currency) return MAX_COUNT - have;
  const free = Math.max(slots - slotsUsed(ctx), 0);
  return Math.min((slotsFor(ctx, item, have) + free) * stackSize(ctx, item), MAX_COUNT) - have;
}
