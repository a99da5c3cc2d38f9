import type { Widget } from "tickwright";
import type { Company } from "../model/company.ts";
import { count, money, percent, plural, whole } from "../model/words.ts";
import { runwayOf } from "../systems/economy.ts";
import { advice } from "./advice.ts";
import { runBar } from "./models.ts";
import { card, chart, goal, grid, link, stat, text } from "./parts.ts";
import { projectBar } from "./research.ts";

const STEPS_SHOWN = 3;

function steps(company: Company): Widget {
  const buttons = advice(company).slice(0, STEPS_SHOWN).map(({ title, text, page, urgent }, i) =>
    link(title, page, {
      note: text,
      primary: i === 0,
      symbol: urgent ? "bolt" : "flag",
      key: `step-${i}`,
    })
  );
  const calm = text("All is in hand. Speed up time while the work goes on.", "muted");
  return card("What to do next", buttons.length > 0 ? buttons : [calm], { symbol: "rocket" });
}

function work(company: Company): Widget {
  const { rules, firm, market, race } = company;
  const next = rules.eras[firm.era + 1];
  const toward = next
    ? [
      goal(`${next.name} era: score`, race.player, next.score, whole),
      goal(`${next.name} era: subscribers`, market.subscribers, next.subscribers, count),
    ]
    : [];
  return card("Under way", [runBar(company), projectBar(company), ...toward], { symbol: "clock" });
}

function theRace({ rules, firm, race }: Company): Widget {
  const max = rules.race.goal;
  const detail = `${whole(race.lead)} of ${max}`;
  return card("The race", [
    goal("Your best score", race.player, max, whole),
    {
      type: "bar",
      label: "The best rival's",
      value: Math.min(race.lead, max),
      max,
      detail,
      tone: "bad",
    },
    goal("Funding rounds", firm.rounds, rules.rounds.length, whole),
  ], {
    symbol: "swords",
    note: "Fill both of your bars to win. You lose if a rival's score gets there before yours.",
  });
}

export function runwayNote(company: Company): string {
  const months = runwayOf(company);
  return months === Infinity ? "Profitable" : `Cash for ${plural(Math.floor(months), "month")}`;
}

export function dashboard(company: Company): Widget[] {
  const { firm, market, standing } = company;
  return [
    grid("medium", steps(company), work(company), theRace(company)),
    grid(
      "small",
      stat("Revenue a month", money(firm.revenue), {
        note: runwayNote(company),
        tone: firm.revenue >= firm.costs ? "good" : "muted",
        history: "revenue",
      }),
      stat("Subscribers", count(market.subscribers), {
        note: market.live ? `Satisfaction ${whole(market.satisfaction)}` : "No model deployed",
        history: "subscribers",
      }),
      stat("Valuation", money(firm.valuation), {
        note: `You own ${percent(firm.equity)}`,
        history: "valuation",
      }),
      stat("Reputation", whole(Math.floor(standing.reputation)), {
        note: "Out of 100",
        history: "reputation",
      }),
    ),
    grid(
      "large",
      chart("Revenue and costs", "Dollars a month", { Revenue: "revenue", Costs: "costs" }, "$"),
      chart("Model score", "Deployed models, in benchmark points", {
        You: "score",
        "Best rival": "lead",
      }),
    ),
  ];
}
