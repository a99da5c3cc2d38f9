import type { Widget } from "tickwright";
import { can } from "../decisions/decision.ts";
import { tokensFor } from "../decisions/lab.ts";
import type { Size } from "../model/balance.ts";
import type { Company } from "../model/company.ts";
import { type Model, type Run, SKILLS } from "../model/state.ts";
import { count, percent, plural, wait, whole } from "../model/words.ts";
import { appetite, trainingShare } from "../systems/compute.ts";
import { benchmark, capabilityOf, leastSafety, safetyTax, scoreOf } from "../systems/models.ts";
import { riskOf } from "../systems/reputation.ts";
import { nextSize } from "./advice.ts";
import { act, badge, call, card, figure, grid, line, stat, table, text } from "./parts.ts";

/** How long some compute takes with the GPUs as they are. */
function timeFor(company: Company, run: Pick<Run, "compute" | "months">, left: number): number {
  return left /
    (Math.min(trainingShare(company), appetite(company, run)) * (1 + company.perks.training));
}

export function runBar(company: Company): Widget {
  const { rules, lab: { run } } = company;
  if (!run) return { type: "bar", label: "Training", value: 0, max: 1, detail: "Idle" };
  const detail = wait(rules, timeFor(company, run, run.compute - run.done));
  return {
    type: "bar",
    label: `${run.tunes ? "Tuning" : "Training"} ${run.name}`,
    value: run.done,
    max: run.compute,
    detail,
  };
}

function sizeCard(company: Company, size: Size, suggested: boolean): Widget {
  const { rules, fleet } = company;
  const { id, name, compute, tokens, researchers } = size;
  const tax = safetyTax(rules, leastSafety(company) + rules.training.safetyLuck / 2);
  const score = capabilityOf(company, compute, tokensFor(company, size)) - tax;
  const time = fleet.gpus > 0
    ? { note: `Takes ${wait(rules, timeFor(company, size, compute))}` }
    : {};
  return card(name, [
    stat("Expected score", whole(score), time),
    text(
      `Needs ${count(compute)} compute, ${count(tokens)} tokens and ${
        plural(researchers, "researcher")
      }.`,
      "muted",
    ),
    act(company, `Train ${name}`, "train", { size: id }, { primary: suggested }),
  ], { symbol: "cpu" });
}

/** The largest sizes of the era, and the one to look forward to. */
function sizes(company: Company): Widget {
  const { rules, firm } = company;
  const next = nextSize(company);
  const open = rules.sizes.filter(({ era }) => era <= firm.era);
  const shown = rules.sizes.filter((size, i) =>
    size === next || i >= open.length - 3 && i <= open.length
  );
  return grid("medium", ...shown.map((size) => sizeCard(company, size, size === next)));
}

function modelCard(company: Company, model: Model): Widget {
  const { rules, market } = company;
  const { id, name, safety, open, tuned } = model;
  const live = market.live?.id === id;
  const risk = riskOf(rules, safety);
  const max = model.capability * rules.training.skillMost *
    (1 + rules.tuning.skillGain * rules.tuning.most);
  const skills = SKILLS.map((skill): Widget => {
    const value = Math.max(benchmark(rules, model, skill), 0);
    return {
      type: "bar",
      label: skill[0].toUpperCase() + skill.slice(1),
      value,
      max: Math.max(max, value),
      detail: whole(value),
    };
  });
  const { skillGain, skillSafety, safetyGain, most } = rules.tuning;
  const tuning = can(company, "tuning") && tuned < most
    ? [
      act(company, "Tune for skill", "tune", { model: id, aim: "skill" }, {
        note: `+${percent(skillGain)} score, −${-skillSafety} safety`,
      }),
      act(company, "Tune for safety", "tune", { model: id, aim: "safety" }, {
        note: `+${safetyGain} safety`,
      }),
    ]
    : [];
  const opening = can(company, "openSource") && !open
    ? [act(company, "Open-source", "openSource", { model: id }, {
      note: `More customers and goodwill, but each pays ${
        percent(1 - rules.openSource.revenue)
      } less. It cannot be undone.`,
    })]
    : [];
  return card(`${name} scores ${whole(scoreOf(rules, model))}`, [
    line(
      badge(live ? "Deployed" : "Not deployed", live ? "good" : "muted"),
      badge(`Safety ${Math.floor(safety)}`, risk > 0 ? "bad" : "good"),
      ...risk > 0 ? [badge(`${percent(risk)} risk of an incident a month`, "bad")] : [],
      ...open ? [badge("Open source", "strong")] : [],
    ),
    ...live ? [] : [
      act(company, `Deploy ${name}`, "deploy", { model: id }, {
        primary: true,
        symbol: "rocket",
      }),
    ],
    ...skills,
    ...tuning.length + opening.length > 0 ? [line(...tuning, ...opening)] : [],
  ]);
}

function archive(company: Company): Widget {
  const { ctx, rules, market } = company;
  const rows = ctx.state.models.map((model) => ({
    key: String(model.id),
    selected: market.live?.id === model.id,
    cells: [
      model.name,
      figure(scoreOf(rules, model), whole),
      market.live?.id === model.id ? badge("Deployed", "good") : {
        type: "button" as const,
        label: "Deploy",
        summary: `Deploy ${model.name}`,
        call: call("deploy", { model: model.id }),
      },
      figure(model.safety, whole),
      ...SKILLS.map((skill) => figure(benchmark(rules, model, skill), whole)),
    ],
  }));
  const columns = [
    "Model",
    "Score#",
    "Status",
    "Safety#",
    "Reasoning#",
    "Coding#",
    "Creative#",
    "Multimodal#",
    "Agents#",
  ];
  return card("All models", [
    table("All models", columns, rows, { sort: { column: 1, descending: true } }),
  ]);
}

export function models(company: Company): Widget[] {
  const { ctx, lab: { run }, market } = company;
  const all = ctx.state.models;
  const featured = all.filter(({ id }, i) => id === market.live?.id || i === all.length - 1)
    .reverse();
  const running = (run: Run): Widget =>
    card("Run under way", [
      runBar(company),
      line(
        text(
          `${count(run.compute)} compute, ${
            run.tunes ? "" : `${count(run.tokens)} tokens, `
          }${run.researchers} of your researchers`,
          "muted",
        ),
        { type: "button", label: "Cancel the run", call: call("cancelRun") },
      ),
    ], { symbol: "cpu" });
  const cards = featured.length > 0
    ? [grid("large", ...featured.map((it) => modelCard(company, it)))]
    : [];
  const lab = run ? running(run) : sizes(company);
  // A model that waits to be deployed matters more than the next run.
  const waiting = featured.length > 0 && featured[0].id !== market.live?.id && !run;
  return [
    ...waiting ? [...cards, lab] : [lab, ...cards],
    ...all.length > 1 ? [archive(company)] : [],
  ];
}
