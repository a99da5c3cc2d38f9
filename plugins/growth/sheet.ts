/** The character sheet, the experience bar, and equipment in the bag. */
import type { Button, Widget } from "tickwright";
import { iconOf, listOf } from "../item/wording.ts";
import {
  experienceOf,
  type GrowthContext,
  levelOf,
  slotOf,
  statNames,
  statOf,
  wornBy,
} from "./stats.ts";

export function levelBar(ctx: GrowthContext): Widget {
  const level = levelOf(ctx);
  const label = `Level ${level}`;
  const [from = 0, to] = [ctx.settings.levels[level - 2], ctx.settings.levels[level - 1]];
  if (to === undefined) return { type: "text", text: label, tone: "strong" };
  return { type: "bar", label, value: experienceOf(ctx) - from, max: to - from, tone: "strong" };
}

function bonuses(ctx: GrowthContext, item: string): string[] {
  const names = statNames(ctx);
  return Object.entries(ctx.content("equipment", item)!.stats)
    .map(([stat, value]) => `${value < 0 ? "" : "+"}${value} ${names[stat]}`);
}

/** Puts an item on, or takes it off. */
function toggle(ctx: GrowthContext, item: string): Button {
  const isWorn = Object.values(wornBy(ctx)).includes(item);
  const call = { method: isWorn ? "growth.unequip" : "growth.equip", params: { item } };
  const label = isWorn ? "Take off" : "Equip";
  const note = ctx.whyNot(call.method, call.params);
  const summary = `${label} ${ctx.content("item", item)!.name}`;
  return { type: "button", label, summary, note, disabled: note !== undefined, call };
}

export function details(ctx: GrowthContext, item: string): Widget[] {
  if (!ctx.content("equipment", item)) return [];
  const lines = bonuses(ctx, item).map((text): Widget => ({ type: "text", text, tone: "good" }));
  return [...lines, toggle(ctx, item)];
}

function slotRows(ctx: GrowthContext, slot: string): Widget[] {
  const owned = ctx.call("item.list").map(({ item }) => item).filter((item) => {
    const gear = ctx.content("equipment", item);
    return gear && slotOf(ctx, gear) === slot;
  });
  if (owned.length === 0) return [{ type: "text", text: `${slot}: none`, tone: "muted" }];
  const worn = wornBy(ctx)[slot];
  return owned.map((item): Button => {
    const button = toggle(ctx, item);
    return {
      ...button,
      label: ctx.content("item", item)!.name,
      icon: iconOf(ctx, item),
      detail: item === worn ? `✓ ${slot}` : slot,
      note: button.note ?? (bonuses(ctx, item).join(", ") || undefined),
      selected: item === worn,
    };
  });
}

export function sheet(ctx: GrowthContext): Widget[] {
  const stats = Object.entries(statNames(ctx)).flatMap(([stat, name]): Widget[] => {
    const value = Math.round(statOf(ctx, stat) * 100) / 100;
    const isShown = stat !== "health" && stat !== "shield" && (value !== 0 || stat !== "regen");
    return isShown ? [{ type: "text", text: `${name}: ${value}` }] : [];
  });
  const gear = ctx.settings.slots.flatMap((slot) => slotRows(ctx, slot));
  return [{
    type: "row",
    children: [
      listOf("Stats", [...ctx.call("combat.bars"), ...stats], ""),
      listOf("Equipment", gear, "There is nothing to wear."),
    ],
  }];
}
