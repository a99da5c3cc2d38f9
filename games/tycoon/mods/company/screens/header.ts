import type { Widget } from "tickwright";
import { nth } from "../model/balance.ts";
import type { Company } from "../model/company.ts";
import { count, money, percent } from "../model/words.ts";
import { stat } from "./parts.ts";

export function header({ rules, firm, lab: { run }, market }: Company): Widget[] {
  const profit = firm.revenue - firm.costs;
  const month = Math.floor(firm.age / rules.calendar.month) + 1;
  return [
    stat(firm.name, `Month ${month}`, { note: `${nth(rules.eras, firm.era).name} era` }),
    stat("Cash", money(firm.cash), {
      note: `${profit > 0 ? "+" : ""}${money(profit)} a month`,
      tone: profit < 0 ? "bad" : "good",
    }),
    stat("Subscribers", count(market.subscribers)),
    stat("Training", run ? percent(run.done / run.compute) : "Idle", run ? { note: run.name } : {}),
  ];
}
