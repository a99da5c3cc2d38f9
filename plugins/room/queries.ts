import { t } from "tickwright";
import {
  entityOf,
  figuresIn,
  footingOf,
  isNear,
  isPresent,
  terrainFor,
  WHEREABOUTS,
  whereIs,
} from "./figures.ts";
import { Ground } from "./ground.ts";
import { holds, type RoomContext } from "./schema.ts";
import { groundUnder } from "./walking.ts";

export const THING = {
  thing: t.optional(t.string({ description: "A thing's id. Defaults to the actor's hero." })),
};

type Which = { thing?: string };

const current = (ctx: RoomContext): string => whereIs(ctx, entityOf(ctx)).room;

export const QUERIES = {
  current: { description: "The room that the hero is in.", result: t.string(), run: current },
  where: {
    description: "Where a thing or the hero is, and the mark under it. Null if it is nowhere.",
    params: THING,
    result: t.union([
      t.object({ ...WHEREABOUTS.properties, mark: t.string(), entity: t.integer() }),
      t.null(),
    ]),
    run(ctx: RoomContext, { thing }: Which): unknown {
      const entity = entityOf(ctx, thing);
      if (!isPresent(ctx, entity)) return null;
      const at = whereIs(ctx, entity);
      return { ...at, mark: Ground.of(ctx, at.room).markAt(at), entity };
    },
  },
  things: {
    description: "The things that are in a room now.",
    params: { room: t.optional(t.ref("room", { description: "Defaults to the hero's." })) },
    result: t.list(t.string()),
    run: (ctx: RoomContext, { room }: { room?: string }): string[] =>
      figuresIn(ctx, room ?? current(ctx)).map((entity) => ctx.get(entity, "figure")!)
        .filter(({ hero }) => !hero).map(({ id }) => id).sort(),
  },
  near: {
    description: "Whether the hero is near a thing.",
    params: {
      thing: t.string(),
      within: t.optional(t.integer({ description: "In rows. Defaults to the setting `reach`." })),
    },
    result: t.boolean(),
    run(ctx: RoomContext, { thing, within }: Which & { within?: number }): boolean {
      const [entity, at] = [entityOf(ctx, thing), whereIs(ctx, entityOf(ctx))];
      return isPresent(ctx, entity) && whereIs(ctx, entity).room === at.room &&
        isNear(groundUnder(ctx), at, footingOf(ctx, entity), within ?? ctx.settings.reach);
    },
  },
  exits: {
    description: "The exits of the hero's room, and whether each one's condition holds.",
    result: t.list(t.object({ name: t.string(), to: t.string(), open: t.boolean() })),
    run: (ctx: RoomContext): unknown =>
      Object.entries(groundUnder(ctx).room.exits)
        .map(([name, it]) => ({
          name,
          to: it.to,
          open: holds(ctx, it, current(ctx), "exits", name),
        })),
  },
  walking: {
    description: "Whether a thing or the hero is on its way somewhere.",
    params: THING,
    result: t.boolean(),
    run: (ctx: RoomContext, { thing }: Which): boolean =>
      ctx.get(entityOf(ctx, thing), "errand") !== undefined,
  },
  region: {
    description: "A number for the part of its room that the hero can walk in now, for the solver.",
    result: t.integer(),
    run(ctx: RoomContext): number {
      const entity = entityOf(ctx);
      return terrainFor(ctx, entity).regionAt(whereIs(ctx, entity));
    },
  },
};
