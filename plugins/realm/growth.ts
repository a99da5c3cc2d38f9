import { secondsIn } from "tickwright";
import { change } from "./land.ts";
import { scenarioOf, warfareOf } from "./rules.ts";
import type { RealmContext } from "./schemas.ts";

/** Each realm grows on one tick of this many, so that no tick bears them all. */
const EVERY = 5;

export function capacityOf(ctx: RealmContext, realm: number): number {
  const { capacity, capacityByLand } = warfareOf(ctx);
  return capacity + capacityByLand * ctx.math.pow(ctx.get(realm, "means")?.land ?? 0, 0.8);
}

/** For each second. Troops beyond the capacity drift away. */
export function ratesOf(ctx: RealmContext, realm: number): { troops: number; gold: number } {
  const { land = 0, troops = 0 } = ctx.get(realm, "means") ?? {};
  const { levy, growth, income, incomeByLand } = warfareOf(ctx);
  const [capacity, { pace }] = [ctx.call("realm.capacity", { realm }), scenarioOf(ctx)];
  const space = Math.max(-0.5, 1 - troops / Math.max(capacity, 1));
  return {
    troops: pace * (levy * capacity + growth * troops) * space,
    gold: pace * (income + incomeByLand * Math.sqrt(land)),
  };
}

export function grow(ctx: RealmContext): void {
  if (ctx.state.began === null) return;
  const seconds = secondsIn(ctx, EVERY);
  for (const realm of ctx.find("realm")) {
    if ((realm + ctx.tick) % EVERY !== 0) continue;
    const { troops, gold } = ctx.call("realm.rates", { realm });
    change(ctx, realm, { troops: troops * seconds, gold: gold * seconds });
  }
}
