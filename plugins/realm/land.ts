/** Who holds each tile. Every change of hands goes through here, so the counts stay true. */
import { BLOCK, type Grid, unrun } from "tickwright";
import { eachWithin } from "../terrain/geometry.ts";
import { SHORE, type Spot } from "../terrain/schemas.ts";
import { nameOf, tell } from "./rules.ts";
import type { Means, RealmContext } from "./schemas.ts";

export function change(ctx: RealmContext, realm: number, by: Partial<Means>): void {
  const means = ctx.get(realm, "means");
  if (!means) return;
  ctx.set(realm, "means", {
    bounds: by.bounds ?? means.bounds,
    gold: Math.max(0, means.gold + (by.gold ?? 0)),
    land: means.land + (by.land ?? 0),
    troops: Math.max(0, means.troops + (by.troops ?? 0)),
  });
}

/** Tiles that pass to one realm, or to nobody. */
export class Annexation {
  readonly #owners: Grid;
  readonly #bounds: number[];
  readonly #lost = new Map<number, number>();
  #gained = 0;

  constructor(private ctx: RealmContext, private realm: number) {
    this.#owners = ctx.grid("owners");
    this.#bounds = [...ctx.get(realm, "means")?.bounds ?? [0, 0, 0, 0]];
  }

  take(x: number, y: number, from: number): void {
    const bounds = this.#bounds;
    this.#owners.set(x, y, this.realm);
    this.#gained += 1;
    if (from !== 0) this.#lost.set(from, (this.#lost.get(from) ?? 0) + 1);
    if (x < bounds[0]) bounds[0] = x;
    if (y < bounds[1]) bounds[1] = y;
    if (x > bounds[2]) bounds[2] = x;
    if (y > bounds[3]) bounds[3] = y;
  }

  /** The losers lose `bleed` times the troops that those tiles had. Under `least`, they fall. */
  close(bleed: number, least: number, victor: number = this.realm): void {
    const { ctx, realm } = this;
    for (const [loser, tiles] of [...this.#lost]) {
      const { land, troops } = ctx.get(loser, "means")!;
      if (land - tiles >= Math.max(least, 1)) {
        change(ctx, loser, { land: -tiles, troops: -bleed * troops * tiles / land });
        continue;
      }
      if (land > tiles) this.#takeAll(loser);
      fall(ctx, loser, victor);
    }
    if (this.#gained > 0) change(ctx, realm, { land: this.#gained, bounds: this.#bounds });
  }

  #takeAll(loser: number): void {
    const [left, top, right, bottom] = this.ctx.get(loser, "means")!.bounds;
    for (let y = top - top % BLOCK; y <= bottom; y += BLOCK) {
      for (let x = left - left % BLOCK; x <= right; x += BLOCK) {
        const runs = this.#owners.block(x, y);
        if (!holds(runs, loser)) continue;
        unrun(runs).forEach((owner, i) => {
          if (owner === loser) this.take(x + i % BLOCK, y + Math.floor(i / BLOCK), loser);
        });
      }
    }
  }
}

export function holds(runs: readonly number[], owner: number): boolean {
  for (let i = 0; i < runs.length; i += 2) if (runs[i] === owner) return true;
  return false;
}

function fall(ctx: RealmContext, realm: number, by: number): void {
  const { name, actor } = ctx.get(realm, "realm")!;
  if (by !== realm) {
    change(ctx, by, { gold: ctx.get(realm, "means")!.gold });
    tell(ctx, by, `You have conquered ${name}, and its gold is yours.`);
  }
  tell(ctx, realm, "Your realm has fallen.");
  if (actor) ctx.state.fallen[actor] = ctx.get(by, "realm") ? nameOf(ctx, by) : name;
  ctx.remove(realm);
  ctx.emit("realmFall", { realm, name, by });
}

/** The empty land around a tile. */
export function freeAround(ctx: RealmContext, spot: Spot, radius: number): Spot[] {
  const [owners, heights] = [ctx.grid("owners"), ctx.gridOf("terrain", "heights")];
  const free: Spot[] = [];
  eachWithin(spot, radius, (x, y) => {
    if (heights.get(x, y) >= SHORE && owners.get(x, y) === 0) free.push({ x, y });
  });
  return free;
}

/** Leaves the land around a tile empty. */
export function raze(
  ctx: RealmContext,
  spot: Spot,
  radius: number,
  toll: number,
  by: number,
): void {
  const [owners, waste] = [ctx.grid("owners"), new Annexation(ctx, 0)];
  eachWithin(spot, radius, (x, y) => {
    const owner = owners.get(x, y);
    if (owner !== 0) waste.take(x, y, owner);
  });
  waste.close(toll, 1, by);
}
