/** Money in and money out. */
import type { Company, Stride } from "../model/company.ts";
import { end } from "../model/ending.ts";
import { tell } from "../model/news.ts";
import { headcount, salaryOf } from "./talent.ts";

/** A month's takings and bills. */
export interface Accounts {
  subscriptions: number;
  api: number;
  salaries: number;
  sites: number;
  compliance: number;
}

export function accountsOf(company: Company): Accounts {
  const { rules, firm, fleet, market, race } = company;
  const { complianceRate, compliancePerEra } = rules.reputation;
  const kept = market.live?.open ? rules.openSource.revenue : 1;
  return {
    subscriptions: market.subscribers * market.billed,
    api: market.apiDemand * fleet.apiServed * market.apiPrice * kept,
    salaries: headcount(company) * salaryOf(company),
    sites: fleet.upkeep,
    compliance: (market.live?.capability ?? 0) * complianceRate * race.compliance *
      (1 + compliancePerEra * firm.era) / 100,
  };
}

/** Brings the month's revenue and costs up to date. */
export function reckon(company: Company): void {
  const { subscriptions, api, salaries, sites, compliance } = accountsOf(company);
  company.firm.revenue = subscriptions + api;
  company.firm.costs = salaries + sites + compliance;
}

/** Months until the cash is gone: `Infinity` for a company that pays its way. */
export function runwayOf({ firm }: Company): number {
  return firm.revenue >= firm.costs
    ? Infinity
    : Math.max(firm.cash, 0) / (firm.costs - firm.revenue);
}

export function economy(company: Company, { ticks, work, away }: Stride): void {
  const { rules, firm } = company;
  const before = firm.revenue - firm.costs;
  reckon(company);
  // The mean of the stride's two ends, so that a long stride earns what short ones would.
  firm.cash += (before + firm.revenue - firm.costs) / 2 * work;
  if (firm.cash >= 0) firm.overdrawn = 0;
  else if (!away) {
    const { graceMonths } = rules.economy;
    if (firm.overdrawn === 0) {
      tell(company, `You are overdrawn, and have ${graceMonths} months to put it right.`, "bad");
    }
    firm.overdrawn += ticks;
    if (firm.overdrawn >= graceMonths * rules.calendar.month) end(company, "bankrupt");
  }
}
