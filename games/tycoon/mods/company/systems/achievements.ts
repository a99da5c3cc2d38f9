import { type Company, passed, type Stride } from "../model/company.ts";
import { report } from "../report.ts";

export function achievements(company: Company, stride: Stride): void {
  const { ctx, rules } = company;
  if (passed(company, stride, rules.calendar.achievementsEvery) === 0) return;
  ctx.call("achievement.check", { facts: report(ctx) });
}
