/**
 * A batch is an entity apart from its refiner, and knows when it will be done. So it needs no
 * ticking, and outlasts an area that unloads or resets.
 */
import { type CheckedOf, type Context, t } from "tickwright";
import { AMOUNT } from "../item/bag.ts";
import { isAtService, stationFor } from "./recipes.ts";

export const BATCH = t.object({
  actor: t.string(),
  refiner: t.integer(),
  recipe: t.string(),
  makes: t.list(t.object(AMOUNT), { minItems: 1 }),
  ticks: t.integer({ minimum: 1 }),
  done: t.integer({ description: "The `game.clock` from which it can be collected." }),
}, { description: "What an actor has left with a refiner." });

/** If a batch's refiner is gone, those with its recipe have it or, if there are none, all do. */
export function batchesAt(ctx: Context, entity: number): number[] {
  return ctx.find("batch", { actor: ctx.actor }).filter((id) => {
    const { refiner, recipe } = ctx.get(id, "batch")!;
    if (ctx.get(refiner, "refiner")) return refiner === entity;
    const knows = (other: number): boolean => ctx.get(other, "refiner")!.recipes.includes(recipe);
    return knows(entity) || !ctx.find("refiner").some(knows);
  });
}

export function ticksLeft(ctx: Context, batch: number): number {
  const { done, ticks } = ctx.get(batch, "batch")!;
  return Math.min(Math.max(done - ctx.call("game.clock"), 0), ticks);
}

export function refine(ctx: Context, params: CheckedOf<"craft.refine">): { batch: number } {
  const { recipe } = params;
  const refiner = stationFor(ctx, "refiner", params);
  if (batchesAt(ctx, refiner).length >= ctx.get(refiner, "refiner")!.slots) {
    ctx.refuse("There is no room for another batch.");
  }
  const { takes, makes, ticks } = ctx.content("recipe", recipe)!;
  for (const amount of takes) ctx.call("item.take", amount);
  const done = ctx.call("game.clock") + ticks;
  const batch = ctx.spawn({ batch: { actor: ctx.actor, refiner, recipe, makes, ticks, done } });
  ctx.emit("refineStart", { entity: refiner, recipe });
  return { batch };
}

export function collect(ctx: Context, { batch: wanted }: CheckedOf<"craft.collect">): void {
  const near = ctx.find("refiner").filter((entity) => isAtService(ctx, entity));
  const here = near.flatMap((entity) => batchesAt(ctx, entity).map((batch) => ({ entity, batch })))
    .filter(({ batch }) => batch === (wanted ?? batch));
  if (here.length === 0) ctx.refuse("There is nothing of yours to collect here.");
  const { entity, batch } = here.find(({ batch }) => ticksLeft(ctx, batch) === 0) ??
    ctx.refuse("It is not ready yet.");
  const { makes, recipe } = ctx.get(batch, "batch")!;
  for (const amount of makes) ctx.call("item.stow", amount);
  ctx.remove(batch);
  ctx.emit("refineCollect", { entity, recipe });
}
