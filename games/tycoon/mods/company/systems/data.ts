/** Tokens come in from a crawl of the web, and from what subscribers write. */
import type { Company, Stride } from "../model/company.ts";

/** Tokens a month. */
export function userData({ rules, market, fleet, perks }: Company): number {
  return market.subscribers * fleet.served * rules.data.perSubscriber * (1 + perks.data);
}

export function data(company: Company, { work }: Stride): void {
  company.lab.tokens += (company.rules.data.crawl + userData(company)) * work;
}
