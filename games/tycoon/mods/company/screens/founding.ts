import type { Widget } from "tickwright";
import { SUGGESTED_NAME } from "../decisions/founding.ts";
import type { Company } from "../model/company.ts";
import { money } from "../model/words.ts";
import { call, card, type Glyph, grid, text } from "./parts.ts";

export function founding({ rules }: Company): Widget[] {
  const step = (symbol: Glyph, title: string, words: string): Widget =>
    card(title, [text(words, "muted")], { symbol });
  return [
    text(
      `You have a garage, a few friends and ${
        money(rules.start.cash)
      }. Four rivals have a head start.`,
    ),
    grid(
      "small",
      step("cpu", "Build", "Buy GPUs, and train ever larger models on them."),
      step("coins", "Grow", "Win subscribers, and raise money from investors."),
      step(
        "flag",
        "Win",
        `Go public, and be first to deploy a model that scores ${rules.race.goal}.`,
      ),
    ),
    {
      type: "field",
      label: "Company name",
      value: SUGGESTED_NAME,
      maxLength: 30,
      submit: "Found the company",
      call: call("found"),
      param: "name",
    },
    { type: "ranked" },
  ];
}
