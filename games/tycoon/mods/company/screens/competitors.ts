import type { Widget } from "tickwright";
import { priceOf } from "../decisions/decision.ts";
import { row } from "../model/balance.ts";
import type { Company } from "../model/company.ts";
import type { Rival } from "../model/state.ts";
import { money, plural, whole } from "../model/words.ts";
import { act, badge, card, type Cell, chart, figure, table, text } from "./parts.ts";

function cellsOf(company: Company, rival: Rival): Cell[] {
  const { rules, race } = company;
  const { id, score } = rival;
  const { name, style, answer } = row(rules.rivals, id);
  const head: Cell[] = [{ type: "text", text: name, note: style }, figure(score, whole)];
  if (rival.bought) return [...head, "–", "–", badge("Yours", "good")];
  const next = rules.race.milestones[rival.milestone + 1];
  const months = Math.ceil((rival.launchesAt - race.clock) / rules.calendar.month);
  return [
    ...head,
    next
      ? figure(months, (it) => `In ${plural(it, "month")}`, {
        note: `Scoring about ${next.score}`,
        tone: next.score >= rules.race.goal ? "bad" : "plain",
      })
      : "–",
    rival.answersUntil > race.clock
      ? badge(answer[0].toUpperCase() + answer.slice(1), "bad")
      : text("Training", "muted"),
    act(company, "Buy", "buyRival", { rival: id }, {
      detail: money(priceOf(company, { what: "rival", id })),
      summary: `Buy ${name}`,
    }),
  ];
}

export function competitors(company: Company): Widget[] {
  const { ctx, firm, market } = company;
  const rows = [
    {
      key: "you",
      selected: true,
      cells: [firm.name, figure(market.live?.score ?? 0, whole), "", "", ""],
    },
    ...ctx.state.rivals.map((rival) => ({ key: rival.id, cells: cellsOf(company, rival) })),
  ];
  const columns = ["Company", "Score#", "Next launch", "Now", "Buyout"];
  return [
    card("Standings", [
      table("Standings", columns, rows, { sort: { column: 1, descending: true } }),
    ], { symbol: "swords" }),
    chart("Model score", "Deployed models, in benchmark points", {
      You: "score",
      "Best rival": "lead",
    }),
  ];
}
