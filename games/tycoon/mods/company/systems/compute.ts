/** Splits compute between training and serving, and decides who waits when there is too little. */
import { row } from "../model/balance.ts";
import type { Company } from "../model/company.ts";
import type { Run } from "../model/state.ts";
import { effectiveness, output } from "./talent.ts";

/** The most compute that a run's researchers can put to use in a month. */
export function appetite(company: Company, run: Pick<Run, "compute" | "months">): number {
  return run.compute / run.months * effectiveness(company, "research");
}

/** The subscribers that one unit of compute a month serves. */
function thrift(company: Company): number {
  const { rules, market: { live }, perks } = company;
  const { subscribersPerUnit, heavyScore } = rules.compute;
  return subscribersPerUnit / (1 + (live?.score ?? 0) / heavyScore) * (1 + perks.serving) *
    output(company, "engineering") / (live?.open ? rules.openSource.load : 1);
}

/** The compute a month that it would take to serve everybody. */
export function servingNeed(company: Company): number {
  const { rules, market } = company;
  return (market.subscribers + market.apiDemand * rules.compute.apiLoad) / thrift(company);
}

/** The compute a month that a run may have: its own share, and whatever serving leaves idle. */
export function trainingShare(company: Company, need: number = servingNeed(company)): number {
  const { power, split } = company.fleet;
  return Math.max(power * split, power - need);
}

export function compute(company: Company): void {
  const { rules, fleet, lab: { run }, market } = company;
  const need = servingNeed(company);
  fleet.training = run ? Math.min(trainingShare(company, need), appetite(company, run)) : 0;
  const serving = fleet.power - fleet.training;
  // The margin keeps rounding from being taken for an overload.
  if (need <= serving + 1e-9) {
    fleet.served = fleet.apiServed = 1;
    fleet.overload = 0;
    return;
  }
  const { stretch, apiFirst } = row(rules.policies, fleet.policy);
  const met = serving / need;
  fleet.served = fleet.apiServed = Math.min(met * stretch, 1);
  fleet.overload = 1 - met;
  if (!apiFirst || market.apiDemand === 0) return;
  const api = market.apiDemand * rules.compute.apiLoad;
  const room = fleet.served * (market.subscribers + api);
  fleet.apiServed = Math.min(room / api, 1);
  fleet.served = Math.max(room - api, 0) / market.subscribers;
  fleet.overload = 1 - fleet.served / stretch;
}
