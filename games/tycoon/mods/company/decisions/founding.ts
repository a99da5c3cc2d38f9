import { sample, settle } from "../advance.ts";
import { companyOf, type Ctx } from "../model/company.ts";
import { DEPARTMENTS } from "../model/state.ts";
import { launch, scout } from "../systems/competitors.ts";
import { addHall } from "./sites.ts";

export const SUGGESTED_NAME = "Tinderwick Labs";

export function found(ctx: Ctx, { name }: { name: string }): void {
  const company = companyOf(ctx);
  const { rules, firm, fleet, lab, market, staff, standing } = company;
  const { start } = rules;
  if (firm.name !== "") ctx.refuse("The company has been founded already.");
  firm.name = name.trim() || ctx.refuse("Give the company a name.");
  firm.cash = start.cash;
  lab.tokens = start.tokens;
  fleet.split = start.split;
  fleet.policy = rules.policies[0].id;
  market.price = rules.market.fairPrice;
  market.apiPrice = rules.market.fairApiPrice;
  market.satisfaction = rules.market.mood;
  standing.opinion = start.opinion;
  standing.record = start.record;
  staff.pay = start.pay;
  for (const id of DEPARTMENTS) {
    staff[id] = { staff: rules.departments[id].staff, morale: start.morale };
  }
  addHall(company, rules.sites[0].id);
  for (const { id } of rules.rivals) {
    const rival = { id, score: 0, milestone: 0, launchesAt: 0, answersUntil: 0, bought: false };
    launch(company, rival);
    ctx.state.rivals.push(rival);
  }
  scout(company);
  settle(company);
  sample(company);
  ctx.call("speed.set", { speed: 1 });
  ctx.emit("companyFound", { name: firm.name });
}
