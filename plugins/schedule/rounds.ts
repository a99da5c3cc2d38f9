/** Characters walk where someone can see them. Elsewhere they are simply put where they belong. */
import type { Context } from "tickwright";
import { distance, type Spot } from "../map/geometry.ts";
import { currentStop, type Stop } from "./stops.ts";

/** Those who are in a loaded area, or have a stop in one. No one else costs anything. */
export type ScheduleState = { watched: number[] };
export type ScheduleContext = Context<ScheduleState>;

const spotOf = ({ map, x, y }: Spot): Spot => ({ map, x, y });
const isSame = (a: Spot | undefined, b: Spot): boolean => a?.map === b.map && distance(a, b) === 0;

/** The fewest transports from a spot to a map, the nearest first. Conditions bind only players. */
function doorsBetween(ctx: ScheduleContext, from: Spot, to: string): number[] {
  if (!ctx.call("game.uses", { plugin: "transport" })) return [];
  const routes = new Map<string, [at: Spot, doors: number[]]>([[from.map, [from, []]]]);
  for (const [map, [at, doors]] of routes) {
    if (map === to) return doors;
    const far = (id: number): number => distance(at, ctx.get(id, "position")!);
    const own = ctx.find("transport").filter((id) => ctx.get(id, "position")?.map === map);
    for (const door of own.sort((a, b) => far(a) - far(b))) {
      const next = ctx.get(door, "transport")!.to;
      if (next && !routes.has(next.map)) routes.set(next.map, [next, [...doors, door]]);
    }
  }
  return [];
}

function settle(ctx: ScheduleContext, entity: number, stop: Stop): void {
  if (stop.facing) ctx.call("map.face", { entity, direction: stop.facing });
  ctx.set(entity, "appointment", { stop: spotOf(stop), done: true });
  ctx.emit("scheduleArrive", { entity, ...spotOf(stop) });
}

function put(ctx: ScheduleContext, entity: number, stop: Stop): void {
  ctx.call("map.place", { entity, ...spotOf(stop) });
  settle(ctx, entity, stop);
}

/** Starts a character on the next leg to its stop, unless it is there or has other business. */
export function send(ctx: ScheduleContext, entity: number): void {
  let at: Spot | undefined = ctx.get(entity, "position");
  const stop = at && ctx.get(entity, "schedule") && currentStop(ctx, entity);
  if (!at || !stop) return;
  const appointment = ctx.get(entity, "appointment");
  const isOnIt = isSame(appointment?.stop, stop);
  if (isOnIt && appointment!.done && at.map === stop.map) return;
  if (!ctx.get(entity, "body")) return put(ctx, entity, stop);
  if (!ctx.call("area.loaded", { map: at.map })) {
    const entrance = doorsBetween(ctx, at, stop.map).map((door) => ctx.get(door, "transport")!.to!)
      .find(({ map }) => ctx.call("area.loaded", { map }));
    if (!entrance) return put(ctx, entity, stop);
    at = spotOf(entrance);
    ctx.call("map.place", { entity, ...at });
  }
  if (ctx.call("motion.where", { entity }).busy) return;
  if (ctx.call("game.uses", { plugin: "popup" }) && ctx.call("popup.inUse", { entity })) return;
  const [door] = at.map === stop.map ? [] : doorsBetween(ctx, at, stop.map);
  if (at.map !== stop.map && door === undefined) return put(ctx, entity, stop);
  const { x, y } = door === undefined ? stop : ctx.get(door, "position")!;
  ctx.set(entity, "appointment", { stop: spotOf(stop), door, done: false });
  ctx.call("motion.head", { entity, x, y });
}

/** A walk has ended. It may have been another's, and then the next look sends it on again. */
export function endLeg(ctx: ScheduleContext, entity: number, arrived: boolean): void {
  const appointment = ctx.get(entity, "appointment");
  const at = ctx.get(entity, "position");
  const stop = at && appointment?.done === false && ctx.get(entity, "schedule") &&
    currentStop(ctx, entity);
  if (!stop || !isSame(appointment.stop, stop)) return;
  const transport = appointment.door === undefined
    ? undefined
    : ctx.get(appointment.door, "transport");
  const goal = transport ? ctx.get(appointment.door!, "position") : stop;
  // What is solid, such as a ferry, is reached from beside it.
  const slack = arrived || (goal && ctx.call("map.at", spotOf(goal)).blocked) ? 2 : 0;
  const size = ctx.get(appointment.door ?? 0, "footprint");
  const reach = slack + (size ? Math.max(size.width, size.height) - 1 : 0);
  if (goal?.map !== at.map || distance(at, goal) > reach) return;
  if (!transport?.to) return settle(ctx, entity, stop);
  ctx.call("map.place", { entity, ...spotOf(transport.to) });
  send(ctx, entity);
}

function concerns(ctx: ScheduleContext, entity: number, maps: readonly string[]): boolean {
  const places = [ctx.get(entity, "position"), ...ctx.get(entity, "schedule")!.stops];
  return places.some((spot) => spot && maps.includes(spot.map));
}

export function watch(ctx: ScheduleContext): void {
  const loaded = ctx.call("area.list");
  ctx.state.watched = ctx.find("schedule").filter((entity) => concerns(ctx, entity, loaded));
}

/** Looks at no one else, since a world starts by spawning everyone. Its id is the highest yet. */
export function watchNewcomer(ctx: ScheduleContext, entity: number): void {
  if (!ctx.get(entity, "schedule") || !concerns(ctx, entity, ctx.call("area.list"))) return;
  const { watched } = ctx.state;
  if ((watched.at(-1) ?? 0) < entity) watched.push(entity);
  else watch(ctx);
}

/** As an area loads: whoever no one has in sight is where their schedule says. */
export function catchUp(ctx: ScheduleContext, map: string): void {
  const inSight = ctx.call("area.list").filter((other) => other !== map);
  for (const entity of ctx.find("schedule")) {
    const at = ctx.get(entity, "position");
    if (!at || inSight.includes(at.map) || !concerns(ctx, entity, [map])) continue;
    const stop = currentStop(ctx, entity);
    if (stop && !inSight.includes(stop.map)) put(ctx, entity, stop);
  }
  watch(ctx);
}
