/** What most needs the player's attention, in order. */
import { can } from "../decisions/decision.ts";
import { row, type Size } from "../model/balance.ts";
import type { Company } from "../model/company.ts";
import { DEPARTMENTS } from "../model/state.ts";
import { count, percent, plural, whole } from "../model/words.ts";
import { wanted } from "../outlook.ts";
import { finalist } from "../systems/competitors.ts";
import { runwayOf } from "../systems/economy.ts";
import { scoreOf } from "../systems/models.ts";
import { riskOf } from "../systems/reputation.ts";
import { statusesOf } from "../systems/research.ts";
import { coverage } from "../systems/talent.ts";

export interface Advice {
  title: string;
  text: string;
  page: string;
  urgent?: boolean;
}

type Counsel = (company: Company) => Advice | false | null | undefined;

/** The size after the largest that has been trained or begun, if the era has it. */
export function nextSize({ ctx, rules, firm, lab }: Company): Size | undefined {
  const known = [...ctx.state.models, ...lab.run ? [lab.run] : []];
  const largest = rules.sizes.findLastIndex(({ id }) => known.some(({ size }) => size === id));
  const size = rules.sizes[largest + 1];
  return size && size.era <= firm.era ? size : undefined;
}

const money: Counsel = (company) => {
  const runway = runwayOf(company);
  return (company.firm.cash < 0 || runway < 3) && {
    title: company.firm.cash < 0 ? "You are overdrawn" : "Cash is running out",
    text: "Raise a round if you can. If not, sell GPUs or let people go.",
    page: "finance",
    urgent: true,
  };
};

const trust: Counsel = ({ rules, standing }) =>
  standing.reputation < rules.economy.holdReputation && {
    title: "The regulators are watching",
    text: `They close the company if its reputation falls under ${rules.reputation.closedBelow}.`,
    page: "finance",
    urgent: true,
  };

const firstGpus: Counsel = ({ fleet }) =>
  fleet.gpus === 0 &&
  {
    title: "Buy your first GPUs",
    text: "About 40 will do, and leave cash for salaries.",
    page: "infrastructure",
  };

const deploying: Counsel = ({ ctx, rules, market }) => {
  const newest = ctx.state.models.at(-1);
  const score = newest ? scoreOf(rules, newest) : 0;
  return newest && score > (market.live?.score ?? 0) &&
    {
      title: `Deploy ${newest.name}`,
      text: `It scores ${whole(score)}, and earns nothing yet.`,
      page: "models",
    };
};

const funding: Counsel = ({ ctx, rules, firm }) =>
  !ctx.whyNot("company.raise") &&
  {
    title: `Raise: ${rules.rounds[firm.rounds].name}`,
    text: "Investors are ready to talk.",
    page: "finance",
  };

/** What the next size lacks. It is worth getting while another run goes on. */
const preparing: Counsel = (company) => {
  const { lab, staff } = company;
  const size = nextSize(company);
  if (!size) return;
  const short = size.researchers - staff.research.staff;
  if (short > 0 && can(company, "talent")) {
    const text = `${size.name} needs ${size.researchers}.`;
    return { title: `Hire ${plural(short, "researcher")}`, text, page: "talent" };
  }
  return size.tokens > lab.tokens && can(company, "data") &&
    { title: "Buy data", text: `${size.name} needs ${count(size.tokens)} tokens.`, page: "data" };
};

const training: Counsel = (company) => {
  const { rules, fleet, lab, race } = company;
  if (lab.run || fleet.gpus === 0 || race.player >= rules.race.goal) return;
  const size = nextSize(company);
  const page = "models";
  if (size) {
    return preparing(company) ||
      { title: `Train ${size.name}`, text: "No run is under way.", page };
  }
  return {
    title: "Improve on your model",
    text: "More tokens and research make the same size score higher.",
    page,
  };
};

const threat: Counsel = (company) => {
  const { rules, race } = company;
  if (race.player >= rules.race.goal || !can(company, "buyouts")) return;
  const first = finalist(company);
  if (!first) return;
  const months = Math.ceil((first.launchesAt - race.clock) / rules.calendar.month);
  return {
    title: `${row(rules.rivals, first.id).name} wins in ${plural(months, "month")}`,
    text: "Get there first, or buy it.",
    page: "competitors",
    urgent: true,
  };
};

const capacity: Counsel = (company) => {
  const { fleet } = company;
  const page = "infrastructure";
  if (fleet.overload > 0.1) {
    return {
      title: "Add GPUs",
      text: `They fall ${percent(fleet.overload)} short of what customers ask.`,
      page,
      urgent: true,
    };
  }
  return fleet.gpus > 0 && wanted(company) > 1.3 * fleet.power &&
    { title: "Add GPUs", text: "The run would finish sooner with more.", page };
};

const researching: Counsel = ({ ctx, lab }) =>
  !lab.project && Object.values(statusesOf(ctx)).includes("open") &&
  { title: "Pick a research project", text: "It costs nothing but time.", page: "research" };

const staffing: Counsel = (company) => {
  const id = DEPARTMENTS.find((id) => coverage(company, id) < 0.75);
  return id && can(company, "talent") &&
    {
      title: `Hire in ${company.rules.departments[id].name}`,
      text: "It has more work than people.",
      page: "talent",
    };
};

const safety: Counsel = (company) => {
  const { rules, lab, market: { live }, perks } = company;
  const risk = live ? riskOf(rules, live.safety) : 0;
  const tunable = can(company, "tuning") && !lab.run;
  return risk > 0.03 && (tunable || perks.safety === 0 && !lab.project) && {
    title: tunable ? "Tune your model for safety" : "Research safety",
    text: `There is a ${percent(risk)} chance of an incident each month.`,
    page: tunable ? "models" : "research",
  };
};

const planning: Counsel = (company) => company.lab.run && preparing(company);

// deno-fmt-ignore
const COUNSELS = [
  money, trust, firstGpus, deploying, funding, training, threat, capacity, researching, safety,
  staffing, planning,
];

export function advice(company: Company): Advice[] {
  return COUNSELS.flatMap((counsel) => counsel(company) || []);
}
