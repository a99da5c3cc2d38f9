/** Before the war: laying the map, and choosing where to start. */
import { secondsIn } from "tickwright";
import { distance } from "../terrain/geometry.ts";
import { scatter } from "../terrain/noise.ts";
import { SHORE, type Spot } from "../terrain/schemas.ts";
import { colorOf } from "./colors.ts";
import { Annexation, freeAround } from "./land.ts";
import { scenarioOf, warfareOf } from "./rules.ts";
import type { RealmContext } from "./schemas.ts";

export function muster(
  ctx: RealmContext,
  { scenario, bots, goal }: { scenario: string; bots?: number; goal?: number },
): void {
  const written = ctx.content("scenario", scenario)!;
  for (const realm of ctx.find("realm")) ctx.remove(realm);
  ctx.grid("owners").clear();
  ctx.call("terrain.lay", { terrain: written.terrain });
  Object.assign(ctx.state, { scenario, goal: goal ?? written.goal });
  ctx.emit("realmMuster", { bots: bots ?? written.bots });
}

function objection(ctx: RealmContext, spot: Spot): string | undefined {
  const { radius } = warfareOf(ctx);
  if (ctx.gridOf("terrain", "heights").get(spot.x, spot.y) < SHORE) {
    return "Choose a place on land.";
  }
  if (ctx.grid("owners").get(spot.x, spot.y) !== 0) return "That land is taken.";
  if (freeAround(ctx, spot, radius).length < 2 * radius * radius) return "There is no room there.";
  return undefined;
}

export function found(ctx: RealmContext, spot: Spot, name: string, actor?: string): number {
  const reason = objection(ctx, spot);
  if (reason) ctx.refuse(reason);
  const [{ radius, troops, gold }, { x, y }] = [warfareOf(ctx), spot];
  const index = actor ? ctx.call("game.actors").indexOf(actor) : ctx.find("realm").length;
  const realm = ctx.spawn({
    realm: { name, actor, color: colorOf(index, actor !== undefined) },
    means: { land: 0, troops, gold, bounds: [x, y, x, y] },
    seat: { x, y, room: radius },
  });
  const claim = new Annexation(ctx, realm);
  for (const tile of freeAround(ctx, spot, radius)) claim.take(tile.x, tile.y, 0);
  claim.close(0, 0);
  ctx.emit("realmFound", { realm });
  return realm;
}

/** Each is the best of a few tries: the one with most land about it, and furthest from any realm. */
export function sites(ctx: RealmContext, count: number): Spot[] {
  const { width, height } = ctx.call("terrain.size");
  const [heights, { radius }] = [ctx.gridOf("terrain", "heights"), warfareOf(ctx)];
  const taken: Spot[] = ctx.find("seat").map((realm) => ctx.get(realm, "seat")!);
  const chosen: Spot[] = [];
  const worth = (spot: Spot): number => {
    const dry = [[1, 0], [0, 1], [-1, 0], [0, -1]].filter(([dx, dy]) =>
      heights.get(spot.x + 4 * radius * dx, spot.y + 4 * radius * dy) >= SHORE
    );
    return (dry.length + 0.1) * taken.reduce((it, to) => Math.min(it, distance(spot, to)), width);
  };
  while (chosen.length < count) {
    const tries: [Spot, number][] = [];
    for (let i = 0; i < 400 && tries.length < 6; i++) {
      const x = Math.floor(scatter(taken.length, i, 1) * width);
      const y = Math.floor(scatter(taken.length, i, 2) * height);
      if (!objection(ctx, { x, y })) tries.push([{ x, y }, worth({ x, y })]);
    }
    if (tries.length === 0) break;
    const [[best]] = tries.sort((a, b) => b[1] - a[1]);
    chosen.push(best);
    taken.push(best);
  }
  return chosen;
}

export function begin(ctx: RealmContext): void {
  if (ctx.state.began !== null) return;
  ctx.state.began = ctx.tick;
  ctx.emit("realmBegin");
}

/** Alone, the game waits for the player. A match waits for all, but only for so long. */
export function beginIfReady(ctx: RealmContext): void {
  if (ctx.state.began !== null) return;
  const members = ctx.call("party.members");
  const hasRealm = (actor: string): boolean => ctx.find("realm", { actor }).length > 0;
  const awaited = members.filter(({ actor, present }) => present && !hasRealm(actor));
  const isLate = members.length > 0 && secondsIn(ctx, ctx.tick) >= scenarioOf(ctx).muster;
  if (isLate || (awaited.length === 0 && ctx.call("game.actors").some(hasRealm))) begin(ctx);
}
