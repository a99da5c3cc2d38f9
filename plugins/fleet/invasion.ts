/** Troops that cross the sea, and attack where they land. */
import { commander, nameOf, tell } from "../realm/rules.ts";
import { distance } from "../terrain/geometry.ts";
import { scatter } from "../terrain/noise.ts";
import { type AnyContext, SHORE, type Spot } from "../terrain/schemas.ts";
import { dock, embark, type FleetContext, isFleetFull } from "./voyage.ts";

export function invade(ctx: FleetContext, spot: Spot, share: number | undefined): number {
  const [realm, vessel] = [commander(ctx), ctx.settings.transport];
  if (ctx.gridOf("terrain", "heights").get(spot.x, spot.y) < SHORE) {
    ctx.refuse("Choose land to sail to.");
  }
  const other = ctx.call("realm.owner", spot);
  if (other === realm) ctx.refuse("That land is yours.");
  if (ctx.call("realm.friendly", { realm, other })) {
    ctx.refuse(`${nameOf(ctx, other)} is your ally.`);
  }
  const { coast: from } = ctx.call("realm.survey", { realm });
  if (from.length === 0) ctx.refuse("You need a border with that land, or a coast to sail from.");
  if (isFleetFull(ctx, realm, vessel)) ctx.refuse("All your boats are at sea.");
  const to = ctx.call("realm.shore", spot) ?? ctx.refuse("Choose a place nearer to its coast.");
  const path = ctx.call("terrain.route", { from, to }) ?? ctx.refuse("No sea leads there.");
  const troops = ctx.call("realm.draft", { realm, share });
  tell(ctx, other, `A boat from ${nameOf(ctx, realm)} is heading for your coast!`);
  ctx.emit("fleetInvade", { realm, ...to, troops });
  return embark(ctx, { vessel, realm, path, troops }, "land");
}

export function land(ctx: AnyContext, { id }: { id: number }): void {
  const voyage = dock(ctx, id);
  if (!voyage) return;
  ctx.call("realm.land", { realm: voyage.realm, troops: voyage.troops, ...voyage.path.at(-1)! });
}

/** Found by sounding the map at places that change every so often. Each has a different owner. */
export function beaches(ctx: AnyContext, realm: number): (Spot & { owner: number })[] {
  const seat = ctx.get(realm, "seat");
  if (!seat) return [];
  const { width, height } = ctx.call("terrain.size");
  const [heights, owners] = [ctx.gridOf("terrain", "heights"), ctx.gridOf("realm", "owners")];
  const found = new Map<number, Spot & { owner: number }>();
  const roll = (i: number): number => scatter(realm, ctx.tick >> 5, i) - 0.5;
  for (let i = 1; i <= 160; i++) {
    const x = seat.x + Math.round(roll(2 * i) * width * i / 80);
    const y = seat.y + Math.round(roll(2 * i + 1) * height * i / 80);
    const owner = owners.get(x, y);
    if (heights.get(x, y) < SHORE || owner === realm || found.has(owner)) continue;
    const isNearSea = [[12, 0], [0, 12], [-12, 0], [0, -12]]
      .some(([dx, dy]) => heights.get(x + dx, y + dy) < SHORE);
    if (isNearSea && !ctx.call("realm.friendly", { realm, other: owner })) {
      found.set(owner, { x, y, owner });
    }
  }
  return [...found.values()].sort((a, b) => distance(a, seat) - distance(b, seat)).slice(0, 6);
}
