/** Training, tuning and releasing models; research and data. */
import { type Action, t } from "tickwright";
import { row, type Size } from "../model/balance.ts";
import { clamp, type Company } from "../model/company.ts";
import type { Model, Run } from "../model/state.ts";
import { count, plural } from "../model/words.ts";
import { serve } from "../systems/models.ts";
import { projectOf, statusesOf } from "../systems/research.ts";
import { can, chosen, decision, needEra, offer, pay, priceOf } from "./decision.ts";

const MODEL = t.integer({ description: "A model's id." });

function modelOf({ ctx }: Company, id: number): Model {
  return ctx.state.models.find((model) => model.id === id) ??
    ctx.refuse(`There is no model ${id}.`);
}

/** The tokens that a run of this size would take now. */
export function tokensFor({ rules, lab }: Company, size: Size): number {
  return clamp(lab.tokens, size.tokens, size.tokens * rules.training.mostTokens);
}

function begin({ ctx, fleet, lab, staff }: Company, run: Omit<Run, "done">): void {
  if (lab.run) ctx.refuse("A run is under way.");
  if (fleet.gpus === 0) ctx.refuse("Buy some GPUs first.");
  const short = run.researchers - staff.research.staff;
  if (short > 0) ctx.refuse(`Needs ${plural(short, "more researcher")}.`);
  if (run.tokens > lab.tokens) ctx.refuse(`Needs ${count(run.tokens - lab.tokens)} more tokens.`);
  lab.tokens -= run.tokens;
  lab.run = { ...run, done: 0 };
}

export const LAB_COMMANDS = {
  train: decision(
    "Commits compute, tokens and researchers to a new model.",
    { size: t.string() },
    (company, params) => {
      const size = chosen(company, "size", company.rules.sizes, params.size);
      const { id, compute, researchers, months } = size;
      needEra(company, size.era);
      const name = `${size.name} ${company.ctx.state.tally.trained + 1}`;
      const tokens = tokensFor(company, size);
      begin(company, { name, size: id, compute, tokens, researchers, months, tunes: null });
    },
  ),
  tune: decision(
    "Starts a short run that raises a model's safety, or its skills at the cost of safety.",
    { model: MODEL, aim: t.enum(["skill", "safety"]) },
    (company, { model, aim }) => {
      const { ctx, rules } = company;
      const { share, most } = rules.tuning;
      needEra(company, rules.mechanics.tuning);
      const { name, size, tuned } = modelOf(company, model);
      if (tuned >= most) ctx.refuse("It cannot be tuned any further.");
      const whole = row(rules.sizes, size);
      const [compute, months] = [whole.compute * share, whole.months * share];
      const researchers = Math.ceil(whole.researchers * share);
      begin(company, {
        name,
        size,
        compute,
        tokens: 0,
        researchers,
        months,
        tunes: { model, aim },
      });
    },
  ),
  cancelRun: decision(
    "Abandons the run. Its tokens come back, and its compute does not.",
    {},
    ({ ctx, lab }) => {
      lab.tokens += (lab.run ?? ctx.refuse("No run is under way.")).tokens;
      lab.run = null;
    },
  ),
  deploy: decision(
    "Serves a model, in place of any other.",
    { model: MODEL },
    (company, { model }) => {
      if (company.market.live?.id === model) company.ctx.refuse("It is deployed already.");
      serve(company, modelOf(company, model));
      company.ctx.emit("modelDeploy", { model });
    },
  ),
  openSource: decision(
    "Gives a model's weights away, for good.",
    { model: MODEL },
    (company, params) => {
      const { ctx, rules, market } = company;
      needEra(company, rules.mechanics.openSource);
      const model = modelOf(company, params.model);
      if (model.open) ctx.refuse("It is open already.");
      model.open = true;
      ctx.state.tally.opened += 1;
      if (market.live?.id === model.id) serve(company, model);
    },
  ),
  research: decision(
    "Puts the free researchers on a project. The one that they leave keeps its progress.",
    { project: t.ref("unlock") },
    ({ ctx, lab }, { project: id }, objection?: string) => {
      const project = projectOf(ctx, id) ?? ctx.refuse("That is not a research project.");
      if (objection) ctx.refuse(objection);
      if (lab.project?.id === id) ctx.refuse("It is under way.");
      const { shelved } = ctx.state;
      if (lab.project) shelved[lab.project.id] = lab.project.done;
      lab.project = { id, points: project.data.points, done: shelved[id] ?? 0 };
      delete shelved[id];
    },
    (ctx, { project }) => ctx.whyNot("unlock.grant", { unlock: project }),
  ),
  buyData: decision(
    "Buys a data set.",
    { dataset: t.string() },
    (company, { dataset }, price: number) => {
      const { rules, lab, standing } = company;
      const { era, tokens, opinion } = chosen(company, "data set", rules.datasets, dataset);
      needEra(company, Math.max(era, rules.mechanics.data));
      pay(company, price);
      lab.tokens += tokens;
      standing.opinion = clamp(standing.opinion + opinion, 0, 100);
    },
    (ctx, { dataset }) => priceOf({ ctx }, { what: "dataset", id: dataset }),
  ),
};

export function labOffers(company: Company): Action[] {
  const { ctx, rules, firm, lab } = company;
  const offers = lab.run ? [offer("Cancel the run", "cancelRun")] : rules.sizes
    .filter(({ era }) => era <= firm.era)
    .map(({ id, name }) => offer(`Train ${name}`, "train", { size: id }));
  for (const { id: model, name, open } of ctx.state.models) {
    offers.push(offer(`Deploy ${name}`, "deploy", { model }));
    if (!open && can(company, "openSource")) {
      offers.push(offer(`Open-source ${name}`, "openSource", { model }));
    }
    if (lab.run || !can(company, "tuning")) continue;
    for (const aim of ["skill", "safety"]) {
      offers.push(offer(`Tune ${name} for ${aim}`, "tune", { model, aim }));
    }
  }
  for (const [project, status] of Object.entries(statusesOf(ctx))) {
    const name = status === "open" && projectOf(ctx, project)?.name;
    if (name) offers.push(offer(`Research ${name}`, "research", { project }));
  }
  for (const { id, name, era } of rules.datasets) {
    if (era <= firm.era) offers.push(offer(`Buy ${name}`, "buyData", { dataset: id }));
  }
  return offers;
}
