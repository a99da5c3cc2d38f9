import type { Widget } from "tickwright";
import type { Company } from "../model/company.ts";
import { count, money, percent, whole } from "../model/words.ts";
import { accountsOf } from "../systems/economy.ts";
import { runwayNote } from "./dashboard.ts";
import { act, badge, card, chart, figure, goal, grid, rating, stat, table, text } from "./parts.ts";

function nextRound(company: Company): Widget {
  const { rules, firm, market, standing } = company;
  const round = rules.rounds[firm.rounds];
  if (!round) {
    return card("Public company", [text("Every round has been raised.", "muted")], {
      symbol: "bell",
    });
  }
  return card(round.name, [
    goal("Revenue a month", firm.revenue, round.revenue, money),
    goal("Subscribers", market.subscribers, round.subscribers, count),
    goal("Reputation", standing.reputation, round.reputation, whole),
    act(
      company,
      firm.valuation > 0 ? `Raise ${money(firm.valuation * round.dilution)}` : "Raise",
      "raise",
      {},
      { primary: true, summary: `Raise: ${round.name}` },
    ),
  ], { symbol: "coins", note: `Investors take ${percent(round.dilution)} of the company.` });
}

function accounts(company: Company): Widget {
  const { subscriptions, api, salaries, sites, compliance } = accountsOf(company);
  const lines = {
    Subscriptions: subscriptions,
    API: api,
    Salaries: -salaries,
    "Data centres": -sites,
    Compliance: -compliance,
  };
  const rows = Object.entries(lines).map(([key, amount]) => (
    { key, cells: [key, figure(amount, money, { tone: amount > 0 ? "good" : "plain" })] }
  ));
  return card("Accounts", [table("Accounts", ["Item", "A month#"], rows)], { symbol: "book" });
}

function reputation({ rules, standing }: Company): Widget {
  const { weights, closedBelow } = rules.reputation;
  return card(`Reputation: ${Math.floor(standing.reputation)}`, [
    rating(`Safety record (${percent(weights.record)})`, standing.record),
    rating(`Public opinion (${percent(weights.opinion)})`, standing.opinion),
    rating(`Employees (${percent(weights.employees)})`, standing.employees),
    rating(`Regulators (${percent(weights.regulators)})`, standing.regulators),
  ], {
    symbol: "shield",
    note:
      `Safe models, happy customers and good pay raise it. Under ${closedBelow}, you are closed down.`,
  });
}

function rounds({ ctx, rules }: Company): Widget {
  const { raised } = ctx.state;
  const rows = rules.rounds.map((round, i) => ({
    key: round.name,
    cells: [
      figure(i, () => round.name),
      figure(round.revenue, money),
      figure(round.subscribers, count),
      figure(round.reputation, whole),
      figure(round.dilution, percent),
      i < raised.length ? badge(`Raised ${money(raised[i])}`, "good") : text("To come", "muted"),
    ],
  }));
  const columns = ["Round", "Revenue#", "Subscribers#", "Reputation#", "Share sold#", "Status"];
  return card("All rounds", [table("Funding rounds", columns, rows)]);
}

export function finance(company: Company): Widget[] {
  const { firm } = company;
  const profit = firm.revenue - firm.costs;
  return [
    grid(
      "small",
      stat("Cash", money(firm.cash)),
      stat("Profit a month", money(profit), {
        note: runwayNote(company),
        tone: profit < 0 ? "bad" : "good",
      }),
      stat("Valuation", money(firm.valuation)),
      stat("Your stake", money(firm.valuation * firm.equity), {
        note: `${percent(firm.equity)} of the company`,
      }),
    ),
    grid("medium", nextRound(company), accounts(company), reputation(company)),
    grid(
      "large",
      chart("Cash", "In the bank", { Cash: "cash" }, "$"),
      chart("Valuation", "The whole company", { Valuation: "valuation" }, "$"),
    ),
    rounds(company),
  ];
}
