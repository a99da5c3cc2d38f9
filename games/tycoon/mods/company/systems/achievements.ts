import { type Company, passed, type Stride } from "../model/company.ts";

export function achievements(company: Company, stride: Stride): void {
  const { ctx, rules } = company;
  if (passed(company, stride, rules.calendar.achievementsEvery) > 0) ctx.call("achievement.check");
}
