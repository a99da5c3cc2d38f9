import { type CheckedOf, type Context, holds, t } from "tickwright";
import { AMOUNT } from "../item/bag.ts";
import { type Amount, worded } from "../item/wording.ts";

const AMOUNTS = t.list(t.object({ ...AMOUNT, count: { ...AMOUNT.count, maximum: 1_000_000 } }), {
  minItems: 1,
});

export const RECIPE = t.object({
  name: t.optional(t.string({ description: "Defaults to the first thing that it makes." })),
  takes: AMOUNTS,
  makes: AMOUNTS,
  when: t.optional(t.expression({ description: "It is offered only while this holds." })),
  ticks: t.integer({ default: 200, minimum: 1, description: "How long a refiner takes over it." }),
});

export const RECIPES = { recipes: t.list(t.ref("recipe")) };

export type Station = "crafter" | "refiner";

export function nameOf(ctx: Context, recipe: string): string {
  const { name, makes } = ctx.content("recipe", recipe)!;
  return name ?? worded(ctx, makes[0]);
}

export function offered(ctx: Context, entity: number, station: Station): string[] {
  return (ctx.get(entity, station)?.recipes ?? [])
    .filter((recipe) => holds(ctx, ctx.content("recipe", recipe)!.when, { entity }));
}

export function isAtService(ctx: Context, entity: number): boolean {
  return ctx.call("popup.reaches", { entity }) && ctx.call("popup.serves", { entity });
}

/** The station that is named or, with none named, the first within reach that has the recipe. */
export function stationFor(
  ctx: Context,
  station: Station,
  { recipe, entity }: { recipe: string; entity?: number },
): number {
  const near = (entity === undefined ? ctx.find(station) : [entity])
    .filter((entity) => ctx.get(entity, station) && isAtService(ctx, entity));
  if (near.length === 0) ctx.refuse("You are not beside a place to make that.");
  return near.find((id) => offered(ctx, id, station).includes(recipe)) ??
    ctx.refuse(`${nameOf(ctx, recipe)} cannot be made here now.`);
}

export function make(ctx: Context, params: CheckedOf<"craft.make">): void {
  const { recipe, count: times } = params;
  const entity = stationFor(ctx, "crafter", params);
  const { takes, makes } = ctx.content("recipe", recipe)!;
  const all = ({ item, count }: Amount): Amount => ({ item, count: count * times });
  for (const amount of takes) ctx.call("item.take", all(amount));
  for (const amount of makes) ctx.call("item.stow", all(amount));
  ctx.emit("craftMake", { entity, recipe, count: times });
}
