/** Items on the ground. What falls on one tile makes one pile, so there are never many. */
import type { CheckedOf, Context } from "tickwright";
import { type Amount, iconOf } from "../item/wording.ts";
import type { Spot } from "../map/geometry.ts";
import { deposit, draw, inside } from "./holders.ts";

/** Above soil, and under whoever stands on it. */
const LYING = 1.4;

function pileAt(ctx: Context, position: Spot, items: readonly Amount[]): number {
  // The story may need a bound item, so an area's reset must not take it.
  const lasts = items.some(({ item }) => ctx.content("item", item)!.bound);
  const pile = ctx.find("position", position)
    .find((id) => ctx.get(id, "pile") && (!lasts || ctx.get(id, "lasting")));
  if (pile !== undefined) return pile;
  const look = { sprite: iconOf(ctx, items[0].item), layer: LYING };
  const loot = { verb: "Pick up", vanish: true };
  const components = { position, look, loot, name: "the pile", pile: {} };
  return ctx.call("entity.spawn", { components: { ...components, ...lasts && { lasting: {} } } })
    .entity;
}

export function drop(ctx: Context, params: CheckedOf<"loot.drop">): { entity: number | null } {
  const { map, x, y } = params;
  const items = draw(ctx, params);
  if (items.length === 0) return { entity: null };
  const entity = pileAt(ctx, { map, x, y }, items);
  deposit(ctx, entity, items);
  ctx.emit("lootDrop", { entity, map, x, y });
  return { entity };
}

export function spill(ctx: Context, { entity }: CheckedOf<"loot.spill">): void {
  const [loot, at] = [ctx.get(entity, "loot"), ctx.get(entity, "position")];
  if (!loot || !at) return ctx.refuse("There is nothing to take from that.");
  if (ctx.get(entity, "pile")) return;
  const items = inside(ctx, entity) ?? draw(ctx, loot);
  ctx.set(entity, "contents", { items: [], at: ctx.call("game.clock") });
  ctx.call("loot.drop", { items, map: at.map, x: at.x, y: at.y });
}

export function discard(ctx: Context, amount: Amount): void {
  const { name, bound } = ctx.content("item", amount.item)!;
  if (bound) ctx.refuse(`You cannot part with ${name}.`);
  const { map, x, y } = ctx.call("player.where");
  ctx.call("item.take", amount);
  ctx.call("loot.drop", { items: [amount], map, x, y });
}
