import type { Button, Widget } from "tickwright";
import { can, priceOf } from "../decisions/decision.ts";
import { lotsOf, roomIn, siteOf } from "../decisions/sites.ts";
import { nth, row } from "../model/balance.ts";
import type { Company } from "../model/company.ts";
import type { Site } from "../model/state.ts";
import { count, decimal, money, percent, plural } from "../model/words.ts";
import { wanted } from "../outlook.ts";
import { servingNeed } from "../systems/compute.ts";
import { lost, upkeepOf } from "../systems/infrastructure.ts";
import { act, badge, call, card, figure, grid, line, stat, table, text } from "./parts.ts";

function hallButton(company: Company, id: string, label: string): Button {
  return act(company, label, "buildHall", { site: id }, {
    detail: money(priceOf(company, { what: "hall", id })),
    summary: `Build a hall at ${row(company.rules.sites, id).name}`,
    key: `${label}-${id}`,
  });
}

function trading(company: Company, site: Site): Widget {
  const { id } = site;
  const lots = lotsOf(company);
  const counts = [...new Set(lots.map((lot) => Math.min(lot, roomIn(company, site))))].filter(
    Boolean,
  );
  const buttons = counts.map((count, i) =>
    act(company, `Buy ${count}`, "buyGpus", { site: id, count }, {
      detail: money(priceOf(company, { what: "gpu", id, count })),
      summary: `Buy ${plural(count, "GPU")} for ${row(company.rules.sites, id).name}`,
      primary: i === counts.length - 1,
      key: `buy-${id}-${i}`,
    })
  );
  const { halls } = row(company.rules.sites, id);
  if (counts.length === 0 && site.halls < halls) {
    buttons.push(hallButton(company, id, "Full: add a hall"));
  }
  const count = Math.min(lots[0], site.gpus);
  if (count > 0) {
    const detail = `+${money(site.paid * count / site.gpus * company.rules.infrastructure.resale)}`;
    buttons.push({
      type: "button",
      label: `Sell ${count}`,
      detail,
      call: call("sellGpus", { site: id, count }),
      key: `sell-${id}`,
    });
  }
  return line(...buttons);
}

function siteCard(company: Company, site: Site): Widget {
  const { rules } = company;
  const { name, slots } = row(rules.sites, site.id);
  const down = site.gpus > 0 ? lost(company, site) : 0;
  const options = rules.redundancy.map(({ name }, level) => ({
    label: name,
    selected: level === site.redundancy,
    call: call("setRedundancy", { site: site.id, level }),
  }));
  const { cover, cost } = nth(rules.redundancy, site.redundancy);
  const note = cover === 0
    ? "Failed GPUs stand idle until they are repaired."
    : `Covers ${percent(cover)} of failures, for ${percent(cost)} more upkeep.`;
  return card(name, [
    line(
      down > 0 ? badge(`${percent(down)} down, being repaired`, "bad") : badge("Running", "good"),
    ),
    { type: "bar", label: "GPUs", value: site.gpus, max: Math.max(site.halls * slots, site.gpus) },
    trading(company, site),
    ...can(company, "redundancy")
      ? [{ type: "choice" as const, label: "Redundancy", note, options }]
      : [],
  ], {
    symbol: "server",
    note: `${plural(site.halls, "hall")}, ${money(upkeepOf(company, site))} a month`,
  });
}

function locations(company: Company): Widget {
  const { rules, firm } = company;
  const rows = rules.sites.filter(({ era, build }) => era <= firm.era + 1 && build > 0).map((
    site,
  ) => ({
    key: site.id,
    cells: [
      site.name,
      hallButton(company, site.id, "Build"),
      figure(siteOf(company, site.id)?.halls ?? 0, (halls) => `${halls} of ${site.halls}`),
      figure(site.slots, count),
      figure(site.rent, money),
      figure(site.power, percent),
      figure(site.outages * 12, decimal),
    ],
  }));
  const columns = [
    "Location",
    "New hall",
    "Halls#",
    "GPUs a hall#",
    "Rent#",
    "Power price#",
    "Outages a year#",
  ];
  return card("Locations", [table("Locations", columns, rows)], { symbol: "globe" });
}

function split(company: Company): Widget {
  const { fleet } = company;
  const bar = (label: string, value: number, max: number): Widget => ({
    type: "bar",
    label,
    value,
    max: max || 1,
    detail: max > 0 ? `${decimal(value)} of ${decimal(max)} wanted` : "None wanted",
    tone: value < 0.95 * max ? "bad" : "good",
  });
  const need = servingNeed(company);
  return card("Compute split", [
    {
      type: "slider",
      label: "Kept for training",
      value: Math.round(fleet.split * 100),
      min: 0,
      max: 100,
      step: 5,
      suffix: "%",
      call: call("setSplit"),
      param: "percent",
    },
    bar("Training", fleet.training, wanted(company) - need),
    bar("Serving", Math.min(fleet.power - fleet.training, need), need),
    text("Each side may use what the other leaves idle.", "muted"),
  ], { symbol: "bolt" });
}

export function infrastructure(company: Company): Widget[] {
  const { ctx, rules, firm, fleet } = company;
  const { gpu } = nth(rules.eras, firm.era);
  const short = Math.ceil((wanted(company) - fleet.power) / gpu.power - 1e-6);
  return [
    grid(
      "small",
      stat(
        "GPUs",
        count(fleet.gpus),
        short > 0 ? { note: `${count(short)} more would be used`, tone: "bad" } : {},
      ),
      stat("Compute a month", decimal(fleet.power)),
      stat("Upkeep a month", money(fleet.upkeep)),
      stat("GPU on sale", gpu.name, {
        note: `${gpu.power} compute for ${money(gpu.upkeep)} a month`,
      }),
    ),
    grid("medium", ...ctx.state.sites.map((site) => siteCard(company, site)).reverse()),
    locations(company),
    split(company),
  ];
}
