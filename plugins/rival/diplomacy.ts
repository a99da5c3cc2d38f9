import type { ResultOf } from "tickwright";
import { bondsOf, isTraitor } from "../alliance/pact.ts";
import { type Mind, order } from "./schemas.ts";

/** It likes strong friends, and trusts no traitor. */
export function parley(mind: Mind, { neighbours }: ResultOf<"realm.survey">): void {
  const { ctx, realm, temper } = mind;
  const troopsOf = (owner: number): number => ctx.get(owner, "means")?.troops ?? 0;
  for (const { other, status, isOurs } of bondsOf(ctx, realm)) {
    if (isOurs || status !== "offered") continue;
    const appeal = Math.min(2, troopsOf(other) / (troopsOf(realm) + 1));
    const agrees = !isTraitor(ctx, other) && ctx.random() < temper.friendly * (0.3 + appeal);
    if (!agrees || !order(mind, "alliance.offer", { other })) {
      order(mind, "alliance.decline", { other });
    }
  }
  if (ctx.random() >= temper.friendly / 5) return;
  const [strongest] = neighbours.map(({ owner }) => owner).sort((a, b) =>
    troopsOf(b) - troopsOf(a)
  );
  if (strongest && troopsOf(strongest) > troopsOf(realm) && !isTraitor(ctx, strongest)) {
    order(mind, "alliance.offer", { other: strongest });
  }
}
