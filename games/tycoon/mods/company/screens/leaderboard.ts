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
    { type: "ranked", boards: true },
    card("Your finished games", [{ type: "scores", label: "Your finished games", prefix: "$" }], {
      symbol: "podium",
    }),
  ];
}
