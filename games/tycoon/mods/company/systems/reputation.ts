/** What the world thinks of the company, and the incidents that an unsafe model causes. */
import type { Rules } from "../model/balance.ts";
import { approach, clamp, type Company, passed, type Stride } from "../model/company.ts";
import { end } from "../model/ending.ts";
import { tell } from "../model/news.ts";
import { money } from "../model/words.ts";
import { headcount } from "./talent.ts";

/** The chance of an incident at each check. */
export function riskOf({ incidents }: Rules, safety: number): number {
  return incidents.chance * Math.max(incidents.safeAt - safety, 0);
}

function incident(company: Company, { away }: Stride): void {
  const { ctx, rules: { incidents }, firm, market, standing } = company;
  const fine = firm.revenue * incidents.fine;
  firm.cash -= fine;
  market.subscribers *= 1 - incidents.leave;
  standing.record = Math.max(standing.record - incidents.record, 0);
  standing.opinion = Math.max(standing.opinion - incidents.opinion, 0);
  ctx.state.tally.incidents += 1;
  ctx.emit("incident", { fine });
  if (!away) {
    tell(company, `Safety incident! Subscribers leave, and you are fined ${money(fine)}.`, "bad");
  }
}

/** Works out the parts of reputation that have no memory, and then the whole. */
export function weigh(company: Company): void {
  const { rules, firm, staff, standing, perks } = company;
  const { weights, standing: base, standingPerLevel, standingPerEra } = rules.reputation;
  const { research: r, engineering: e, operations: o, sales: s } = staff;
  standing.employees = (r.staff * r.morale + e.staff * e.morale + o.staff * o.morale +
    s.staff * s.morale) / Math.max(headcount(company), 1);
  standing.regulators = clamp(
    base + standingPerLevel * perks.safety - standingPerEra * firm.era,
    0,
    100,
  );
  standing.reputation = weights.record * standing.record + weights.opinion * standing.opinion +
    weights.employees * standing.employees + weights.regulators * standing.regulators;
}

export function reputation(company: Company, stride: Stride): void {
  const { ctx, rules, market, standing } = company;
  const { recordGrace, recordSpeed, opinionSpeed, opinionFromMood, closedBelow } = rules.reputation;
  const { live } = market;
  if (live) {
    const record = Math.min(live.safety + recordGrace, 100);
    const opinion = rules.start.opinion + (live.open ? rules.openSource.goodwill : 0) +
      opinionFromMood * (market.satisfaction - rules.market.content);
    standing.record = approach(standing.record, record, recordSpeed * stride.months);
    standing.opinion = approach(
      standing.opinion,
      clamp(opinion, 0, 100),
      opinionSpeed * stride.months,
    );
    const risk = riskOf(rules, live.safety);
    for (
      let checks = risk > 0 ? passed(company, stride, rules.incidents.every) : 0;
      checks > 0;
      checks--
    ) {
      if (ctx.random() < risk) incident(company, stride);
    }
  }
  weigh(company);
  if (standing.reputation < closedBelow && !stride.away) end(company, "closed");
}
