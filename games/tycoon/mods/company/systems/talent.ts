/** Morale follows pay, reputation and workload, and decides how much a department gets done. */
import { row } from "../model/balance.ts";
import { approach, clamp, type Company, type Stride } from "../model/company.ts";
import { type Department, DEPARTMENTS } from "../model/state.ts";

export function effectiveness({ rules: { talent }, staff }: Company, id: Department): number {
  return talent.idle + (talent.keen - talent.idle) * staff[id].morale / 100;
}

/** The people that a department's work calls for. Research takes any number. */
export function needed(company: Company, id: Department): number {
  if (id === "research") return 0;
  return Math.sqrt(id === "operations" ? company.fleet.gpus : company.market.subscribers) /
    company.rules.departments[id].span;
}

/** The share of its work that a department covers. */
export function coverage(company: Company, id: Department): number {
  const need = needed(company, id);
  return need === 0 ? 1 : Math.min(company.staff[id].staff * effectiveness(company, id) / need, 1);
}

/** What a department's coverage multiplies its part of the business by. */
export function output(company: Company, id: Department): number {
  const { worst } = company.rules.departments[id];
  return worst + (1 - worst) * coverage(company, id);
}

export function salaryOf(
  { rules, firm, staff }: Pick<Company, "rules" | "firm" | "staff">,
): number {
  const { salary, salaryPerEra } = rules.talent;
  return salary * (1 + salaryPerEra * firm.era) * row(rules.pay, staff.pay).cost;
}

export function headcount({ staff }: Company): number {
  return staff.research.staff + staff.engineering.staff + staff.operations.staff +
    staff.sales.staff;
}

export function talent(company: Company, { months }: Stride): void {
  const { rules, staff, standing } = company;
  const { morale, moraleFromReputation, moraleSpeed, overwork } = rules.talent;
  const usual = morale + row(rules.pay, staff.pay).morale +
    moraleFromReputation * (standing.reputation - rules.market.usualReputation);
  for (let i = 0; i < DEPARTMENTS.length; i++) {
    const id = DEPARTMENTS[i];
    const target = clamp(usual - overwork * (1 - coverage(company, id)), 0, 100);
    staff[id].morale = approach(staff[id].morale, target, moraleSpeed * months);
  }
}
