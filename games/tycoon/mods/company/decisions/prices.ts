/** The list price of all that can be bought. */
import { type Shape, t } from "tickwright";
import { nth, row } from "../model/balance.ts";
import { type Ctx, rulesOf } from "../model/company.ts";
import { salaryOf } from "../systems/talent.ts";

export const PURCHASE = {
  what: t.enum(["gpu", "hall", "hire", "dataset", "rival"]),
  id: t.string({ default: "", description: "The site, department, data set or rival." }),
  count: t.integer({ default: 1, minimum: 1 }),
};

export type Purchase = Pick<Shape<typeof PURCHASE>, "what"> & { id: string; count?: number };

function each(ctx: Ctx, { what, id }: Purchase): number {
  const rules = rulesOf(ctx);
  switch (what) {
    case "gpu":
      return nth(rules.eras, ctx.state.now.firm.era).gpu.price;
    case "hall":
      return row(rules.sites, id).build;
    case "hire": {
      const { now } = ctx.state;
      return rules.talent.fee * salaryOf({ rules, firm: now.firm, staff: now.staff });
    }
    case "dataset":
      return row(rules.datasets, id).price;
    case "rival": {
      const score = ctx.state.rivals.find((rival) => rival.id === id)?.score ?? 0;
      return rules.race.price * score * score;
    }
  }
}

export function listPrice(ctx: Ctx, purchase: Shape<typeof PURCHASE>): number {
  return Math.round(each(ctx, purchase)) * purchase.count;
}
