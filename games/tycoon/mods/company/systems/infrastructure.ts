/** GPUs fail and are repaired. Each change is drawn ahead of time, so most ticks have nothing to do. */
import { nth, row } from "../model/balance.ts";
import { between, type Company, type Stride } from "../model/company.ts";
import { tell } from "../model/news.ts";
import type { Site } from "../model/state.ts";
import { percent } from "../model/words.ts";
import { output } from "./talent.ts";

/** The share of a site's GPUs that does no work, once its spares have stood in. */
export function lost({ rules }: Company, site: Site): number {
  return site.failed * (1 - nth(rules.redundancy, site.redundancy).cover);
}

export function upkeepOf({ rules }: Company, site: Site): number {
  const { rent, power } = row(rules.sites, site.id);
  const spares = nth(rules.redundancy, site.redundancy).cost;
  return (site.halls * rent + site.upkeep * power) * (1 + spares);
}

/** Ticks until a site next fails. */
export function uptime({ ctx, rules }: Company, id: string): number {
  const mean = rules.calendar.month / row(rules.sites, id).outages;
  return Math.ceil(-mean * ctx.math.log(1 - ctx.random()));
}

/** Sums the sites into the fleet, after any change to them. */
export function survey(company: Company): void {
  const { ctx, fleet } = company;
  fleet.gpus = fleet.power = fleet.upkeep = 0;
  fleet.changesAt = Number.MAX_SAFE_INTEGER;
  for (const site of ctx.state.sites) {
    fleet.gpus += site.gpus;
    fleet.power += site.power * (1 - lost(company, site));
    fleet.upkeep += upkeepOf(company, site);
    fleet.changesAt = Math.min(fleet.changesAt, site.changesAt);
  }
}

function fail(company: Company, site: Site, away: boolean): void {
  const { ctx, rules } = company;
  const { outageLeast, outageMost, repairMonths, newsworthy } = rules.infrastructure;
  site.failed = between(company, outageLeast, outageMost);
  site.changesAt += Math.ceil(repairMonths * rules.calendar.month / output(company, "operations"));
  const share = lost(company, site);
  ctx.emit("outage", { site: site.id, share });
  if (away || share * site.power <= newsworthy * company.fleet.power) return;
  tell(
    company,
    `${row(rules.sites, site.id).name}: ${percent(share)} of the GPUs are down.`,
    "bad",
  );
}

export function infrastructure(company: Company, { away }: Stride): void {
  const { ctx, firm, fleet } = company;
  if (firm.age < fleet.changesAt) return;
  for (const site of ctx.state.sites) {
    while (site.changesAt <= firm.age) {
      if (site.failed === 0) fail(company, site, away);
      else {
        site.failed = 0;
        site.changesAt += 1 + uptime(company, site.id);
      }
    }
  }
  survey(company);
}
