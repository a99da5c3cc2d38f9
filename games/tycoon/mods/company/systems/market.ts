/** Subscribers come with quality and go when dissatisfied. Developers follow them. */
import { row } from "../model/balance.ts";
import { approach, clamp, type Company, type Stride } from "../model/company.ts";
import type { Live } from "../model/state.ts";
import { output } from "./talent.ts";

/** The deployed model's score as a multiple of the best rival's. */
export function edgeOf({ rules, race }: Company, live: Live): number {
  return clamp(live.score / race.lead, rules.market.edgeLeast, rules.market.edgeMost);
}

/** What a price does to demand: 1 at the fair price, falling to nothing at twice that. */
export function appeal(price: number, fair: number): number {
  return Math.max(2 - price / fair, 0);
}

/** How many people would subscribe, given time. */
export function reachOf(company: Company, live: Live): number {
  const { rules, market, race, standing, perks } = company;
  const { audience, fairPrice, usualReputation, reputationPull } = rules.market;
  const trust = Math.max(1 + reputationPull * (standing.reputation - usualReputation), 0);
  return audience * live.score * Math.sqrt(live.score) * edgeOf(company, live) * trust *
    appeal(market.price, fairPrice * race.price) * output(company, "sales") * (1 + perks.reach) *
    (live.open ? rules.openSource.reach : 1);
}

/** The satisfaction that subscribers are heading for. */
export function moodOf(company: Company, live: Live): number {
  const { rules, market, race, fleet } = company;
  const { mood, edgeMood, priceMood, fairPrice } = rules.market;
  const dear = market.price / (fairPrice * race.price) - 1;
  const upset = row(rules.policies, fleet.policy).upset * fleet.overload;
  return clamp(mood + edgeMood * (edgeOf(company, live) - 1) - priceMood * dear - upset, 0, 100);
}

/** The share of subscribers who leave in a month. */
export function churnOf({ rules, market }: Company): number {
  const { churn, anger, content } = rules.market;
  return churn + anger * Math.max(content - market.satisfaction, 0);
}

/** What a new subscriber pays. */
export function asked({ rules, market }: Company): number {
  return market.price * (market.live?.open ? rules.openSource.revenue : 1);
}

/** A rise takes months to reach everybody, so that a price held for a moment fools no investor. */
export function bill(company: Company, months: number): void {
  const { rules, market } = company;
  const price = asked(company);
  market.billed = market.subscribers === 0 || price <= market.billed
    ? price
    : approach(market.billed, price, rules.market.renewal * months);
}

export function quoteApi({ rules, market, race }: Company): void {
  const { apiUse, fairApiPrice } = rules.market;
  market.apiDemand = market.subscribers * apiUse * (market.live?.handy ?? 0) *
    appeal(market.apiPrice, fairApiPrice * race.apiPrice);
}

export function market(company: Company, { months }: Stride): void {
  const { rules, market, fleet } = company;
  const { live } = market;
  if (!live) return;
  const { moodSpeed, growth } = rules.market;
  bill(company, months);
  market.satisfaction = approach(market.satisfaction, moodOf(company, live), moodSpeed * months);
  // Those within reach join at one rate and subscribers leave at another, which balance at `level`.
  const joining = growth * fleet.served * (live.open ? rules.openSource.growth : 1);
  const turnover = joining + churnOf(company);
  const level = reachOf(company, live) * joining / turnover;
  market.subscribers = approach(market.subscribers, level, turnover * months);
  quoteApi(company);
}
