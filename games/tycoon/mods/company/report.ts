/** The company in figures, for conditions in content, other mods and scripts. */
import { type Infer, t } from "tickwright";
import { amounts } from "./model/balance.ts";
import type { Ctx } from "./model/company.ts";

const SIGNED = t.number();

export const REPORT = t.object({
  name: t.string({ description: "Empty until the founding." }),
  ending: t.string({ description: "`won`, `bankrupt`, `closed`, `outrun`, or empty." }),
  cash: SIGNED,
  profit: SIGNED,
  open: t.boolean({ description: "Whether the deployed model is open source." }),
  ...amounts("age era revenue costs valuation equity rounds subscribers satisfaction reputation"),
  ...amounts("score safety lead gpus overload tokens"),
  ...amounts("trained tuned opened incidents bought researched safetyResearch"),
});

export function report(ctx: Ctx): Infer<typeof REPORT> {
  const { firm, fleet, lab, market, race, standing, perks } = ctx.whole("now");
  const { name, age, era, cash, revenue, costs, valuation, equity, rounds } = firm;
  const { live, subscribers, satisfaction } = market;
  return {
    name,
    ending: firm.ending ?? "",
    age,
    era,
    cash,
    revenue,
    costs,
    profit: revenue - costs,
    valuation,
    equity,
    rounds,
    subscribers,
    satisfaction,
    reputation: standing.reputation,
    score: live?.score ?? 0,
    safety: live?.safety ?? 0,
    open: live?.open ?? false,
    lead: race.lead,
    gpus: fleet.gpus,
    overload: fleet.overload,
    tokens: lab.tokens,
    safetyResearch: perks.safety,
    ...ctx.state.tally,
  };
}
