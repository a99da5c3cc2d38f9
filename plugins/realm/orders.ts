/** What a player may order, and the orders that `world.actions` offers. */
import type { Action } from "tickwright";
import type { Spot } from "../terrain/schemas.ts";
import { frontBetween } from "./front.ts";
import { change } from "./land.ts";
import { beginIfReady, found } from "./muster.ts";
import { disband, launch } from "./offensive.ts";
import { commander, nameOf, warfareOf } from "./rules.ts";
import type { RealmContext } from "./schemas.ts";

const MOST_TARGETS = 10;

export function settle(ctx: RealmContext, spot: Spot): number {
  const { actor } = ctx;
  if (ctx.call("realm.mine") !== 0) ctx.refuse("You have a realm already.");
  if (Object.hasOwn(ctx.state.fallen, actor)) ctx.refuse("Your realm has fallen.");
  const name = ctx.call("party.members").find((it) => it.actor === actor)?.name;
  const realm = found(ctx, spot, name ?? ctx.settings.name, actor);
  beginIfReady(ctx);
  return realm;
}

/** Takes a share of a realm's troops from home. */
export function draft(ctx: RealmContext, realm: number, share: number | undefined): number {
  const { troops: all } = ctx.get(realm, "means") ?? ctx.refuse("There is no such realm.");
  const troops = Math.floor(all * (share ?? ctx.get(realm, "realm")!.share) / 100);
  if (troops < 1) ctx.refuse("You have no troops to send.");
  change(ctx, realm, { troops: -troops });
  return troops;
}

export function attack(
  ctx: RealmContext,
  { target, share, aim }: { target: number; share?: number; aim?: Spot },
): void {
  const realm = commander(ctx);
  if (target === realm) ctx.refuse("That land is yours.");
  if (target !== 0 && !ctx.get(target, "realm")) ctx.refuse("There is no such realm.");
  if (ctx.call("realm.friendly", { realm, other: target })) {
    ctx.refuse(`${nameOf(ctx, target)} is your ally.`);
  }
  const front = frontBetween(ctx, realm, target, aim) ||
    ctx.refuse(`You have no border with ${nameOf(ctx, target)}.`);
  launch(ctx, { realm, target, troops: draft(ctx, realm, share) }, () => front);
}

export function retreat(ctx: RealmContext, target: number): void {
  const [id] = ctx.find("offensive", { realm: commander(ctx), target });
  if (!id) ctx.refuse(`You are not attacking ${nameOf(ctx, target)}.`);
  disband(ctx, id, target === 0 ? 0 : warfareOf(ctx).retreat);
}

export function offered(ctx: RealmContext): Action[] {
  const realm = ctx.call("realm.mine");
  if (realm === 0) {
    return ctx.call("realm.sites", { count: 8 }).map(({ x, y }) => (
      { method: "realm.settle", params: { x, y }, label: `Settle at ${x},${y}` }
    ));
  }
  const attacks = ctx.call("realm.survey", { realm }).neighbours.slice(0, MOST_TARGETS)
    .map(({ owner: target }) => ({
      method: "realm.attack",
      params: { target },
      label: target === 0 ? "Expand into empty land" : `Attack ${nameOf(ctx, target)}`,
    }));
  const retreats = ctx.find("offensive", { realm }).slice(0, MOST_TARGETS).map((id) => {
    const { target } = ctx.get(id, "offensive")!;
    const label = `Retreat from ${nameOf(ctx, target)}`;
    return { method: "realm.retreat", params: { target }, label };
  });
  const shares = [20, 40, 60, 80, 100].filter((it) => it !== ctx.get(realm, "realm")!.share)
    .map((share) => ({
      method: "realm.commit",
      params: { share },
      label: `Send ${share}% at a time`,
    }));
  return [...attacks, ...retreats, ...shares];
}
