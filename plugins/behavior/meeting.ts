/** What villagers and animals do when a player comes up to them. */
import { type Action, type Context, holds, t } from "tickwright";
import { type Point, type Spot, toward } from "../map/geometry.ts";

export const TALK = t.object({
  lines: t.list(
    t.union([t.string(), t.object({ text: t.string(), when: t.expression() })]),
    { minItems: 1, description: "Said in turn, passing over any whose `when` does not hold." },
  ),
  verb: t.string({ default: "Talk to" }),
  sound: t.optional(t.ref("sound")),
  said: t.integer({ default: 0, minimum: 0, description: "How often it has spoken." }),
}, { description: "Has something to say." });

export const PRODUCE = t.object({
  item: t.ref("item"),
  days: t.integer({ default: 1, minimum: 1, description: "From one item to the next." }),
  ready: t.integer({ default: 0, description: "The `time.now.elapsed` from which it has one." }),
}, { description: "Gives an item every few days." });

function withinReach(ctx: Context, point: Partial<Point>, behavior: string): number | undefined {
  const { entities } = ctx.call("map.at", ctx.call("player.target", point));
  return entities.find((id) => ctx.get(id, behavior));
}

export function talk(ctx: Context, point: Partial<Point>): { text: string } {
  const entity = withinReach(ctx, point, "talk") ?? ctx.refuse("There is no one to talk to.");
  const talker = ctx.get(entity, "talk")!;
  const lines = talker.lines.flatMap((line) => {
    if (typeof line === "string") return line;
    return holds(ctx, line.when) ? line.text : [];
  });
  const text = lines[talker.said % lines.length] ?? "…";
  ctx.set(entity, "talk", { ...talker, said: talker.said + 1 });
  const direction = toward(ctx.get(entity, "position")!, ctx.call("player.where"));
  ctx.call("map.face", { entity, direction });
  ctx.call("message.show", { text, speaker: ctx.get(entity, "name") });
  if (talker.sound) ctx.call("sound.play", { id: talker.sound });
  ctx.emit("talk", { entity, text });
  return { text };
}

export function collect(ctx: Context, point: Partial<Point>): void {
  const entity = withinReach(ctx, point, "produce") ?? ctx.refuse("There is nothing to collect.");
  const produce = ctx.get(entity, "produce")!;
  const { elapsed } = ctx.call("time.now");
  if (elapsed < produce.ready) ctx.refuse("There is nothing to collect yet.");
  ctx.set(entity, "produce", { ...produce, ready: elapsed + produce.days });
  ctx.call("item.give", { item: produce.item });
  ctx.emit("collect", { entity, item: produce.item });
}

export function choices(ctx: Context, others: readonly Action[], spot: Spot): readonly Action[] {
  const params = { x: spot.x, y: spot.y };
  const own: Action[] = [];
  for (const id of ctx.call("map.at", spot).entities) {
    const [produce, talker] = [ctx.get(id, "produce"), ctx.get(id, "talk")];
    if (produce) {
      const label = `Collect ${ctx.content("item", produce.item)!.name}`;
      own.push({ method: "behavior.collect", params, label });
    }
    if (talker) {
      const label = `${talker.verb} ${ctx.get(id, "name") ?? "them"}`;
      own.push({ method: "behavior.talk", params, label });
    }
  }
  return [...own, ...others];
}
