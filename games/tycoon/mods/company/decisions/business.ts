/** Prices, the overload policy, funding and buying rivals. */
import { type Action, t } from "tickwright";
import { row } from "../model/balance.ts";
import type { Company } from "../model/company.ts";
import { tell } from "../model/news.ts";
import { count, money, percent } from "../model/words.ts";
import { scout } from "../systems/competitors.ts";
import { quoteApi } from "../systems/market.ts";
import { can, chosen, decision, needEra, offer, pay, priceOf } from "./decision.ts";

const PRICE = { price: t.number({ minimum: 1, description: "In dollars." }) };

function capped({ ctx }: Company, price: number, most: number): number {
  return price <= most ? price : ctx.refuse(`Nobody would pay more than $${most}.`);
}

function raise(company: Company): void {
  const { ctx, rules, firm, market, standing } = company;
  const round = rules.rounds[firm.rounds] ?? ctx.refuse("The company is public already.");
  needEra(company, round.era);
  if (firm.revenue < round.revenue) ctx.refuse(`Needs revenue of ${money(round.revenue)} a month.`);
  if (market.subscribers < round.subscribers) {
    ctx.refuse(`Needs ${count(round.subscribers)} subscribers.`);
  }
  if (standing.reputation < round.reputation) {
    ctx.refuse(`Needs a reputation of ${round.reputation}.`);
  }
  const amount = Math.round(firm.valuation * round.dilution);
  firm.cash += amount;
  firm.equity *= 1 - round.dilution;
  firm.rounds += 1;
  ctx.state.raised.push(amount);
  ctx.emit("fundingRound", { round: round.name, amount });
  tell(company, `${round.name}: ${money(amount)} raised. You own ${percent(firm.equity)}.`, "good");
}

function buyRival(company: Company, { rival: id }: { rival: string }, price: number): void {
  const { ctx, rules, market } = company;
  needEra(company, rules.mechanics.buyouts);
  const rival = chosen(company, "rival", ctx.state.rivals, id);
  if (rival.bought) ctx.refuse("You own it already.");
  pay(company, price);
  rival.bought = true;
  market.subscribers += rules.race.subscribers * rival.score;
  company.staff.research.staff += rules.race.researchers;
  ctx.state.tally.bought += 1;
  scout(company);
  ctx.emit("rivalBuy", { rival: id });
  tell(company, `${row(rules.rivals, id).name} is yours, and out of the race.`, "good");
}

export const BUSINESS_COMMANDS = {
  setPrice: decision("Sets the price of a month's subscription.", PRICE, (company, { price }) => {
    company.market.price = capped(company, price, company.rules.market.mostPrice);
  }),
  setApiPrice: decision("Sets the price of a million API tokens.", PRICE, (company, { price }) => {
    company.market.apiPrice = capped(company, price, company.rules.market.mostApiPrice);
    quoteApi(company);
  }),
  setPolicy: decision(
    "Sets what happens under overload.",
    { policy: t.string() },
    (company, { policy }) => {
      needEra(company, company.rules.mechanics.policy);
      company.fleet.policy = chosen(company, "policy", company.rules.policies, policy).id;
    },
  ),
  raise: decision("Raises the next funding round, for a share of the company.", {}, raise),
  buyRival: decision(
    "Buys a rival, with its subscribers and researchers.",
    { rival: t.string() },
    buyRival,
    (ctx, { rival: id }) => priceOf({ ctx }, { what: "rival", id }),
  ),
};

export function businessOffers(company: Company): Action[] {
  const { rules, firm, fleet, market } = company;
  const round = rules.rounds[firm.rounds];
  const near = (price: number, step: number): number[] =>
    [price - step, price + step].filter((it) => it >= 1);
  const policies = rules.policies.filter(({ id }) => can(company, "policy") && id !== fleet.policy);
  return [
    ...round ? [offer(`Raise: ${round.name}`, "raise")] : [],
    ...near(market.price, 2).map((price) =>
      offer(`Charge $${price} a month`, "setPrice", { price })
    ),
    ...near(market.apiPrice, 1).map((price) =>
      offer(`Charge $${price} for a million tokens`, "setApiPrice", { price })
    ),
    ...policies.map(({ id, name }) =>
      offer(`Overload policy: ${name}`, "setPolicy", { policy: id })
    ),
    ...(can(company, "buyouts") ? rules.rivals : [])
      .map(({ id, name }) => offer(`Buy ${name}`, "buyRival", { rival: id })),
  ];
}
