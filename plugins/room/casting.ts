/** Brings the world in step with the rooms as they are written, at its start and after an edit. */
import { pointOf } from "./arrivals.ts";
import { amend, halt, place, type Whereabouts, writtenThings } from "./figures.ts";
import { Ground } from "./ground.ts";
import { named, type RoomContext } from "./schema.ts";

export function cast(ctx: RoomContext): void {
  const [things, actors] = [writtenThings(ctx), ctx.call("game.actors")];
  const entities = new Map<string, number>();
  for (const entity of ctx.find("figure")) {
    const { id, hero, made } = ctx.get(entity, "figure")!;
    const thing = things.get(id);
    const stays = hero ? actors.includes(id) : thing && made === makingOf(thing);
    if (stays && !entities.has(id)) entities.set(id, entity);
    else ctx.call("entity.remove", { entity });
  }
  for (const [id, thing] of things) {
    const { room, x, y, facing = "down", entity: from } = thing;
    const [start, home] = [{ room, x, y, facing }, `${room} ${x} ${y} ${facing}`];
    const entity = entities.get(id);
    if (entity === undefined) {
      const figure = { id, home, made: makingOf(thing) };
      const components = { ...thing.components, figure, whereabouts: start };
      ctx.call("entity.spawn", { from, components });
    } else if (ctx.get(entity, "figure")!.home === home) refit(ctx, entity, start);
    else {
      amend(ctx, entity, { home });
      halt(ctx, entity);
      // One that play has taken out of the game stays out.
      if (ctx.get(entity, "whereabouts")) place(ctx, entity, start);
    }
  }
  const { room, ...spot } = ctx.settings.start;
  const start = { room, facing: "down" as const, ...pointOf(Ground.of(ctx, room), spot) };
  for (const id of actors) {
    const entity = entities.get(id);
    if (entity !== undefined) refit(ctx, entity, start);
    else {
      const components = { figure: { id, hero: true } };
      place(ctx, ctx.call("entity.spawn", { components }).entity, start);
    }
  }
}

function makingOf(
  { entity, components }: { entity?: string; components?: object },
): string | undefined {
  return entity ?? components ? JSON.stringify([entity, components]) : undefined;
}

/** One whose room has gone starts over. A hero who has been walled in steps out. */
function refit(ctx: RoomContext, entity: number, start: Whereabouts): void {
  const [at, errand] = [ctx.get(entity, "whereabouts"), ctx.get(entity, "errand")];
  if (errand) {
    const { room, exit, zone } = errand;
    const ground = ctx.content("room", room) && Ground.of(ctx, room);
    const stands = ground && (exit === undefined || named(ground.room.exits, exit)) &&
      (zone === undefined || ground.areas.some((it) => it.kind === "zone" && it.name === zone));
    if (!stands) halt(ctx, entity);
  }
  if (!at) return;
  const ground = ctx.content("room", at.room) && Ground.of(ctx, at.room);
  const stays = ground?.has(at) && !ctx.get(entity, "figure")!.hero;
  const spot = stays ? at : ground?.nearest(at);
  place(ctx, entity, spot ? { ...at, ...spot } : start);
}
