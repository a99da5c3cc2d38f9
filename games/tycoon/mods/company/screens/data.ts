import type { Widget } from "tickwright";
import { priceOf } from "../decisions/decision.ts";
import type { Company } from "../model/company.ts";
import { count, money } from "../model/words.ts";
import { userData } from "../systems/data.ts";
import { nextSize } from "./advice.ts";
import { act, card, figure, goal, grid, stat, table } from "./parts.ts";

function shop(company: Company): Widget {
  const rows = company.rules.datasets.map(({ id, name, tokens, opinion }) => {
    const price = priceOf(company, { what: "dataset", id });
    return {
      key: id,
      cells: [
        name,
        act(company, "Buy", "buyData", { dataset: id }, {
          detail: money(price),
          summary: `Buy ${name}`,
        }),
        figure(tokens, count),
        figure(price / tokens * 1e9, money),
        figure(opinion, (value) => value === 0 ? "–" : count(value), {
          tone: opinion < 0 ? "bad" : "muted",
        }),
      ],
    };
  });
  const columns = ["Data set", "Price", "Tokens#", "A billion costs#", "Public opinion#"];
  return card("Data for sale", [table("Data for sale", columns, rows)], { symbol: "cart" });
}

export function data(company: Company): Widget[] {
  const { rules, lab } = company;
  const size = nextSize(company);
  const needs = size && card(`For ${size.name}`, [
    goal("The least that it needs", lab.tokens, size.tokens, count),
    goal("The most that it can use", lab.tokens, size.tokens * rules.training.mostTokens, count),
  ], { symbol: "cpu" });
  return [
    grid(
      "small",
      stat("Tokens in stock", count(lab.tokens)),
      stat("From subscribers", count(userData(company)), { note: "A month" }),
      stat("From your web crawl", count(rules.data.crawl), { note: "A month" }),
    ),
    ...needs ? [needs] : [],
    shop(company),
  ];
}
