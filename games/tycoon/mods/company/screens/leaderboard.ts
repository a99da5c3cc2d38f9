import type { Widget } from "tickwright";
import type { Company } from "../model/company.ts";
import { money } from "../model/words.ts";
import { card, grid, stat } from "./parts.ts";

export function leaderboard({ firm }: Company): Widget[] {
  return [
    grid(
      "small",
      stat("Your stake so far", money(firm.valuation * firm.equity), {
        note: "It is entered when the game ends.",
      }),
    ),
    card("Best founders", [{ type: "scores", label: "Best founders", prefix: "$" }], {
      symbol: "podium",
    }),
  ];
}
