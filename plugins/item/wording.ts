/** How items and money are written and shown, for every plugin that lists them. */
import type { Button, Call, Context, Widget } from "tickwright";

type Reader = Pick<Context, "content">;

export type Amount = { item: string; count: number };

/** A count as the player reads it: 1250 of a currency with two decimals is "12.50". */
export function figure(ctx: Reader, { item, count }: Amount): string {
  const { decimals } = ctx.content("item", item)!;
  if (decimals === 0) return String(count);
  const digits = String(count).padStart(decimals + 1, "0");
  return `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** "12 gold", "3 × Egg" or "Egg". */
export function worded(ctx: Reader, amount: Amount): string {
  const { name, currency, singular = name } = ctx.content("item", amount.item)!;
  const number = figure(ctx, amount);
  if (currency) return `${number} ${number === "1" ? singular : name}`;
  return amount.count === 1 ? name : `${number} × ${name}`;
}

export function iconOf(ctx: Reader, item: string): string {
  return ctx.content("item", item)!.sprite ?? item;
}

export function itemButton(ctx: Reader, amount: Amount, call: Call): Button {
  return { type: "button", label: worded(ctx, amount), icon: iconOf(ctx, amount.item), call };
}

/** A list that says so when it is empty. */
export function listOf(label: string, children: Widget[], empty: string): Widget {
  return {
    type: "list",
    label,
    children: children.length > 0 ? children : [{ type: "text", text: empty, tone: "muted" }],
  };
}
