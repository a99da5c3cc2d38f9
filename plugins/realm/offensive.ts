/** An attack: troops that take a target's land tile by tile until they are spent. */
import { figure, type ResultOf, secondsIn } from "tickwright";
import { groundsOf } from "../terrain/grounds.ts";
import { scatter } from "../terrain/noise.ts";
import { SHORE, type Spot } from "../terrain/schemas.ts";
import { frontBetween, pack, tileAt, WIDTH } from "./front.ts";
import { Annexation, change } from "./land.ts";
import { nameOf, scenarioOf, tell, warfareOf } from "./rules.ts";
import type { RealmContext, Warfare } from "./schemas.ts";

/** That a tile falls when tried, by how many of its sides are lost. Hollows fill, so fronts round. */
const CHANCE = [0, 0.3, 0.6, 4, 40];
/** How much the odds may slow or hurry a front. */
const VIGOUR = { least: 0.35, most: 1.6 };
const SIDES = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** Troops that meet an attack coming the other way fight it first. The rest join or start one. */
export function launch(
  ctx: RealmContext,
  order: { realm: number; target: number; troops: number },
  front: (before: string) => string,
): void {
  const { realm, target } = order;
  let { troops } = order;
  ctx.emit("realmAttack", order);
  const [against] = ctx.find("offensive", { realm: target, target: realm });
  if (against) {
    const theirs = ctx.get(against, "offensive")!;
    const met = Math.min(troops, theirs.troops);
    ctx.set(against, "offensive", { ...theirs, troops: theirs.troops - met });
    if ((troops -= met) === 0) return;
  }
  const [known] = ctx.find("offensive", { realm, target });
  const before = known ? ctx.get(known, "offensive")! : { troops: 0, front: "" };
  const offensive = { front: front(before.front), realm, target, troops: troops + before.troops };
  if (known) return ctx.set(known, "offensive", offensive);
  ctx.spawn({ offensive });
  tell(ctx, target, `${nameOf(ctx, realm)} attacks you with ${figure(Math.round(troops))} troops!`);
}

/** Troops come ashore on one tile. On their own land or a friend's, they go home. */
export function land(ctx: RealmContext, realm: number, { x, y }: Spot, troops: number): void {
  const target = ctx.grid("owners").get(x, y);
  const isLand = ctx.gridOf("terrain", "heights").get(x, y) >= SHORE;
  if (!isLand || ctx.call("realm.friendly", { realm, other: target })) {
    return change(ctx, realm, { troops });
  }
  const beach = new Annexation(ctx, realm);
  beach.take(x, y, target);
  const around = SIDES.filter(([dx, dy]) => x + dx >= 0 && y + dy >= 0)
    .map(([dx, dy]) => y + dy << 12 | x + dx);
  launch(ctx, { realm, target, troops }, (before) => pack(around) + before);
  beach.close(0, 1);
}

export function disband(ctx: RealmContext, id: number, loss = 0): void {
  const { realm, troops } = ctx.get(id, "offensive")!;
  change(ctx, realm, { troops: troops * (1 - loss) });
  ctx.remove(id);
}

export function advanceAll(ctx: RealmContext): void {
  const all = ctx.find("offensive");
  if (all.length === 0) return;
  const warfare = warfareOf(ctx);
  const toil = groundsOf(ctx).map((ground) => ground?.toil ?? 1);
  const rate = warfare.speed * scenarioOf(ctx).pace * secondsIn(ctx, 1);
  for (const id of all) {
    const { realm, target, troops } = ctx.get(id, "offensive")!;
    const isOver = troops < 1 || !ctx.get(realm, "means") || (target !== 0 &&
      (!ctx.get(target, "means") || ctx.call("realm.friendly", { realm, other: target })));
    if (isOver) disband(ctx, id);
    else advance(ctx, id, warfare, toil, rate);
  }
}

function advance(
  ctx: RealmContext,
  id: number,
  warfare: Warfare,
  toil: number[],
  rate: number,
): void {
  const offensive = ctx.get(id, "offensive")!;
  const { realm, target } = offensive;
  let { troops } = offensive;
  // Land won in other ways may have opened a new border.
  const front = offensive.front || frontBetween(ctx, realm, target);
  if (front === "") return disband(ctx, id);
  const enemy = ctx.get(target, "means");
  const { factor, strongholds } = enemy
    ? ctx.call("realm.defence", { realm: target })
    : { factor: 1, strongholds: [] };
  const price = enemy
    ? warfare.cost + warfare.attrition * enemy.troops / enemy.land
    : warfare.wildCost;
  const odds = enemy ? Math.sqrt(troops / (enemy.troops + 1)) : 1;
  const vigour = Math.min(Math.max(odds, VIGOUR.least), VIGOUR.most);
  const { tick } = ctx;
  const length = front.length / WIDTH;
  const tries = Math.min(length, Math.floor(length * rate * vigour + scatter(id, tick, 0)));

  const [owners, heights] = [ctx.grid("owners"), ctx.gridOf("terrain", "heights")];
  const sidesLost = (x: number, y: number): number =>
    Number(owners.get(x + 1, y) === realm) + Number(owners.get(x - 1, y) === realm) +
    Number(owners.get(x, y + 1) === realm) + Number(owners.get(x, y - 1) === realm);
  const gains = new Annexation(ctx, realm);
  const next: number[] = [];
  let isSpent = false;
  for (let i = 0; i < tries; i++) {
    const tile = tileAt(front, i), x = tile & 4095, y = tile >> 12;
    if (owners.get(x, y) !== target) continue;
    const level = heights.get(x, y), sides = sidesLost(x, y);
    if (level < SHORE || sides === 0) continue;
    const hardness = toil[level] * factor * shelter(strongholds, x, y);
    if (scatter(x, y, tick) * hardness >= CHANCE[sides]) {
      next.push(tile);
      continue;
    }
    if ((isSpent = troops < price * hardness)) break;
    troops -= price * hardness;
    gains.take(x, y, target);
    for (let side = 0; side < 4; side++) {
      const u = x + SIDES[side][0], v = y + SIDES[side][1];
      if (owners.get(u, v) !== target || (target === 0 && heights.get(u, v) < SHORE)) continue;
      // One with two sides lost is in the queue already.
      if (sidesLost(u, v) !== 2) next.push(v << 12 | u);
    }
  }
  ctx.set(id, "offensive", {
    front: front.slice(tries * WIDTH) + pack(next),
    realm,
    target,
    troops,
  });
  gains.close(warfare.bleed, warfare.least);
  if (isSpent) disband(ctx, id);
}

function shelter(all: ResultOf<"realm.defence">["strongholds"], x: number, y: number): number {
  let most = 1;
  for (let i = 0; i < all.length; i++) {
    const { radius, factor } = all[i], dx = all[i].x - x, dy = all[i].y - y;
    if (factor > most && dx * dx + dy * dy <= radius * radius) most = factor;
  }
  return most;
}
