/** The Craft and Refine tabs. */
import type { Button, CheckedOf, Context, ResultOf, Widget } from "tickwright";
import { type Amount, figure, iconOf, itemButton, listOf, worded } from "../item/wording.ts";
import { nameOf, offered, type Station } from "./recipes.ts";
import { batchesAt, ticksLeft } from "./refining.ts";

const STATIONS = {
  crafter: { id: "craft", label: "Craft", order: 30, method: "craft.make" },
  refiner: { id: "refine", label: "Refine", order: 40, method: "craft.refine" },
};

type Tabs = ResultOf<"popup.tabs">;

export function tabs(ctx: Context, others: Tabs, { entity }: CheckedOf<"popup.tabs">): Tabs {
  const own = Object.entries(STATIONS).filter(([station]) => entity && ctx.get(entity, station));
  if (own.length === 0 || !ctx.call("popup.serves", { entity: entity! })) return others;
  return [...others, ...own.map(([, { id, label, order }]) => ({ id, label, order }))];
}

function recipeButton(ctx: Context, entity: number, station: Station, recipe: string): Button {
  const { takes, makes } = ctx.content("recipe", recipe)!;
  const { label: verb, method } = STATIONS[station];
  const owned = (item: string): Amount => ({ item, count: ctx.call("item.count", { item }) });
  const needs = takes.map((amount) => {
    const { name } = ctx.content("item", amount.item)!;
    return `${name} ${figure(ctx, owned(amount.item))}/${figure(ctx, amount)}`;
  });
  const isShort = takes.some(({ item, count }) => owned(item).count < count);
  const why = isShort ? undefined : ctx.whyNot(method, { entity, recipe });
  return {
    type: "button",
    label: nameOf(ctx, recipe),
    icon: iconOf(ctx, makes[0].item),
    note: why ?? needs.join(" · "),
    detail: owned(makes[0].item).count > 0
      ? `Have ${figure(ctx, owned(makes[0].item))}`
      : undefined,
    summary: `${verb} ${nameOf(ctx, recipe)}`,
    disabled: isShort || why !== undefined,
    call: { method, params: { entity, recipe } },
  };
}

function batchButton(ctx: Context, batch: number): Button {
  const { makes, ticks } = ctx.get(batch, "batch")!;
  const left = ticksLeft(ctx, batch);
  return {
    ...itemButton(ctx, makes[0], { method: "craft.collect", params: { batch } }),
    detail: left === 0 ? "Collect" : `${Math.floor(100 * (ticks - left) / ticks)}%`,
    summary: `Collect ${worded(ctx, makes[0])}`,
    disabled: left > 0,
  };
}

export function content(
  ctx: Context,
  others: readonly Widget[],
  { entity, tab }: CheckedOf<"popup.content">,
): readonly Widget[] {
  const station = (["crafter", "refiner"] as const).find((it) => STATIONS[it].id === tab);
  if (!station || entity === undefined || !ctx.get(entity, station)) return others;
  const buttons = offered(ctx, entity, station).map((id) => recipeButton(ctx, entity, station, id));
  const recipes = listOf("Recipes", buttons, "You know nothing to make here.");
  if (station === "crafter") return [...others, recipes];
  const batches = batchesAt(ctx, entity).map((batch) => batchButton(ctx, batch));
  const label = `Batches ${batches.length}/${ctx.get(entity, "refiner")!.slots}`;
  const waiting = listOf(label, batches, "Start one, and come back for it.");
  // What is waiting comes first, so that the keyboard starts on a batch that is ready.
  return [...others, { type: "row", children: [waiting, recipes] }];
}
