/** Hiring, letting go and pay. */
import { type Action, type Shape, t } from "tickwright";
import type { Company, Ctx } from "../model/company.ts";
import { type Department, DEPARTMENTS } from "../model/state.ts";
import { headcount } from "../systems/talent.ts";
import { can, chosen, decision, needEra, offer, pay, priceOf } from "./decision.ts";

const PEOPLE = { department: t.enum(DEPARTMENTS), count: t.integer({ minimum: 1 }) };

/** Morale suffers by the share of a department that comes or goes. */
function resize({ rules, staff }: Company, id: Department, change: number): void {
  const department = staff[id];
  const share = Math.min(Math.abs(change) / Math.max(department.staff, 1), 1);
  department.morale = Math.max(department.morale - rules.talent.upheaval * share, 0);
  department.staff += change;
}

function feeFor(ctx: Ctx, { department, count }: Shape<typeof PEOPLE>): number {
  return priceOf({ ctx }, { what: "hire", id: department, count });
}

export const PEOPLE_COMMANDS = {
  hire: decision(
    "Hires people, for a fee.",
    PEOPLE,
    (company, { department, count }, fee: number) => {
      const { ctx, rules: { mechanics, talent: { mostStaff } } } = company;
      needEra(company, mechanics.talent);
      if (headcount(company) + count > mostStaff) {
        ctx.refuse(
          `The offices hold ${mostStaff} people.`,
        );
      }
      pay(company, fee);
      resize(company, department, count);
    },
    feeFor,
  ),
  dismiss: decision(
    "Lets people go, with severance pay.",
    PEOPLE,
    (company, { department, count }, fee: number) => {
      const { ctx, rules, firm, lab, staff } = company;
      needEra(company, rules.mechanics.talent);
      const busy = department === "research" ? lab.run?.researchers ?? 0 : 0;
      if (count > staff[department].staff - busy) ctx.refuse("Too few of them are free to go.");
      // Owed even by a company that is overdrawn, which must still be able to shrink.
      firm.cash -= fee;
      resize(company, department, -count);
    },
    feeFor,
  ),
  setPay: decision("Sets everybody's level of pay.", { pay: t.string() }, (company, params) => {
    needEra(company, company.rules.mechanics.talent);
    company.staff.pay = chosen(company, "level of pay", company.rules.pay, params.pay).id;
  }),
};

export function peopleOffers(company: Company): Action[] {
  const { rules, staff } = company;
  if (!can(company, "talent")) return [];
  const offers = DEPARTMENTS.flatMap((department) => {
    const { name } = rules.departments[department];
    return [
      ...[1, 5].map((count) => offer(`Hire ${count} in ${name}`, "hire", { department, count })),
      offer(`Let 1 go from ${name}`, "dismiss", { department, count: 1 }),
    ];
  });
  const levels = rules.pay.filter(({ id }) => id !== staff.pay);
  return [...offers, ...levels.map(({ id, name }) => offer(`Pay: ${name}`, "setPay", { pay: id }))];
}
