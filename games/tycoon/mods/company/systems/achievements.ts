import type { Ctx } from "../model/company.ts";

export function achievements(ctx: Ctx): void {
  ctx.call("achievement.check");
}
