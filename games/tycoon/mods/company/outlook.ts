/** What a planner wants to know that takes some working out. */
import { t } from "tickwright";
import { roomIn } from "./decisions/sites.ts";
import { amounts } from "./model/balance.ts";
import { type Company, companyOf, type Ctx } from "./model/company.ts";
import { DEPARTMENTS } from "./model/state.ts";
import { appetite, servingNeed } from "./systems/compute.ts";
import { scoreOf } from "./systems/models.ts";
import { needed } from "./systems/talent.ts";

export const OUTLOOK = t.object({
  ...amounts("power wanted"),
  running: t.boolean({ description: "Whether a model is being trained or tuned." }),
  researching: t.boolean(),
  sites: t.list(t.object({ id: t.string(), ...amounts("room redundancy") })),
  staff: t.record(t.object(amounts("staff needed"))),
  models: t.list(t.object({
    size: t.string(),
    open: t.boolean(),
    live: t.boolean(),
    ...amounts("id score safety tuned"),
  })),
});

/** The compute a month that serving and the run could use between them. */
export function wanted(company: Company): number {
  return servingNeed(company) + (company.lab.run ? appetite(company, company.lab.run) : 0);
}

export function outlook(ctx: Ctx): unknown {
  const company = companyOf(ctx);
  const { rules, fleet, lab, market, staff } = company;
  return {
    power: fleet.power,
    wanted: wanted(company),
    running: lab.run !== null,
    researching: lab.project !== null,
    sites: ctx.state.sites.map((site) => ({
      id: site.id,
      room: roomIn(company, site),
      redundancy: site.redundancy,
    })),
    staff: Object.fromEntries(
      DEPARTMENTS.map((id) => [id, { staff: staff[id].staff, needed: needed(company, id) }]),
    ),
    models: ctx.state.models.map((model) => {
      const { id, size, open, safety, tuned } = model;
      return {
        id,
        size,
        open,
        safety,
        tuned,
        score: scoreOf(rules, model),
        live: id === market.live?.id,
      };
    }),
  };
}
