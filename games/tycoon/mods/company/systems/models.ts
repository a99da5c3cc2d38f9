/** Training and tuning. */
import type { Rules } from "../model/balance.ts";
import { between, clamp, type Company, type Stride } from "../model/company.ts";
import { tell } from "../model/news.ts";
import { type Model, type Run, type Skill, SKILLS } from "../model/state.ts";
import { whole } from "../model/words.ts";

export function capabilityOf(
  { ctx, rules, perks }: Company,
  compute: number,
  tokens: number,
): number {
  const { perCompute, perData, dataUnit } = rules.training;
  return perCompute * Math.sqrt(compute) + perData * ctx.math.log10(1 + tokens / dataUnit) +
    perks.capability;
}

/** A new model's safety, before luck adds to it. */
export function leastSafety({ rules, perks }: Company): number {
  return rules.training.safetyBase + rules.training.safetyPerLevel * perks.safety;
}

export function safetyTax({ training }: Rules, safety: number): number {
  return training.safetyTax * Math.max(safety - training.taxedAbove, 0);
}

export function benchmark(rules: Rules, model: Model, skill: Skill): number {
  return model.skills[skill] - safetyTax(rules, model.safety);
}

/** The mean of a model's five benchmarks. */
export function scoreOf(rules: Rules, model: Model): number {
  let sum = 0;
  for (const skill of SKILLS) sum += benchmark(rules, model, skill);
  return Math.max(sum / SKILLS.length, 1);
}

/** Puts a model before the public, or brings what they have up to date with it. */
export function serve({ rules, market }: Company, model: Model): void {
  const { id, capability, safety, open } = model;
  const score = scoreOf(rules, model);
  const handy = (benchmark(rules, model, "coding") + benchmark(rules, model, "agents")) / 2 / score;
  market.live = { id, score, capability, safety, open, handy: Math.max(handy, 0) };
}

/** Makes room by dropping the weakest model that is not deployed. */
function keep({ ctx, rules, market }: Company, model: Model): void {
  const models = [...ctx.state.models];
  const spare = models.filter(({ id }) => id !== market.live?.id)
    .sort((a, b) => scoreOf(rules, a) - scoreOf(rules, b));
  const full = models.length >= rules.training.modelsKept;
  if (full && spare.length > 0) ctx.state.models.splice(models.indexOf(spare[0]), 1);
  ctx.state.models.push(model);
}

function finishTraining(company: Company, run: Run): Model {
  const { ctx, rules: { training }, lab } = company;
  const capability = capabilityOf(company, run.compute, run.tokens);
  const skills = {} as Model["skills"];
  for (const skill of SKILLS) {
    skills[skill] = capability * between(company, training.skillLeast, training.skillMost);
  }
  const safety = clamp(leastSafety(company) + between(company, 0, training.safetyLuck), 0, 100);
  const id = ++ctx.state.tally.trained;
  const model = {
    id,
    name: run.name,
    size: run.size,
    capability,
    skills,
    safety,
    tuned: 0,
    open: false,
  };
  keep(company, model);
  lab.best = Math.max(lab.best, capability);
  return model;
}

function finishTuning(company: Company, tunes: NonNullable<Run["tunes"]>): Model {
  const { ctx, rules: { tuning }, market } = company;
  const model = ctx.state.models.find(({ id }) => id === tunes.model)!;
  if (tunes.aim === "skill") {
    for (const skill of SKILLS) model.skills[skill] *= 1 + tuning.skillGain;
  }
  const change = tunes.aim === "skill" ? tuning.skillSafety : tuning.safetyGain;
  model.safety = clamp(model.safety + change, 0, 100);
  model.tuned += 1;
  ctx.state.tally.tuned += 1;
  if (market.live?.id === model.id) serve(company, model);
  return model;
}

export function models(company: Company, { work }: Stride): void {
  const { ctx, rules, lab, fleet, perks } = company;
  const { run } = lab;
  if (!run) return;
  run.done += fleet.training * (1 + perks.training) * work;
  if (run.done < run.compute) return;
  lab.run = null;
  const model = run.tunes ? finishTuning(company, run.tunes) : finishTraining(company, run);
  const score = scoreOf(rules, model);
  ctx.emit("modelReady", { model: model.id, score, tuned: run.tunes !== null });
  const verb = run.tunes ? "tuned" : "trained";
  tell(company, `${model.name} is ${verb}, and scores ${whole(score)}.`, "good");
}
