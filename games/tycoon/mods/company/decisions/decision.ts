/** What all of the player's commands have in common. */
import type { Action, JsonObject, Schema, Shape } from "tickwright";
import { settle } from "../advance.ts";
import { nth, type Rules } from "../model/balance.ts";
import { type Company, companyOf, type Ctx } from "../model/company.ts";
import { isLost } from "../model/ending.ts";
import { money } from "../model/words.ts";
import type { Purchase } from "./prices.ts";

/**
 * A player command that needs a company in business. `inquire` is for the queries that come back
 * into this mod: once the state is in hand, each of those costs twice what the rest of it does.
 */
export function decision<Params extends Record<string, Schema>, Answer>(
  description: string,
  params: Params,
  decide: (company: Company, params: Shape<Params>, answer: Answer) => void,
  inquire?: (ctx: Ctx, params: Shape<Params>) => Answer,
) {
  function run(ctx: Ctx, given: Shape<Params>): void {
    const answer = inquire?.(ctx, given) as Answer;
    const company = companyOf(ctx);
    if (company.firm.name === "") ctx.refuse("Found a company first.");
    if (isLost(company)) ctx.refuse("The game is over.");
    decide(company, given, answer);
    settle(company);
  }
  return { description, params, role: "player" as const, run };
}

export function offer(label: string, command: string, params: JsonObject = {}): Action {
  return { label, method: `company.${command}`, params };
}

/** The row of a table that the player has named. */
export function chosen<T extends { id: string }>(
  { ctx }: Company,
  what: string,
  table: readonly T[],
  id: string,
): T {
  return table.find((row) => row.id === id) ??
    ctx.refuse(
      `There is no ${what} "${id}". Expected one of: ${table.map((row) => row.id).join(", ")}.`,
    );
}

export function needEra({ ctx, rules, firm }: Company, era: number): void {
  if (firm.era < era) ctx.refuse(`Comes with the ${nth(rules.eras, era).name} era.`);
}

export type Mechanic = keyof Rules["mechanics"];

export function can({ rules, firm }: Pick<Company, "rules" | "firm">, mechanic: Mechanic): boolean {
  return firm.era >= rules.mechanics[mechanic];
}

/** Through the query, which other mods may have adjusted. */
export function priceOf({ ctx }: Pick<Company, "ctx">, purchase: Purchase): number {
  return ctx.call("company.price", purchase) as number;
}

export function pay({ ctx, firm }: Company, price: number): void {
  if (price > firm.cash) ctx.refuse(`Needs ${money(price - firm.cash)} more.`);
  firm.cash -= price;
}
