/**
 * Supply and demand. A shop's surplus of an item is what it has bought less what it has sold. Each
 * step of that ladder has one multiplier, whichever way it is crossed, so a round trip gains nothing.
 */
import type { Context } from "tickwright";
import { MAX_COUNT } from "../item/bag.ts";
import { Fraction } from "../item/fraction.ts";
import type { Shop } from "./kind.ts";

export type ShopState = {
  /** By shop and item: the surplus as it was at some time of `game.clock`. */
  ledger: Record<string, Record<string, { surplus: number; at: number }>>;
  /** By actor and currency: what has been paid in all. */
  earned: Record<string, Record<string, number>>;
};

export type ShopContext = Context<ShopState>;
export type Side = "buy" | "sell";

/** Recovery is worked out when it is asked for, so an idle shop costs nothing. */
export function surplusOf(ctx: ShopContext, shop: string, item: string): number {
  const entry = ctx.state.ledger[shop]?.[item];
  if (!entry) return 0;
  const { recovery, sells } = ctx.content("shop", shop)!;
  let { surplus } = entry;
  if (surplus < 0 && sells.some((ware) => ware.item === item && ware.restocks === false)) {
    return surplus;
  }
  let periods = Math.floor(ctx.call("game.clock") / recovery) - Math.floor(entry.at / recovery);
  while (periods-- > 0 && surplus !== 0) {
    surplus -= Math.sign(surplus) * Math.ceil(Math.abs(surplus) / 4);
  }
  return surplus;
}

export function record(ctx: ShopContext, shop: string, item: string, change: number): void {
  const { market, sells } = ctx.content("shop", shop)!;
  if (!market && !sells.some((ware) => ware.item === item && ware.stock !== undefined)) return;
  const surplus = surplusOf(ctx, shop, item) + change;
  if (Math.abs(surplus) > MAX_COUNT) ctx.refuse("That is more than the market can bear.");
  ctx.state.ledger[shop] ??= {};
  ctx.state.ledger[shop][item] = { surplus, at: ctx.call("game.clock") };
}

/** The sum of the multipliers of the first `count` steps from 1 toward `limit`. */
function ramp(count: number, step: Fraction, limit: Fraction): Fraction {
  if (count <= 0) return Fraction.ZERO;
  const rises = limit.exceeds(Fraction.ONE);
  const gap = rises ? limit.minus(Fraction.ONE) : Fraction.ONE.minus(limit);
  const moving = Math.min(count, gap.over(step).floor() + 1);
  const drift = step.times(new Fraction(BigInt(moving) * BigInt(moving - 1), 2n));
  const flat = Fraction.of(moving).plus(limit.times(Fraction.of(count - moving)));
  return rises ? flat.plus(drift) : flat.minus(drift);
}

/** How many times the usual price `count` items come to, traded from this surplus. */
export function multiple({ market }: Shop, surplus: number, side: Side, count: number): Fraction {
  if (!market) return Fraction.of(count);
  const [step, lowest, highest] = [market.step, market.lowest, market.highest].map(Fraction.of);
  const [low, high] = side === "buy" ? [surplus - count, surplus] : [surplus, surplus + count];
  const glut = ramp(high, step, lowest).minus(ramp(low, step, lowest));
  return glut.plus(ramp(-low, step, highest).minus(ramp(-high, step, highest)));
}
