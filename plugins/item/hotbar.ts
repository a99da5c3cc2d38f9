import type { Control, Panel, Widget } from "tickwright";
import { count, held, holdable, type ItemContext, stacks } from "./bag.ts";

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
  const children = Object.entries(ctx.content("item")).filter(([, { currency }]) => currency)
    .map(([item, { name, sprite }]): Widget => ({
      type: "text",
      text: `${owned.get(item) ?? 0} ${name}`,
      icon: sprite ?? item,
      tone: "strong",
    }));
  return children.length > 0 ? { place: "top-right", children } : undefined;
}

export function controls(): Record<string, Control> {
  const all: Record<string, Control> = {
    next: { label: "Next item", keys: ["KeyQ"], method: "item.cycle", params: {} },
  };
  for (let slot = 1; slot <= NUMBERED; slot++) {
    const keys = [`Digit${slot}`];
    all[`hold-${slot}`] = { label: "Pick item", keys, method: "item.pick", params: { slot } };
  }
  return all;
}
