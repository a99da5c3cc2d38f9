import type { Company } from "../model/company.ts";

export function valuation({ rules, firm, market, lab }: Company): void {
  const { revenue, subscriber, capability } = rules.valuation;
  firm.valuation = revenue * firm.revenue + subscriber * market.subscribers +
    capability * lab.best * lab.best;
}
