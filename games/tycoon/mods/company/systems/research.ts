/** Researchers who are not on a run work through the tree, whose projects are `unlock` content. */
import type { Flaw } from "tickwright";
import type { Company, Ctx, Stride } from "../model/company.ts";
import { tell } from "../model/news.ts";
import { NO_PERKS, type Perks } from "../model/state.ts";
import { effectiveness } from "./talent.ts";

export interface Project {
  name: string;
  description: string;
  tree: string;
  requires: readonly string[];
  data: Partial<Perks> & { points: number };
}

export function projectsOf(ctx: Ctx): Record<string, Project> {
  const all = ctx.content("unlock") as unknown as Record<string, Project>;
  return Object.fromEntries(Object.entries(all).filter(([, { tree }]) => tree === "research"));
}

export function projectOf(ctx: Ctx, id: string): Project | undefined {
  const unlock = ctx.content("unlock", id) as unknown as Project | undefined;
  return unlock?.tree === "research" ? unlock : undefined;
}

/** An unlock's `data` may be anything, so a mod's projects are checked here. */
export function checkProjects(ctx: Ctx): Flaw[] {
  const fields = ["points", ...Object.keys(NO_PERKS)];
  return Object.entries(projectsOf(ctx)).flatMap(([id, { data }]) => {
    const faults = Object.entries(data ?? {}).flatMap(([field, value]) =>
      !fields.includes(field)
        ? [`has data.${field}; expected one of: ${fields.join(", ")}`]
        : typeof value !== "number" || value < 0
        ? [`has data.${field} of ${JSON.stringify(value)}; expected a number of 0 or more`]
        : []
    );
    if (data?.points === undefined) faults.push("needs data.points, the work that it takes");
    return faults.map((fault) => ({ path: [], message: `the research project "${id}" ${fault}` }));
  });
}

export function statusesOf(ctx: Ctx): Record<string, "locked" | "open" | "done"> {
  return ctx.call("unlock.list") as Record<string, "locked" | "open" | "done">;
}

export function freeResearchers({ staff, lab }: Company): number {
  return staff.research.staff - (lab.run?.researchers ?? 0);
}

/** Points a month. */
export function researchRate(company: Company): number {
  return freeResearchers(company) * effectiveness(company, "research");
}

/** Asks for the perks afresh, so that a mod's adjustment of `company.perks` takes effect. */
export function refreshPerks(ctx: Ctx): void {
  Object.assign(ctx.state.now.perks, ctx.call("company.perks"));
}

/** Sums up the finished projects, after the tree or the progress through it has changed. */
export function review(company: Company): void {
  const { ctx, lab } = company;
  const [projects, statuses] = [projectsOf(ctx), statusesOf(ctx)];
  const done = Object.keys(projects).filter((id) => statuses[id] === "done");
  const learned = { ...NO_PERKS };
  for (const perk of Object.keys(learned) as (keyof Perks)[]) {
    for (const id of done) learned[perk] += projects[id].data[perk] ?? 0;
  }
  ctx.state.learned = learned;
  ctx.state.tally.researched = done.length;
  if (lab.project && statuses[lab.project.id] !== "open") lab.project = null;
  refreshPerks(ctx);
}

export function research(company: Company, { work }: Stride): void {
  const { ctx, lab } = company;
  const { project } = lab;
  if (!project) return;
  project.done += researchRate(company) * work;
  if (project.done < project.points) return;
  lab.project = null;
  if (ctx.whyNot("unlock.grant", { unlock: project.id })) return;
  ctx.call("unlock.grant", { unlock: project.id });
  tell(company, `Research finished: ${projectOf(ctx, project.id)!.name}.`, "good");
}
