/** Walking by the arrow keys or a stick. */
import { refusalOf, t } from "tickwright";
import { OUTWARD } from "./arrivals.ts";
import { entered, facingOf, takeExit, touch } from "./crossing.ts";
import { entityOf, halt, terrainFor, whereIs } from "./figures.ts";
import { edgeOf } from "./ground.ts";
import type { Point, RoomContext } from "./schema.ts";

const SIGN = t.integer({ minimum: -1, maximum: 1 });

export const HEADING = t.object({
  x: SIGN,
  y: SIGN,
  told: t.optional(t.boolean({ description: "Why the way is shut has been said." })),
}, { description: "The way that a hero is being steered." });

/** A stick that leans less than this along an axis does not count there. */
const DEAD_ZONE = 0.35;

export function steer(ctx: RoomContext, lean: Point): void {
  const entity = entityOf(ctx);
  const [x, y] = [lean.x, lean.y].map((it) => Math.abs(it) < DEAD_ZONE ? 0 : Math.sign(it));
  const before = ctx.get(entity, "heading");
  if (x === 0 && y === 0 || ctx.call("game.outcome") !== null) {
    if (before) ctx.remove(entity, "heading");
  } else if (before?.x !== x || before.y !== y) {
    halt(ctx, entity);
    ctx.set(entity, "heading", { x, y });
    const at = whereIs(ctx, entity);
    const facing = facingOf({ x: 0, y: 0 }, { x, y }, at.facing);
    ctx.set(entity, "whereabouts", { ...at, facing });
  }
}

/** One tick of the actor's hero's heading. */
export function stride(ctx: RoomContext, entity: number): void {
  const refusal = refusalOf(() => {
    for (let i = 0; i < ctx.settings.speed; i++) if (!step(ctx, entity)) return;
  });
  const heading = refusal && ctx.get(entity, "heading");
  if (!heading || heading.told) return;
  ctx.set(entity, "heading", { ...heading, told: true });
  ctx.call("message.show", { text: refusal.reason });
}

/** Goes one pixel, sliding along a wall if need be. Tells whether another may follow. */
function step(ctx: RoomContext, entity: number): boolean {
  const heading = ctx.get(entity, "heading");
  if (!heading) return false;
  const [at, terrain, { x, y }] = [whereIs(ctx, entity), terrainFor(ctx, entity), heading];
  const { ground, ground: { room }, shut } = terrain;
  const by = (dx: number, dy: number): Point => ({ x: at.x + dx, y: at.y + dy });
  const ways = [by(x, 0), by(0, y)].map((to) => facingOf(at, to, at.facing))
    .filter((_, axis) => (axis === 0 ? x : y) !== 0);
  const ahead = [by(x, y), by(x, 0), by(0, y)].filter((point) => ground.bears(point));
  const exit = Object.keys(room.exits).find((name) => {
    const edge = edgeOf(name, room.exits[name]);
    if (edge) return ground.isOn(edge, at) && ways.includes(OUTWARD[edge]);
    const covers = ground.threshold(name);
    return !covers(at) && [by(x, 0), by(0, y)].some((it) =>
      ground.bears(it) && covers(it) &&
      !shut.some((area) => area.kind === "zone" && area.covers(it))
    );
  });
  if (exit !== undefined) {
    takeExit(ctx, entity, exit);
    return false;
  }
  const gate = shut.find(({ kind, covers }) => kind === "zone" && ahead.some(covers));
  // Each is a pixel to go to, and the one beside it by which it is reached: no corner is cut.
  const tries = x !== 0 && y !== 0
    ? [[by(x, y), by(x, 0)], [by(x, y), by(0, y)], [by(x, 0)], [by(0, y)]]
    : [[by(x, y)], ...gate ? [] : [1, -1].map((s) => [by(x + s * y, y + s * x), by(s * y, s * x)])];
  const to = tries.find((points) => points.every((point) => terrain.isOpen(point)))?.[0];
  if (!to) {
    const why = gate && room.zones[gate.name].otherwise;
    return why ? ctx.refuse(why) : false;
  }
  ctx.set(entity, "whereabouts", { ...at, ...to });
  return entered(ground, at, to).every(({ name }) => touch(ctx, entity, name));
}
