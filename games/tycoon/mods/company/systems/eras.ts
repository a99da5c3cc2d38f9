/** The company grows from one era into the next and, in the end, wins. */
import type { Company } from "../model/company.ts";
import { end } from "../model/ending.ts";
import { tell } from "../model/news.ts";

export function eras(company: Company): void {
  const { ctx, rules, firm, market, race } = company;
  if (race.player >= rules.race.goal && firm.rounds >= rules.rounds.length) end(company, "won");
  const next = rules.eras[firm.era + 1];
  if (!next || race.player < next.score || market.subscribers < next.subscribers) return;
  firm.era += 1;
  ctx.emit("eraStart", { era: firm.era });
  tell(company, `A new era: ${next.name}. ${next.brings}.`, "good");
}
