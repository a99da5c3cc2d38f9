import type { ResultOf } from "tickwright";
import { priceOf } from "../structure/building.ts";
import { type Mind, order } from "./schemas.ts";

/** Saves for the next thing on its list. One that it has no place for is passed over. */
export function build(mind: Mind): void {
  const { ctx, realm, temper: { builds } } = mind;
  if (builds.length === 0) return;
  const rival = ctx.get(realm, "rival")!;
  const structure = builds[rival.built % builds.length];
  if (ctx.get(realm, "means")!.gold < priceOf(ctx, realm, structure)) return;
  const site = ctx.call("structure.site", { realm, structure });
  if (site) order(mind, "structure.build", { structure, ...site });
  ctx.set(realm, "rival", { ...rival, built: rival.built + 1 });
}

/** Fires at the seat of its strongest neighbour, if that is a threat and wide enough to hit. */
export function fire(mind: Mind, { neighbours }: ResultOf<"realm.survey">): void {
  const { ctx, realm, temper } = mind;
  const { gold, troops } = ctx.get(realm, "means")!;
  const affordable = temper.fires.filter((it) => ctx.content("missile", it)!.cost <= gold);
  if (affordable.length === 0) return;
  const troopsOf = (owner: number): number => ctx.get(owner, "means")?.troops ?? 0;
  const [foe] = neighbours.map(({ owner }) => owner)
    .filter((other) =>
      troopsOf(other) > troops / 2 && !ctx.call("realm.friendly", { realm, other })
    )
    .sort((a, b) => troopsOf(b) - troopsOf(a));
  if (!foe) return;
  const { x, y, room } = ctx.get(foe, "seat")!;
  const missile = affordable.find((it) => ctx.content("missile", it)!.radius <= 1.5 * room);
  if (missile) order(mind, "missile.launch", { missile, x, y });
}
