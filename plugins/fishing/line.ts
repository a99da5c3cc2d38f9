/** Cast, wait for the bite, and reel in before the fish lets go. */
import { type CheckedOf, type Context, type Infer, t } from "tickwright";
import { AMOUNT } from "../item/bag.ts";

const TICKS = t.integer({ minimum: 1, maximum: 1_000_000 });

export const FISHING = t.object({
  table: t.optional(t.ref("loot", { description: "The catch with no bait. Without it, none." })),
  baits: t.list(t.object({ item: t.ref("item"), table: t.ref("loot") }), { default: [] }),
  rod: t.optional(t.ref("item", { description: "If given, casting needs this item." })),
  wait: t.list(TICKS, {
    minItems: 2,
    maxItems: 2,
    default: [30, 100],
    description: "The least and the most ticks from a cast to a bite.",
  }),
  window: { ...TICKS, default: 25, description: "Ticks from a bite until the fish is gone." },
}, { description: "A place to fish." });

export const OUTCOME = t.enum(["caught", "early", "late"]);

export const LINE = t.object({
  actor: t.string(),
  spot: t.integer(),
  bait: t.optional(t.ref("item")),
  table: t.ref("loot"),
  phase: t.enum(["waiting", "biting", "in"]),
  until: t.integer({ description: "The tick on which the phase ends." }),
  outcome: t.optional(OUTCOME),
  caught: t.list(t.object(AMOUNT), { default: [] }),
}, { description: "An actor's cast, and then how it ended, for as long as the tab is shown." });

export type Line = Infer<typeof LINE>;

export function lineOf(ctx: Context): Line & { id: number } | undefined {
  const [id] = ctx.find("line", { actor: ctx.actor });
  return id === undefined ? undefined : { ...ctx.get(id, "line")!, id };
}

function packUp(ctx: Context): void {
  for (const id of ctx.find("line", { actor: ctx.actor })) ctx.remove(id);
}

export function cast(ctx: Context, { entity, bait }: CheckedOf<"fishing.cast">): void {
  const spot = ctx.get(entity, "fishing") ?? ctx.refuse("You cannot fish there.");
  ctx.call("popup.open", { entity, tab: "fish" });
  const old = lineOf(ctx);
  if (old?.spot === entity && old.phase !== "in") ctx.refuse("Your line is out already.");
  for (const item of [spot.rod, bait]) {
    if (item === undefined || ctx.call("item.count", { item }) > 0) continue;
    ctx.refuse(`You have no ${ctx.content("item", item)!.name}.`);
  }
  const table = bait === undefined
    ? spot.table ?? ctx.refuse("Nothing bites here without bait.")
    : spot.baits.find(({ item }) => item === bait)?.table ?? ctx.refuse("Nothing here eats that.");
  if (ctx.call("item.full")) ctx.refuse("There is no room in your bag.");
  const [least, most] = [Math.min(...spot.wait), Math.max(...spot.wait)];
  const wait = least + Math.floor(ctx.random() * (most - least + 1));
  const until = ctx.tick + wait;
  packUp(ctx);
  ctx.spawn({ line: { actor: ctx.actor, spot: entity, bait, table, phase: "waiting", until } });
  ctx.after(wait, "tug");
  ctx.emit("fishCast", { entity });
}

function end(
  ctx: Context,
  { id, ...line }: Line & { id: number },
  outcome: Infer<typeof OUTCOME>,
): void {
  const caught = outcome === "caught" ? ctx.call("loot.give", { table: line.table }) : [];
  ctx.set(id, "line", { ...line, phase: "in", outcome, caught });
  for (const amount of caught) ctx.emit("fishCatch", { entity: line.spot, ...amount });
  if (caught.length === 0) ctx.emit("fishMiss", { entity: line.spot });
}

/** The bait goes with the bite, so a cast that is given up costs nothing. */
export function tug(ctx: Context): void {
  const found = lineOf(ctx);
  if (!found || found.phase === "in" || ctx.tick < found.until) return;
  if (found.phase === "biting") return end(ctx, found, "late");
  const { id, ...line } = found;
  const spot = ctx.get(line.spot, "fishing");
  const { bait: item } = line;
  if (!spot || (item && ctx.whyNot("item.take", { item }))) return packUp(ctx);
  if (item) ctx.call("item.take", { item });
  ctx.set(id, "line", { ...line, phase: "biting", until: ctx.tick + spot.window });
  ctx.after(spot.window, "tug");
  ctx.emit("fishBite", { entity: line.spot });
}

export function reel(ctx: Context): unknown {
  const line = lineOf(ctx);
  if (!line || line.phase === "in") return ctx.refuse("Your line is not out.");
  if (!ctx.call("popup.reaches", { entity: line.spot })) ctx.refuse("That is out of reach.");
  end(ctx, line, line.phase === "biting" ? "caught" : "early");
  const { outcome, caught } = lineOf(ctx)!;
  return { outcome, caught };
}

/** A line lasts only while its tab is shown. */
export function packUpIfAway(ctx: Context): void {
  const line = lineOf(ctx);
  if (!line) return;
  const popup = ctx.call("popup.current");
  if (popup?.entity !== line.spot || popup.tab !== "fish") packUp(ctx);
}
