import { type Context, type Flaw, type Infer, t } from "tickwright";
import { checkFraction, Fraction, fraction } from "../item/fraction.ts";

const ITEM = t.ref("item");

const WARE = t.object({
  item: ITEM,
  when: t.optional(t.expression()),
  currency: t.optional(t.ref("item", { description: "In place of the shop's." })),
  price: t.optional(fraction({ description: "In that currency, in place of the usual one." })),
  lot: t.optional(t.integer({ minimum: 1, description: "How many its button buys, if not one." })),
  stock: t.optional(t.integer({ minimum: 1, description: "Without it, there is no end of them." })),
  restocks: t.optional(t.boolean({ description: "If false, what is bought never comes back." })),
});

export const KIND = t.object({
  name: t.string(),
  currency: ITEM,
  sells: t.list(WARE, { default: [] }),
  buys: t.list(t.string(), { default: [], description: "It buys items with these tags." }),
  charges: fraction({ default: 1, description: "What it asks, as a multiple of an item's price." }),
  pays: fraction({ default: 1, description: "What it pays, as a multiple of an item's price." }),
  market: t.optional(t.object({
    step: fraction({ default: "1/20", description: "How far each item traded moves its price." }),
    lowest: fraction({ default: "1/4", description: "As a multiple of the usual price." }),
    highest: fraction({ default: 3, description: "As a multiple of the usual price." }),
  }, { description: "With this, prices rise as the shop sells and fall as it buys." })),
  recovery: t.integer({
    default: 600,
    minimum: 1,
    description: "Every so many ticks, stock and prices go a quarter of the way back to usual.",
  }),
  exchanges: t.list(
    t.object({
      from: t.ref("item", { description: "What the player gives." }),
      to: ITEM,
      rate: t.optional(fraction({
        description: "The count got for each one given. Without it, the ratio of their prices.",
      })),
    }),
    { default: [] },
  ),
  fee: fraction({ default: 0, description: "The share that it keeps of an exchange." }),
});

export type Shop = Infer<typeof KIND>;
export type Ware = Infer<typeof WARE>;

export function checkShop(ctx: Pick<Context, "content">, shop: Shop): Flaw[] {
  const { sells, charges, pays, market, exchanges, fee } = shop;
  const malformed = [
    ...sells.flatMap(({ price }, i) => checkFraction(price, ["sells", i, "price"], "zero")),
    ...checkFraction(charges, ["charges"]),
    ...checkFraction(pays, ["pays"]),
    ...checkFraction(fee, ["fee"], "zero"),
    ...Object.entries(market ?? {}).flatMap(([key, it]) => checkFraction(it, ["market", key])),
    ...exchanges.flatMap(({ rate }, i) => checkFraction(rate, ["exchanges", i, "rate"])),
  ];
  if (malformed.length > 0) return malformed;
  const flaws: Flaw[] = [];
  const wrong = (path: Flaw["path"], expected: string, found: unknown): number =>
    flaws.push({ path, message: `expected ${expected}, found ${found}` });
  if (!Fraction.ONE.exceeds(Fraction.of(fee))) wrong(["fee"], "less than 1", fee);
  if (market && Fraction.of(market.lowest).exceeds(Fraction.ONE)) {
    wrong(["market", "lowest"], "at most 1", market.lowest);
  }
  if (market && Fraction.ONE.exceeds(Fraction.of(market.highest))) {
    wrong(["market", "highest"], "at least 1", market.highest);
  }
  sells.forEach(({ item, price }, i) => {
    const about = ctx.content("item", item)!;
    if ((price ?? about.price) !== undefined || about.currency) return;
    wrong(
      ["sells", i],
      `a price for "${item}", here or on the item`,
      "none. Write 0 to give it away",
    );
  });
  shop.buys.forEach((tag, i) => {
    const isTag = Object.values(ctx.content("item")).some(({ tags }) => tags.includes(tag));
    if (isTag || !ctx.content("item", tag)) return;
    wrong(["buys", i], "one of items' tags", `the item "${tag}". Give it a tag`);
  });
  exchanges.forEach(({ from, to }, i) => {
    if (from === to) wrong(["exchanges", i, "to"], "something other than what is given", to);
    if (exchanges.findIndex((it) => it.from === from && it.to === to) < i) {
      wrong(["exchanges", i], "one rate for each pair", `a second from ${from} to ${to}`);
    }
  });
  return flaws;
}
