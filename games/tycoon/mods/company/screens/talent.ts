import type { Widget } from "tickwright";
import { priceOf } from "../decisions/decision.ts";
import { row } from "../model/balance.ts";
import type { Company } from "../model/company.ts";
import { type Department, DEPARTMENTS } from "../model/state.ts";
import { money, percent, whole } from "../model/words.ts";
import { effectiveness, headcount, needed, salaryOf } from "../systems/talent.ts";
import { act, call, card, goal, grid, line, rating, stat } from "./parts.ts";

const SYMBOLS = {
  research: "flask",
  engineering: "gear",
  operations: "server",
  sales: "cart",
} as const;

function departmentCard(company: Company, department: Department): Widget {
  const { rules, firm, staff: { [department]: { staff, morale } } } = company;
  const { name, does } = rules.departments[department];
  const pace = effectiveness(company, department);
  const want = department === "research"
    ? Math.max(...rules.sizes.filter(({ era }) => era <= firm.era).map((size) => size.researchers))
    : Math.max(Math.ceil(needed(company, department) / pace), 1);
  const hire = (count: number): Widget =>
    act(company, `Hire ${count}`, "hire", { department, count }, {
      detail: money(priceOf(company, { what: "hire", id: department, count })),
      summary: `Hire ${count} in ${name}`,
      primary: count === 1 && staff < want,
    });
  return card(name, [
    goal(
      department === "research" ? "People for the era's largest model" : "People for the work",
      staff,
      want,
      whole,
    ),
    rating(`Morale: working at ${percent(pace)}`, morale),
    line(
      hire(1),
      hire(Math.max(want - staff, 5)),
      act(company, "Let 1 go", "dismiss", { department, count: 1 }, {
        summary: `Let 1 go from ${name}`,
      }),
    ),
  ], { note: does, symbol: SYMBOLS[department] });
}

export function talent(company: Company): Widget[] {
  const { rules, staff, standing } = company;
  const salary = salaryOf(company);
  const options = rules.pay.map(({ id, name }) => (
    { label: name, selected: id === staff.pay, call: call("setPay", { pay: id }) }
  ));
  const note = `${
    percent(row(rules.pay, staff.pay).cost)
  } of the going salary. Better pay lifts morale, and so reputation.`;
  return [
    grid(
      "small",
      stat("People", whole(headcount(company))),
      stat("Salaries a month", money(salary * headcount(company)), {
        note: `${money(salary)} each`,
      }),
      stat("Morale", whole(standing.employees), { note: "Out of 100" }),
    ),
    grid("large", ...DEPARTMENTS.map((id) => departmentCard(company, id))),
    card("Pay", [{ type: "choice", label: "Everybody is paid", note, options }], {
      symbol: "coins",
    }),
  ];
}
