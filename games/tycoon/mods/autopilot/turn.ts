/** One round of decisions. */
import type { Desk } from "./desk.ts";

/** It keeps this much more compute than is wanted now, to grow into. */
const HEADROOM = 1.1;
const FIRST_GPUS = 40;

function hire(desk: Desk, department: string, want: number): void {
  const short = Math.ceil(want) - desk.outlook.staff[department].staff;
  const count = short > 0 ? Math.min(short, desk.afford("hire", department)) : 0;
  if (count > 0) desk.decide("hire", { department, count });
}

function release(desk: Desk): void {
  const best = desk.outlook.models.toSorted((a, b) => b.score - a.score)[0];
  if (!best) return;
  if (desk.strategy.open && !best.open) desk.attempt("openSource", { model: best.id });
  if (!best.live) desk.decide("deploy", { model: best.id });
}

function buyData(desk: Desk, tokens: number): void {
  const sets = desk.rules.datasets
    .filter(({ id, era }) => era <= desk.report.era && desk.strategy.data.includes(id));
  for (let bought = 0; bought < 4 && sets.length > 0 && desk.report.tokens < tokens; bought++) {
    const { id } = sets.find((set) => set.tokens * 3 >= tokens - desk.report.tokens) ??
      sets.at(-1)!;
    if (desk.afford("dataset", id) < 1 || !desk.decide("buyData", { dataset: id })) return;
  }
}

function train(desk: Desk): void {
  const { rules, strategy, report, outlook: { models, running } } = desk;
  if (running || report.score >= rules.race.goal) return;
  const live = models.find((model) => model.live);
  const sizes = rules.sizes.filter(({ era }) => era <= report.era);
  const next = sizes[sizes.findIndex(({ id }) => id === live?.size) + 1];
  // With no larger size to go on to, every strategy tunes for the last few points.
  const aim = next ? strategy.tuning : "skill";
  if (
    live && aim !== "none" && (live.tuned === 0 || !next) &&
    desk.decide("tune", { model: live.id, aim })
  ) return;
  const size = next ?? sizes.at(-1)!;
  hire(desk, "research", size.researchers * (1 + strategy.spareResearchers));
  buyData(desk, size.tokens * 1.5);
  desk.decide("train", { size: size.id });
}

function buyGpus(desk: Desk): void {
  const { rules, report: { era }, outlook: { power, wanted } } = desk;
  const short = (): number =>
    Math.ceil((wanted * HEADROOM - desk.outlook.power) / rules.eras[era].gpu.power);
  const want = (): number => desk.outlook.power === 0 ? FIRST_GPUS : short();
  if (power > 0 && want() <= 0) return;
  const sites = rules.sites.filter((site) => site.era <= era).sort((a, b) => a.power - b.power);
  const roomy = () =>
    sites.map(({ id }) => desk.outlook.sites.find((it) => it.id === id)).find((it) =>
      it && it.room > 0
    );
  for (let lots = 0; lots < 3 && want() > 0; lots++) {
    if (!roomy()) {
      sites.some(({ id }) =>
        desk.afford("hall", id) >= 2 && desk.decide("buildHall", { site: id })
      );
    }
    const site = roomy();
    const count = site ? Math.min(want(), site.room, desk.afford("gpu", site.id)) : 0;
    if (count <= 0 || !desk.decide("buyGpus", { site: site!.id, count })) return;
  }
}

function research({ ctx, strategy }: Desk): string | undefined {
  const statuses = ctx.call("unlock.list") as Record<string, string>;
  return strategy.research.map((id) => `company:${id}`).find((id) => statuses[id] === "open");
}

function setPolicies(desk: Desk): void {
  const { price, pay, split, policy, redundancy } = desk.strategy;
  desk.attempt("setPrice", { price });
  desk.attempt("setSplit", { percent: split });
  desk.attempt("setPay", { pay });
  desk.attempt("setPolicy", { policy });
  for (const site of desk.outlook.sites) {
    if (site.redundancy !== redundancy) {
      desk.attempt("setRedundancy", { site: site.id, level: redundancy });
    }
  }
}

export function turn(desk: Desk): void {
  release(desk);
  desk.decide("raise");
  setPolicies(desk);
  const project = desk.outlook.researching ? undefined : research(desk);
  if (project) desk.attempt("research", { project });
  if (desk.outlook.power === 0) buyGpus(desk);
  train(desk);
  for (const [department, { needed }] of Object.entries(desk.outlook.staff)) {
    hire(desk, department, needed);
  }
  buyGpus(desk);
}
