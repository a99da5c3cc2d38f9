import type { Widget } from "tickwright";
import type { Company } from "../model/company.ts";
import { competitors } from "./competitors.ts";
import { dashboard } from "./dashboard.ts";
import { data } from "./data.ts";
import { finance } from "./finance.ts";
import { founding } from "./founding.ts";
import { infrastructure } from "./infrastructure.ts";
import { leaderboard } from "./leaderboard.ts";
import { market } from "./market.ts";
import { models } from "./models.ts";
import { research } from "./research.ts";
import { talent } from "./talent.ts";

/** By page. Achievements and Settings are the plugins' own. */
const SCREENS: Record<string, ((company: Company) => Widget[]) | undefined> = {
  founding,
  dashboard,
  infrastructure,
  research,
  models,
  market,
  talent,
  data,
  competitors,
  finance,
  leaderboard,
};

export function screen(company: Company, page: string): Widget[] {
  return SCREENS[page]?.(company) ?? [];
}
