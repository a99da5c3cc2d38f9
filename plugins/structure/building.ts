/** A building: paid for, raised over some seconds, and held by whoever holds its tile. */
import { type ComponentOf, type ContentOf, type Context, ticksIn } from "tickwright";
import { commander, tell } from "../realm/rules.ts";
import { distance } from "../terrain/geometry.ts";
import { scatter } from "../terrain/noise.ts";
import type { AnyContext, Spot } from "../terrain/schemas.ts";

export type StructureContext = Context<unknown, { readonly spacing: number }>;
export type Building = ComponentOf<"building"> & { id: number; kind: ContentOf<"structure"> };

/** How far a click may be from the shore that it means. */
const SNAP = 20;

/** Those whose kind content still has. */
export function buildings(ctx: AnyContext, where?: Partial<ComponentOf<"building">>): Building[] {
  const [kinds, all] = [ctx.content("structure"), [] as Building[]];
  for (const id of ctx.find("building", where)) {
    const { structure, realm, x, y, ready } = ctx.get(id, "building")!;
    if (kinds[structure]) all.push({ id, structure, realm, x, y, ready, kind: kinds[structure] });
  }
  return all;
}

export function priceOf(ctx: AnyContext, realm: number, structure: string): number {
  const { cost, dearer } = ctx.content("structure", structure)!;
  return cost + dearer * ctx.find("building", { realm, structure }).length;
}

function isCrowded(ctx: StructureContext, realm: number, spot: Spot): boolean {
  return buildings(ctx, { realm }).some((it) => distance(it, spot) < ctx.settings.spacing);
}

export function build(ctx: StructureContext, structure: string, asked: Spot): number {
  const [realm, { shore, seconds }] = [commander(ctx), ctx.content("structure", structure)!];
  if (ctx.call("realm.owner", asked) !== realm) ctx.refuse("Build on your own land.");
  const spot = !shore ? asked : ctx.call("realm.shore", { ...asked, within: SNAP }) ??
    ctx.refuse("That must stand on your coast.");
  if (isCrowded(ctx, realm, spot)) ctx.refuse("That is too close to another building.");
  ctx.call("realm.give", { realm, gold: -ctx.call("structure.price", { structure }) });
  const id = ctx.spawn({ building: { structure, realm, ...spot, ready: false } });
  ctx.after(ticksIn(ctx, seconds), "finish", id);
  return id;
}

export function finish(ctx: AnyContext, id: number): void {
  const building = ctx.get(id, "building");
  if (!building) return;
  ctx.set(id, "building", { ...building, ready: true });
  ctx.emit("structureFinish", { building: id });
}

export function changeHands(ctx: AnyContext): void {
  const owners = ctx.gridOf("realm", "owners");
  for (const id of ctx.find("building")) {
    const building = ctx.get(id, "building")!;
    const realm = owners.get(building.x, building.y);
    if (realm === building.realm) continue;
    const kind = ctx.content("structure", building.structure);
    if (realm === 0 || !kind || kind.fragile) ctx.remove(id);
    else {
      ctx.set(id, "building", { ...building, realm });
      tell(ctx, realm, `Captured: ${kind.name}`);
    }
  }
}

/** On the coast, toward the strongest neighbour, or inland, as its kind needs. */
export function siteFor(ctx: StructureContext, realm: number, structure: string): Spot | null {
  const seat = ctx.get(realm, "seat");
  if (!seat) return null;
  const { shore, defence } = ctx.content("structure", structure)!;
  const owners = ctx.gridOf("realm", "owners");
  const held = buildings(ctx, { realm });
  const roll = (i: number): number => scatter(realm, held.length, i);
  const reach = 2 * (seat.room + ctx.settings.spacing);
  const troopsOf = (owner: number): number => ctx.get(owner, "means")?.troops ?? 0;
  const { coast, neighbours } = shore || defence
    ? ctx.call("realm.survey", { realm })
    : { coast: [], neighbours: [] };
  const tries = shore
    ? coast.map((_, i) => coast[Math.floor(roll(i) * coast.length)]).slice(0, 12)
    : defence
    ? neighbours.filter(({ owner }) => owner !== 0)
      .sort((a, b) => troopsOf(b.owner) - troopsOf(a.owner))
      .map((border) => toward(border, seat, defence.radius / 3))
      .filter((spot) => !held.some((it) => it.kind.defence && distance(it, spot) < defence.radius))
    : Array.from({ length: 16 }, (_, i) => ({
      x: seat.x + Math.round((roll(2 * i) - 0.5) * reach),
      y: seat.y + Math.round((roll(2 * i + 1) - 0.5) * reach),
    }));
  return tries.find((it) => owners.get(it.x, it.y) === realm && !isCrowded(ctx, realm, it)) ?? null;
}

function toward(from: Spot, to: Spot, tiles: number): Spot {
  const share = Math.min(1, tiles / (distance(from, to) || 1));
  const part = (a: number, b: number): number => Math.round(a + (b - a) * share);
  return { x: part(from.x, to.x), y: part(from.y, to.y) };
}
