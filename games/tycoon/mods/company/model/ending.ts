import type { Company } from "./company.ts";
import type { Ending } from "./state.ts";

/** Ends the game, once. A company that has won may play on, and can no longer lose. */
export function end({ ctx, firm }: Company, ending: Ending): void {
  if (firm.ending !== null) return;
  firm.ending = ending;
  ctx.call("game.end", { outcome: ending === "won" ? "won" : "lost" });
}

export function isLost({ firm }: Pick<Company, "firm">): boolean {
  return firm.ending !== null && firm.ending !== "won";
}
