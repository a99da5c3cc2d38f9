import type { Button, CheckedOf, Context, JsonObject, ResultOf, Widget } from "tickwright";
import { iconOf, worded } from "../item/wording.ts";
import { type Line, lineOf } from "./line.ts";

type Tabs = ResultOf<"popup.tabs">;

export function tabs(ctx: Context, others: Tabs, { entity }: CheckedOf<"popup.tabs">): Tabs {
  if (entity === undefined || !ctx.get(entity, "fishing")) return others;
  return [...others, { id: "fish", label: "Fish", order: 90, verb: "Fish at" }];
}

function news(ctx: Context, line: Line | undefined): Widget[] {
  if (!line) return [{ type: "text", text: "Cast, wait for a bite, then reel in at once." }];
  if (line.phase === "waiting") return [{ type: "text", text: "The float is still. Wait…" }];
  if (line.phase === "biting") return [{ type: "text", text: "A bite! Reel in!", tone: "strong" }];
  const caught = line.caught.map((amount): Widget => ({
    type: "text",
    text: `You caught ${worded(ctx, amount)}!`,
    icon: iconOf(ctx, amount.item),
    tone: "good",
  }));
  const misses = { early: "Too soon.", late: "It got away.", caught: "It slipped the hook." };
  return caught.length > 0 ? caught : [{ type: "text", text: misses[line.outcome!], tone: "bad" }];
}

function button(ctx: Context, entity: number, bait: string | undefined, out?: Line): Button {
  const icon = bait && iconOf(ctx, bait);
  if (out && out.bait === bait) {
    const summary = out.phase === "biting" ? "Reel in the fish" : "Reel in before a bite";
    const call = { method: "fishing.reel", params: {} };
    return { type: "button", label: "Reel in", icon, summary, call };
  }
  const params: JsonObject = bait ? { entity, bait } : { entity };
  const why = ctx.whyNot("fishing.cast", { entity, bait });
  return {
    type: "button",
    label: bait ? `Cast with ${ctx.content("item", bait)!.name}` : "Cast",
    icon,
    detail: bait && `Have ${ctx.call("item.count", { item: bait })}`,
    note: out ? undefined : why,
    disabled: why !== undefined,
    call: { method: "fishing.cast", params },
  };
}

export function content(
  ctx: Context,
  others: readonly Widget[],
  { entity, tab }: CheckedOf<"popup.content">,
): readonly Widget[] {
  const spot = tab === "fish" && entity !== undefined && ctx.get(entity, "fishing");
  if (!spot) return others;
  const line = lineOf(ctx);
  const out = line?.phase === "in" ? undefined : line;
  const value = line?.phase === "biting" ? line.until - ctx.tick : 0;
  const baits = [...spot.table ? [undefined] : [], ...spot.baits.map(({ item }) => item)];
  // Each button has a column to itself, so the focus stays with it as Cast turns to Reel and back.
  const buttons = baits.map((bait): Widget => (
    { type: "column", children: [button(ctx, entity, bait, out)] }
  ));
  return [
    ...others,
    { type: "column", children: news(ctx, line) },
    { type: "bar", label: "Pull on the line", value, max: spot.window },
    { type: "column", children: buttons },
  ];
}
