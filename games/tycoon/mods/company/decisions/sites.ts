/** Data centres, their GPUs, and how the compute is used. */
import { type Action, t } from "tickwright";
import { nth, row } from "../model/balance.ts";
import type { Company } from "../model/company.ts";
import type { Site } from "../model/state.ts";
import { plural } from "../model/words.ts";
import { survey, uptime } from "../systems/infrastructure.ts";
import { can, chosen, decision, needEra, offer, pay, priceOf } from "./decision.ts";

const SITE = t.string({ description: "A site's id." });
const COUNT = t.integer({ minimum: 1 });

export function siteOf({ ctx }: Company, id: string): Site | undefined {
  return ctx.state.sites.find((site) => site.id === id);
}

export function roomIn({ rules }: Company, site: Site): number {
  return Math.max(site.halls * row(rules.sites, site.id).slots - site.gpus, 0);
}

function owned(company: Company, id: string): Site {
  return siteOf(company, id) ??
    company.ctx.refuse(
      `You have no hall at ${chosen(company, "site", company.rules.sites, id).name}.`,
    );
}

export function addHall(company: Company, id: string): void {
  const site = siteOf(company, id);
  if (site) site.halls += 1;
  else {
    const changesAt = company.firm.age + uptime(company, id);
    const empty = { gpus: 0, power: 0, upkeep: 0, paid: 0, redundancy: 0, failed: 0 };
    company.ctx.state.sites.push({ id, halls: 1, ...empty, changesAt });
  }
  survey(company);
}

export const SITE_COMMANDS = {
  buildHall: decision(
    "Builds a hall for GPUs at a site.",
    { site: SITE },
    (company, { site }, price: number) => {
      const { era, halls } = chosen(company, "site", company.rules.sites, site);
      needEra(company, era);
      if ((siteOf(company, site)?.halls ?? 0) >= halls) {
        company.ctx.refuse(
          "There is no land left.",
        );
      }
      pay(company, price);
      addHall(company, site);
    },
    (ctx, { site }) => priceOf({ ctx }, { what: "hall", id: site }),
  ),
  buyGpus: decision(
    "Buys GPUs of the era's kind.",
    { site: SITE, count: COUNT },
    (company, { site: id, count }, price: number) => {
      const site = owned(company, id);
      const room = roomIn(company, site);
      if (count > room) company.ctx.refuse(`There is room for ${plural(room, "more GPU")}.`);
      const { power, upkeep } = nth(company.rules.eras, company.firm.era).gpu;
      pay(company, price);
      site.paid += price;
      site.gpus += count;
      site.power += count * power;
      site.upkeep += count * upkeep;
      survey(company);
    },
    (ctx, { site: id, count }) => priceOf({ ctx }, { what: "gpu", id, count }),
  ),
  sellGpus: decision(
    "Sells GPUs for part of what they cost.",
    { site: SITE, count: COUNT },
    (company, { site: id, count }) => {
      const site = owned(company, id);
      if (count > site.gpus) company.ctx.refuse(`The site has ${plural(site.gpus, "GPU")}.`);
      const left = 1 - count / site.gpus;
      company.firm.cash += site.paid * (1 - left) * company.rules.infrastructure.resale;
      site.gpus -= count;
      site.paid *= left;
      site.power *= left;
      site.upkeep *= left;
      survey(company);
    },
  ),
  setRedundancy: decision(
    "Sets how far spares stand in for a site's failed GPUs.",
    { site: SITE, level: t.integer({ minimum: 0 }) },
    (company, { site, level }) => {
      const { ctx, rules } = company;
      needEra(company, rules.mechanics.redundancy);
      if (!rules.redundancy[level]) {
        ctx.refuse(`The highest level is ${rules.redundancy.length - 1}.`);
      }
      owned(company, site).redundancy = level;
      survey(company);
    },
  ),
  setSplit: decision(
    "Sets the percentage of compute on which training has first call.",
    { percent: t.number({ minimum: 0, maximum: 100 }) },
    ({ fleet }, { percent }) => {
      fleet.split = percent / 100;
    },
  ),
};

/** Two amounts to buy or sell at a time, which grow with the fleet. */
export function lotsOf({ fleet }: Company): [small: number, large: number] {
  return fleet.gpus < 150 ? [10, 40] : fleet.gpus < 800 ? [25, 100] : [100, 500];
}

export function siteOffers(company: Company): Action[] {
  const { ctx, rules, firm } = company;
  const offers = rules.sites.filter(({ era }) => era <= firm.era)
    .map(({ id, name }) => offer(`Build a hall at ${name}`, "buildHall", { site: id }));
  for (const held of ctx.state.sites) {
    const { id: site, gpus, redundancy } = held;
    const { name } = row(rules.sites, site);
    const lots = lotsOf(company);
    for (const count of new Set(lots.map((lot) => Math.min(lot, roomIn(company, held))))) {
      if (count > 0) {
        offers.push(offer(`Buy ${plural(count, "GPU")} for ${name}`, "buyGpus", { site, count }));
      }
    }
    const count = Math.min(lots[0], gpus);
    if (count > 0) {
      offers.push(offer(`Sell ${plural(count, "GPU")} from ${name}`, "sellGpus", { site, count }));
    }
    rules.redundancy.forEach((spares, level) => {
      if (level === redundancy || !can(company, "redundancy")) return;
      offers.push(offer(`Redundancy at ${name}: ${spares.name}`, "setRedundancy", { site, level }));
    });
  }
  for (const percent of [20, 40, 60, 80, 100]) {
    offers.push(offer(`Give training ${percent}% of compute`, "setSplit", { percent }));
  }
  return offers;
}
