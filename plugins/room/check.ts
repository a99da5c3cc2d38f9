/** What is wrong with rooms, found at load and after each edit. Every gate counts as open. */
import type { Flaw, ResultOf } from "tickwright";
import { arrivalOf, OPPOSITE, placeFlaw, pointOf, spawnOf } from "./arrivals.ts";
import { edgeOf, Ground } from "./ground.ts";
import { Terrain } from "./paths.ts";
import { EDGES, type Place, type Point, type Room, type RoomContext } from "./schema.ts";

type Flaws = ResultOf<"game.flaws">;

const MOST = { exits: 32, zones: 64, things: 256 } as const;

export function checkRoom(ctx: Pick<RoomContext, "content">, room: Room, id: string): Flaw[] {
  const flaws: Flaw[] = [];
  if (room.picture === undefined && !Object.hasOwn(ctx.content("picture"), id)) {
    flaws.push({
      path: [],
      message: `expected a picture "${id}", or a \`picture\` that names one`,
    });
  }
  for (const [field, most] of Object.entries(MOST)) {
    const { length } = Object.keys(room[field as keyof typeof MOST]);
    if (length > most) {
      flaws.push({ path: [field], message: `expected at most ${most}, found ${length}` });
    }
  }
  for (const [name, exit] of Object.entries(room.exits)) {
    if ([edgeOf(name, exit), exit.area, exit.mark].filter(Boolean).length === 1) continue;
    const message = `expected one of edge, area and mark, or the name ${EDGES.join(", ")}`;
    flaws.push({ path: ["exits", name], message });
  }
  return flaws;
}

function footingFlaw(ground: Ground, place: Place): string | undefined {
  const flaw = placeFlaw(ground, place);
  const at = flaw === undefined ? pointOf(ground, place) : undefined;
  if (!at || ground.bears(at)) return flaw;
  const where = !ground.has(at)
    ? `outside the ${ground.width} by ${ground.height} picture`
    : at.y < ground.room.horizon
    ? "above the horizon"
    : `in ${ground.markAt(at) === "wall" ? "a wall" : "water"}`;
  return `${at.x}, ${at.y} is ${where}. Move it, or paint floor there.`;
}

export function checkRooms(ctx: RoomContext): Flaws {
  const flaws: Flaws[number][] = [];
  const owners = new Map(ctx.call("game.actors").map((actor) => [actor, "an actor"]));
  const rooms = Object.entries(ctx.content("room"));
  const { room: first, ...start } = ctx.settings.start;
  const message = footingFlaw(Ground.of(ctx, first), start);
  if (message) flaws.push({ kind: "plugin", id: "room", path: ["start"], message });
  for (const [id, room] of rooms) {
    const ground = Ground.of(ctx, id);
    const report = (message: string | false | undefined, ...path: Flaw["path"]): unknown =>
      message && flaws.push({ kind: "room", id, path, message });
    for (const spawn in room.spawns) report(footingFlaw(ground, { spawn }), "spawns", spawn);
    for (const [name, { x, y, wander, patrol = [] }] of Object.entries(room.things)) {
      const owner = owners.get(name);
      report(owner && `"${name}" is the id of ${owner} already`, "things", name);
      owners.set(name, `a thing in the room "${id}"`);
      const walks = wander !== undefined || patrol.length > 0;
      report((walks ? footingFlaw : placeFlaw)(ground, { x, y }), "things", name);
      patrol.forEach(({ room = id, x, y }, i) =>
        report(footingFlaw(Ground.of(ctx, room), { x, y }), "things", name, "patrol", i)
      );
    }
    for (const { kind, name, covers } of ground.areas) {
      if (kind === "door" || !Object.hasOwn(room.zones, name) || ground.nearest(ORIGIN, covers)) {
        continue;
      }
      report(`no floor is in it. Give it an area, or a stroke with mark: ${name}`, "zones", name);
    }
    for (const name in room.exits) report(exitFlaw(ctx, id, name), "exits", name);
  }
  return flaws.length > 0 ? flaws : unreachableExits(ctx);
}

const ORIGIN = { x: 0, y: 0 };

function exitFlaw(ctx: RoomContext, id: string, name: string): string | undefined {
  const here = Ground.of(ctx, id);
  const exit = here.room.exits[name];
  const [there, edge, spawn] = [
    Ground.of(ctx, exit.to),
    edgeOf(name, exit),
    spawnOf(ctx, id, name),
  ];
  if (here.sill(name).length === 0) {
    if (edge) return `the ${edge} edge has no floor to leave by`;
    return exit.area ? "the door is in a wall" : `no floor has the mark "${exit.mark}"`;
  }
  const flaw = placeFlaw(there, { spawn });
  if (flaw) return `the room "${exit.to}": ${flaw}`;
  const far = edge && spawn === undefined ? OPPOSITE[edge] : undefined;
  if (far ? there.along(far).length > 0 : there.bears(pointOf(there, {}))) return undefined;
  return `the room "${exit.to}" has no floor${far ? ` on its ${far} edge. Name a spawn` : ""}`;
}

/**
 * Follows every way from the start, and from the spawns that no exit leads to, which rules must be
 * for. An exit that is not met, in a room that is, can never be taken.
 */
function unreachableExits(ctx: RoomContext): Flaws {
  const rooms = Object.entries(ctx.content("room"));
  const exits = rooms.flatMap(([room, it]) =>
    Object.keys(it.exits).map((name) => ({ room, name }))
  );
  const arrivals = new Set(
    exits.map(({ room, name }) =>
      `${ctx.content("room", room)!.exits[name].to} ${spawnOf(ctx, room, name)}`
    ),
  );
  const { room: first, ...start } = ctx.settings.start;
  const entries: (Point & { room: string })[] = [
    { room: first, ...pointOf(Ground.of(ctx, first), start) },
    ...rooms.flatMap(([room, { spawns }]) =>
      Object.keys(spawns).filter((name) => !arrivals.has(`${room} ${name}`))
        .map((name) => ({ room, ...spawns[name] }))
    ),
  ];
  const [seen, met] = [new Set<string>(), new Set<object>()];
  for (const { room, ...entry } of entries) {
    const ground = Ground.of(ctx, room);
    const terrain = new Terrain(ground, [], []);
    const region = terrain.regionAt(entry);
    if (seen.has(`${room} ${region}`)) continue;
    seen.add(room).add(`${room} ${region}`);
    for (const exit of exits.filter((it) => it.room === room)) {
      const sill = ground.sill(exit.name).filter((point) => terrain.regionAt(point) === region);
      if (sill.length > 0) met.add(exit);
      // Each part of an edge may lead somewhere else.
      for (const at of edgeOf(exit.name, ground.room.exits[exit.name]) ? sill : sill.slice(0, 1)) {
        entries.push(arrivalOf(ctx, { room, ...at, facing: "down" }, exit.name));
      }
    }
  }
  return exits.filter((exit) => seen.has(exit.room) && !met.has(exit)).map(({ room, name }) => ({
    kind: "room",
    id: room,
    path: ["exits", name],
    message: "walls cut it off from every way in. Open a path to it or, if a rule takes the " +
      "hero there, add a spawn for that.",
  }));
}
