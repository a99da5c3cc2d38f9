import type { Context } from "tickwright";
import type { Rules } from "./balance.ts";
import type { Now, State } from "./state.ts";

export type Ctx = Context<State>;

/** What every rule is given: the balance, and the parts of the state that are in constant use. */
export interface Company extends Now {
  ctx: Ctx;
  rules: Rules;
}

/** How far a system is to advance the company. */
export interface Stride {
  ticks: number;
  months: number;
  /** The months' worth of earning, spending, training and research: fewer while the player is away. */
  work: number;
  away: boolean;
}

export function rulesOf(ctx: Ctx): Rules {
  return ctx.content("balance", "company:rules") as unknown as Rules;
}

export function companyOf(ctx: Ctx): Company {
  const { firm, fleet, lab, market, staff, standing, race, perks } = ctx.whole("now");
  return { ctx, rules: rulesOf(ctx), firm, fleet, lab, market, staff, standing, race, perks };
}

/** How many multiples of `every` ticks the stride has reached. */
export function passed({ firm }: Company, { ticks }: Stride, every: number): number {
  return Math.floor(firm.age / every) - Math.floor((firm.age - ticks) / every);
}

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

/**
 * `value` after closing on `target` for a time, where `pull` is rate × time. The fraction stands in
 * for e^−pull, so one long stride and many short ones agree.
 */
export function approach(value: number, target: number, pull: number): number {
  return target + (value - target) / (1 + pull * (1 + pull * (0.5 + pull / 6)));
}

/** A random number between two others. */
export function between({ ctx }: Company, least: number, most: number): number {
  return least + (most - least) * ctx.random();
}
