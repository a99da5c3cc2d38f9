import type { Widget } from "tickwright";
import type { Company } from "../model/company.ts";
import { decimal, plural, wait } from "../model/words.ts";
import {
  freeResearchers,
  type Project,
  projectsOf,
  researchRate,
  statusesOf,
} from "../systems/research.ts";
import { call, card, grid, stat } from "./parts.ts";

export function projectBar(company: Company): Widget {
  const { ctx, rules, lab: { project } } = company;
  if (!project) return { type: "bar", label: "Research", value: 0, max: 1, detail: "Idle" };
  const { name } = ctx.content("unlock", project.id) as unknown as Project;
  const rate = researchRate(company);
  const detail = rate > 0
    ? wait(rules, (project.points - project.done) / rate)
    : "No free researchers";
  return {
    type: "bar",
    label: `Researching ${name}`,
    value: project.done,
    max: project.points,
    detail,
  };
}

function tree({ ctx, lab }: Company): Widget {
  const statuses = statusesOf(ctx);
  const nodes = Object.entries(projectsOf(ctx)).map(
    ([id, { name, description, requires, data }]) => {
      const active = lab.project?.id === id;
      const done = active ? lab.project!.done : ctx.state.shelved[id] ?? 0;
      const early = statuses[id] === "locked" &&
        requires.every((other) => statuses[other] === "done");
      return {
        id,
        label: name,
        note: description,
        detail: early ? "In a later era" : plural(data.points, "point"),
        status: active ? "active" as const : statuses[id],
        requires: [...requires],
        ...done > 0 && { progress: done / data.points },
        ...statuses[id] === "open" && !active && { call: call("research", { project: id }) },
      };
    },
  );
  return { type: "tree", label: "Research tree", nodes };
}

export function research(company: Company): Widget[] {
  const { perks, staff } = company;
  return [
    grid(
      "small",
      stat("Free researchers", `${freeResearchers(company)} of ${staff.research.staff}`),
      stat("Points a month", decimal(researchRate(company))),
      stat("Capability bonus", `+${decimal(perks.capability)}`),
      stat("Safety research", `Level ${decimal(perks.safety)}`),
    ),
    card("Research tree", [projectBar(company), tree(company)], { symbol: "flask" }),
  ];
}
