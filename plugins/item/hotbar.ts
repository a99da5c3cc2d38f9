import type { Control, Panel, Widget } from "tickwright";
import { count, held, holdable, type ItemContext, stacks } from "./bag.ts";
import { iconOf, worded } from "./wording.ts";

/** How many slots have a number key. */
const NUMBERED = 9;

export function hotbar(ctx: ItemContext): Panel | undefined {
  const inHand = held(ctx);
  const children = holdable(ctx).map((item, i): Widget => {
    const { name, sprite } = ctx.content("item", item)!;
    const amount = count(ctx, item);
    return {
      type: "slot",
      label: name,
      icon: sprite ?? item,
      hint: i < NUMBERED ? String(i + 1) : undefined,
      badge: amount > 1 ? String(amount) : undefined,
      selected: item === inHand,
      call: { method: "item.hold", params: { item } },
    };
  });
  return children.length > 0
    ? { place: "bottom", children: [{ type: "row", children }] }
    : undefined;
}

export function purse(ctx: ItemContext): Panel | undefined {
  const owned = new Map(stacks(ctx).map(({ item, count }) => [item, count]));
  const items = ctx.content("item");
  const all = Object.keys(items).filter((item) => items[item].currency);
  const held = all.filter((item) => owned.has(item));
  const children = (held.length > 0 ? held : all.slice(0, 1))
    .map((item): Widget => ({
      type: "text",
      text: worded(ctx, { item, count: owned.get(item) ?? 0 }),
      icon: iconOf(ctx, item),
      tone: "strong",
    }));
  return children.length > 0 ? { place: "top-right", children } : undefined;
}

export function controls(ctx: ItemContext): Record<string, Control> {
  if (ctx.settings.hotbar === false) return {};
  const all: Record<string, Control> = {
    next: { label: "Next item", keys: ["KeyQ"], method: "item.cycle", params: {} },
  };
  for (let slot = 1; slot <= NUMBERED; slot++) {
    const keys = [`Digit${slot}`];
    all[`hold-${slot}`] = { label: "Pick item", keys, method: "item.pick", params: { slot } };
  }
  return all;
}
