/** The tab of a `plot`: soil that needs no tilling, and is tended from its popup. */
import type { Button, CheckedOf, JsonObject, ResultOf, Widget } from "tickwright";
import { iconOf, listOf } from "../item/wording.ts";
import { type CropContext, entityAt, growthOf, spotOf } from "./plots.ts";

type Tabs = ResultOf<"popup.tabs">;

export function prepare(ctx: CropContext, entity: number): void {
  if (ctx.get(entity, "plot") && !ctx.get(entity, "soil")) ctx.set(entity, "soil", {});
}

export function tabs(ctx: CropContext, others: Tabs, { entity }: CheckedOf<"popup.tabs">): Tabs {
  if (entity === undefined || !ctx.get(entity, "plot") || !spotOf(ctx, entity)) return others;
  return [...others, { id: "plot", label: "Plot", order: 85, verb: "Tend" }];
}

function chore(ctx: CropContext, label: string, method: string, params: JsonObject): Button {
  const note = ctx.whyNot(method, params);
  return { type: "button", label, note, disabled: note !== undefined, call: { method, params } };
}

function seeds(ctx: CropContext, entity: number): Widget {
  const all = ctx.content("crop");
  const buttons = (ctx.get(entity, "plot")!.crops ?? Object.keys(all)).flatMap((crop) => {
    const { name, seed: item } = all[crop];
    const count = ctx.call("item.count", { item });
    if (count === 0) return [];
    const button = chore(ctx, `Plant ${name}`, "crop.plant", { crop, entity });
    return { ...button, icon: iconOf(ctx, item), detail: `Have ${count}` };
  });
  return listOf("Seeds", buttons, "You have no seeds that grow here.");
}

export function content(
  ctx: CropContext,
  others: readonly Widget[],
  { entity, tab }: CheckedOf<"popup.content">,
): readonly Widget[] {
  if (tab !== "plot" || entity === undefined || !ctx.get(entity, "plot")) return others;
  const spot = spotOf(ctx, entity);
  const plant = spot && ctx.get(entityAt(ctx, spot, "plant") ?? 0, "plant");
  if (!plant) return [...others, seeds(ctx, entity)];
  const { name, yields, stages } = ctx.content("crop", plant.crop)!;
  const { ripe, daysLeft } = growthOf(ctx, plant);
  const max = stages.reduce((sum, days) => sum + days);
  const isWet = ctx.get(entity, "soil")?.wet;
  const [text, tone] = plant.withered
    ? [`${name} has withered.`, "bad"] as const
    : ripe
    ? [`${name} is ripe.`, "good"] as const
    : [isWet ? `${name} is growing.` : `${name} needs water.`, "plain"] as const;
  const next = ripe || plant.withered
    ? chore(ctx, ripe ? `Harvest ${name}` : `Clear withered ${name}`, "crop.harvest", { entity })
    : chore(ctx, "Water", "crop.water", { entity });
  return [
    ...others,
    { type: "text", text, tone, icon: iconOf(ctx, yields) },
    { type: "bar", label: "Growth", value: max - daysLeft, max },
    next,
  ];
}
