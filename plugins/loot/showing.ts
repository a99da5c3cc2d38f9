import type { Button, CheckedOf, Context, ResultOf, SceneSprite, Widget } from "tickwright";
import { iconOf, itemButton, listOf, worded } from "../item/wording.ts";
import { inside, isLocked } from "./holders.ts";

type Tabs = ResultOf<"popup.tabs">;

/** Empty loot has no tab, so it has no prompt, and its popup closes as the last item is taken. */
export function tabs(ctx: Context, others: Tabs, { entity }: CheckedOf<"popup.tabs">): Tabs {
  const loot = entity !== undefined && ctx.get(entity, "loot");
  const items = loot ? inside(ctx, entity) : [];
  if (!loot || items?.length === 0) return others;
  const title = ctx.get(entity, "pile") && items?.length === 1 ? worded(ctx, items[0]) : undefined;
  return [...others, { id: "loot", label: "Loot", order: 80, verb: loot.verb, title }];
}

export function content(
  ctx: Context,
  others: readonly Widget[],
  { entity, tab }: CheckedOf<"popup.content">,
): readonly Widget[] {
  if (tab !== "loot" || entity === undefined || !ctx.get(entity, "loot")) return others;
  const { refusal: text, verb } = ctx.get(entity, "loot")!;
  if (isLocked(ctx, entity)) return [...others, { type: "text", text }];
  const items = inside(ctx, entity);
  const open = { method: "loot.open", params: { entity } };
  if (!items) return [...others, { type: "button", label: verb, call: open }];
  const buttons = items.map((amount): Button => {
    const { item } = amount;
    const disabled = ctx.call("item.room", { item }) === 0;
    return {
      ...itemButton(ctx, amount, { method: "loot.take", params: { entity, item } }),
      note: disabled ? "There is no room in your bag." : ctx.content("item", item)!.description,
      summary: `Take ${worded(ctx, amount)}`,
      disabled,
    };
  });
  const all: Button = {
    type: "button",
    label: "Take all",
    disabled: buttons.every(({ disabled }) => disabled),
    call: { method: "loot.take", params: { entity } },
  };
  return [...others, all, listOf("", buttons, "")];
}

export function dropButtons(
  ctx: Context,
  others: readonly Widget[],
  { item }: CheckedOf<"item.details">,
): readonly Widget[] {
  const owned = ctx.call("item.count", { item });
  if (owned === 0 || ctx.content("item", item)!.bound) return others;
  const button = (label: string, count: number): Button => ({
    type: "button",
    label,
    summary: `Drop ${worded(ctx, { item, count })}`,
    call: { method: "loot.discard", params: { item, count } },
  });
  return [...others, button("Drop", 1), ...owned > 1 ? [button("Drop all", owned)] : []];
}

function dressed(ctx: Context, entity: number, drawn: SceneSprite): SceneSprite {
  const items = inside(ctx, entity);
  if (!items) return drawn;
  if (ctx.get(entity, "pile")) {
    return items[0] ? { ...drawn, sprite: iconOf(ctx, items[0].item) } : drawn;
  }
  const { frames = {}, animations = {} } = ctx.content("sprite", drawn.sprite) ?? {};
  const isEmpty = items.length === 0 && ("empty" in frames || "empty" in animations);
  return { ...drawn, animation: isEmpty ? "empty" : "open" };
}

export function sprites(ctx: Context, all: ResultOf<"map.sprites">): ResultOf<"map.sprites"> {
  return Object.fromEntries(
    Object.entries(all).map((
      [id, drawn],
    ) => [id, ctx.get(Number(id), "contents") ? dressed(ctx, Number(id), drawn) : drawn]),
  );
}
