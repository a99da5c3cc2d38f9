/** What things do unbidden: wander, patrol and follow. */
import { t } from "tickwright";
import { footingOf, isNear, isPresent, whereIs, type Written, writtenThings } from "./figures.ts";
import { Ground } from "./ground.ts";
import type { RoomContext } from "./schema.ts";

export const ROUND = t.object({
  stop: t.integer({ description: "The place in its patrol that it last set out for." }),
  wait: t.integer({ description: "Ticks still to stay there." }),
}, { description: "How far a patrol has got." });

/** A wanderer at rest sets out on about one tick in this many. */
const RESTLESSNESS = 40;

export function keepHabits(ctx: RoomContext): void {
  const things = writtenThings(ctx);
  for (const entity of ctx.find("figure")) {
    const { id, follows, halted } = ctx.get(entity, "figure")!;
    const thing = things.get(id);
    const hasHabit = follows !== undefined || !halted && (thing?.patrol ?? thing?.wander);
    if (!hasHabit || ctx.get(entity, "errand") || !isPresent(ctx, entity)) continue;
    if (ctx.call("game.uses", { plugin: "popup" }) && ctx.call("popup.inUse", { entity })) continue;
    if (follows !== undefined) follow(ctx, entity, follows);
    else if (thing!.patrol) patrol(ctx, entity, thing!);
    else wander(ctx, entity, thing!);
  }
}

function follow(ctx: RoomContext, entity: number, actor: string): void {
  const [[hero], at] = [ctx.find("figure", { id: actor }), whereIs(ctx, entity)];
  const room = ctx.get(hero, "whereabouts")?.room;
  if (room === undefined) return;
  const isClose = room === at.room &&
    isNear(Ground.of(ctx, room), at, footingOf(ctx, hero), ctx.settings.reach);
  if (!isClose) ctx.set(entity, "errand", { room, thing: actor, quiet: true });
}

function patrol(ctx: RoomContext, entity: number, thing: Written): void {
  const round = ctx.get(entity, "round") ?? { stop: -1, wait: 0 };
  if (round.wait > 0) return ctx.set(entity, "round", { ...round, wait: round.wait - 1 });
  const stop = (round.stop + 1) % thing.patrol!.length;
  const { room = thing.room, x, y, wait } = thing.patrol![stop];
  ctx.set(entity, "round", { stop, wait });
  ctx.set(entity, "errand", { room, to: { x, y } });
}

/** Only in its own room, while a hero is there to see, and to ground like that of its home. */
function wander(ctx: RoomContext, entity: number, home: Written): void {
  const { room } = whereIs(ctx, entity);
  const isSeen = ctx.find("whereabouts", { room }).some((it) => ctx.get(it, "figure")?.hero);
  if (room !== home.room || !isSeen || ctx.random() * RESTLESSNESS >= 1) return;
  const ground = Ground.of(ctx, room);
  const stray = (): number => Math.round((2 * ctx.random() - 1) * home.wander!);
  const to = { x: home.x + stray(), y: home.y + stray() };
  if (!ground.bears(to) || ground.markAt(to) !== ground.markAt(home)) return;
  ctx.set(entity, "errand", { room, to, quiet: true });
}
