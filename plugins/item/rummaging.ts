/** The bag's tab: what is in it, and beside that one item with all that can be done with it. */
import type { CheckedOf, ResultOf, Widget } from "tickwright";
import { held, holdable, type ItemContext, stacks } from "./bag.ts";
import { slotsUsed } from "./room.ts";
import { faced, offer } from "./using.ts";
import { iconOf, itemButton, listOf, worded } from "./wording.ts";

const BAG = { id: "bag", label: "Bag", order: 10, key: "KeyI" };

type Tabs = ResultOf<"popup.tabs">;

export function tabs(ctx: ItemContext, others: Tabs, { entity }: CheckedOf<"popup.tabs">): Tabs {
  return entity === undefined && ctx.settings.bag ? [...others, BAG] : others;
}

export function details(ctx: ItemContext, { item }: CheckedOf<"item.details">): Widget[] {
  const { name } = ctx.content("item", item)!;
  const uses = offer(ctx, item, faced(ctx)).map(({ label, method, params }): Widget => {
    const note = ctx.whyNot(method, params);
    return { type: "button", label, note, disabled: note !== undefined, call: { method, params } };
  });
  const hold: Widget = {
    type: "button",
    label: "Hold",
    summary: `Hold ${name}`,
    disabled: held(ctx) === item,
    call: { method: "item.hold", params: { item } },
  };
  return holdable(ctx).includes(item) ? [...uses, hold] : uses;
}

function described(ctx: ItemContext, item: string): Widget[] {
  const { name, description } = ctx.content("item", item)!;
  return [
    { type: "text", text: name, icon: iconOf(ctx, item), tone: "strong" },
    ...description ? [{ type: "text", text: description } as const] : [],
    ...ctx.call("item.details", { item }),
  ];
}

export function content(
  ctx: ItemContext,
  others: readonly Widget[],
  { entity, tab }: CheckedOf<"popup.content">,
): readonly Widget[] {
  if (entity !== undefined || tab !== BAG.id) return others;
  const isMoney = ({ item }: { item: string }): boolean => ctx.content("item", item)!.currency;
  const goods = stacks(ctx).filter((stack) => !isMoney(stack));
  const item = goods.find(({ item }) => item === ctx.state.looking[ctx.actor])?.item;
  const money = stacks(ctx).filter(isMoney).map((stack): Widget => (
    { type: "text", text: worded(ctx, stack), icon: iconOf(ctx, stack.item), tone: "strong" }
  ));
  const max = ctx.call("item.slots");
  const head: Widget[] = max === null
    ? money
    : [...money, { type: "bar", label: "Slots", value: slotsUsed(ctx), max }];
  const buttons = goods.map((stack): Widget => ({
    ...itemButton(ctx, stack, { method: "item.look", params: { item: stack.item } }),
    summary: `Look at ${ctx.content("item", stack.item)!.name}`,
    selected: stack.item === item,
  }));
  const about = item === undefined ? [] : described(ctx, item);
  const lists = [
    listOf("Items", buttons, "Your bag is empty."),
    listOf("Details", about, "Choose an item to look at it."),
  ];
  return [
    ...others,
    ...head.length > 0 ? [{ type: "row" as const, children: head }] : [],
    goods.length > 0 ? { type: "row", children: lists } : lists[0],
  ];
}
