import { type Flaw, type Infer, t } from "tickwright";
import { checkFraction, fraction } from "./fraction.ts";

export const KIND = t.object({
  name: t.string(),
  description: t.optional(t.string()),
  sprite: t.optional(t.ref("sprite", { description: "Defaults to the item's own id." })),
  price: t.optional(fraction({
    description: "What one is worth, such as 12, 0.5 or 1/3. Without it, a currency is worth 1 " +
      "and anything else 0. A shop divides it by the price of its currency.",
  })),
  tags: t.list(t.string(), { default: [] }),
  currency: t.boolean({
    default: false,
    description: "Kept in the purse, where it takes no slot.",
  }),
  decimals: t.integer({
    default: 0,
    minimum: 0,
    maximum: 6,
    description: "For a currency. With 2 it is counted in hundredths, and 1250 shows as 12.50.",
  }),
  singular: t.optional(t.string({ description: "For a currency: what exactly one is called." })),
  stack: t.optional(t.integer({ minimum: 1, description: "How many a slot of the bag holds." })),
  bound: t.boolean({ default: false, description: "It cannot be sold or dropped." }),
  use: t.optional(t.effects({ description: "`event` has the item, and any tile's map, x and y." })),
  verb: t.string({ default: "Use", description: "What the prompt calls using it." }),
  consumed: t.boolean({ default: false, description: "Whether using one uses it up." }),
});

export function checkItem(_: unknown, { price, currency, decimals }: Infer<typeof KIND>): Flaw[] {
  return [
    ...checkFraction(price, ["price"], currency ? "above zero" : "zero"),
    ...decimals > 0 && !currency
      ? [{ path: ["decimals"], message: "only a currency has decimals. Add currency: true." }]
      : [],
  ];
}
