/** One stride of the company's life: a tick, or up to 60 of them while the player is away. */
import { type Company, companyOf, type Ctx, passed, type Stride } from "./model/company.ts";
import { isLost } from "./model/ending.ts";
import { tell } from "./model/news.ts";
import { achievements } from "./systems/achievements.ts";
import { competitors } from "./systems/competitors.ts";
import { compute } from "./systems/compute.ts";
import { data } from "./systems/data.ts";
import { economy, reckon, runwayOf } from "./systems/economy.ts";
import { eras } from "./systems/eras.ts";
import { infrastructure } from "./systems/infrastructure.ts";
import { bill, market } from "./systems/market.ts";
import { models } from "./systems/models.ts";
import { reputation, weigh } from "./systems/reputation.ts";
import { research } from "./systems/research.ts";
import { talent } from "./systems/talent.ts";
import { valuation } from "./systems/valuation.ts";

/** They share one handler, so that the state crosses into the sandbox once and not thirteen times. */
export const SYSTEMS: readonly ((company: Company, stride: Stride) => void)[] = [
  infrastructure,
  models,
  market,
  compute,
  talent,
  research,
  reputation,
  economy,
  data,
  competitors,
  eras,
  valuation,
  achievements,
];

/** Brings up to date the figures that follow from others, so a decision shows at once. */
export function settle(company: Company): void {
  bill(company, 0);
  compute(company);
  weigh(company);
  reckon(company);
  valuation(company);
}

export function sample({ ctx, firm, market, race, standing }: Company): void {
  const values = {
    cash: Math.round(firm.cash),
    revenue: Math.round(firm.revenue),
    costs: Math.round(firm.costs),
    valuation: Math.round(firm.valuation),
    subscribers: Math.round(market.subscribers),
    reputation: Math.floor(standing.reputation),
    score: Math.floor(market.live?.score ?? 0),
    lead: Math.floor(race.lead),
  };
  ctx.call("history.record", { values });
}

/** A company is never ruined in its founder's absence: it waits for them to come back. */
function isHeld(company: Company): boolean {
  const { rules, firm, standing } = company;
  const { holdMonths, holdReputation } = rules.economy;
  const held = firm.cash < 0 || runwayOf(company) < holdMonths ||
    standing.reputation < holdReputation;
  if (held && !firm.held) {
    tell(company, "The company was in trouble, so it was put on hold until your return.", "bad");
  }
  return held;
}

/** `efficiency` is given for away time only. */
export function advance(ctx: Ctx, ticks: number, efficiency?: number): void {
  const company = companyOf(ctx);
  const { rules, firm } = company;
  if (firm.name === "" || isLost(company)) return;
  const away = efficiency !== undefined;
  firm.held = away && isHeld(company);
  if (firm.held) return;
  const months = ticks / rules.calendar.month;
  const stride = { ticks, months, work: months * (efficiency ?? 1), away };
  firm.age += ticks;
  for (let i = 0; i < SYSTEMS.length; i++) SYSTEMS[i](company, stride);
  if (passed(company, stride, rules.calendar.sampleEvery) > 0) sample(company);
}
