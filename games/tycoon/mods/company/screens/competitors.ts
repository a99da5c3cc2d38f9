import type { Widget } from "tickwright";
import { can, priceOf } from "../decisions/decision.ts";
import { row } from "../model/balance.ts";
import type { Company } from "../model/company.ts";
import type { Rival } from "../model/state.ts";
import { money, plural, whole } from "../model/words.ts";
import { act, badge, card, type Cell, chart, figure, table, text } from "./parts.ts";

function buyout(company: Company, { id, bought }: Rival): Cell {
  return bought ? badge("Yours", "good") : act(company, "Buy", "buyRival", { rival: id }, {
    detail: money(priceOf(company, { what: "rival", id })),
    summary: `Buy ${row(company.rules.rivals, id).name}`,
  });
}

function plans({ rules, race }: Company, rival: Rival): Cell[] {
  const next = rules.race.milestones[rival.milestone + 1];
  if (rival.bought || !next) return ["", ""];
  const { answer } = row(rules.rivals, rival.id);
  const months = Math.ceil((rival.launchesAt - race.clock) / rules.calendar.month);
  return [
    figure(months, (it) => `In ${plural(it, "month")}`, {
      note: `Scoring about ${next.score}`,
      tone: next.score >= rules.race.goal ? "bad" : "plain",
    }),
    rival.answersUntil > race.clock
      ? badge(answer[0].toUpperCase() + answer.slice(1), "bad")
      : text("Training", "muted"),
  ];
}

export function competitors(company: Company): Widget[] {
  const { ctx, rules, firm, market } = company;
  const forSale = can(company, "buyouts");
  const columns = ["Company", "Score#", ...forSale ? ["Buyout"] : [], "Next launch#", "Now"];
  const own = [
    firm.name,
    figure(market.live?.score ?? 0, whole),
    ...columns.slice(2).map(() => ""),
  ];
  const rivals = ctx.state.rivals.map((rival) => {
    const { name, style } = row(rules.rivals, rival.id);
    const cells: Cell[] = [{ type: "text", text: name, note: style }, figure(rival.score, whole)];
    if (forSale) cells.push(buyout(company, rival));
    return { key: rival.id, cells: [...cells, ...plans(company, rival)] };
  });
  const rows = [{ key: "you", selected: true, cells: own }, ...rivals];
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
