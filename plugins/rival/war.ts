import type { ResultOf } from "tickwright";
import { type Mind, order } from "./schemas.ts";

/** With ranks this full, waiting gains nothing. */
const BRIMMING = 0.93;

/** Takes empty land first, then the neighbour whose land is cheapest, and else sets sail. */
export function wageWar(mind: Mind, { neighbours, coast }: ResultOf<"realm.survey">): void {
  const { ctx, realm, temper } = mind;
  const { troops } = ctx.get(realm, "means")!;
  const fullness = troops / ctx.call("realm.capacity", { realm });
  const { share } = temper;
  const wild = neighbours.find(({ owner }) => owner === 0);
  const isExpanding = ctx.find("offensive", { realm, target: 0 }).length > 0;
  if (wild && fullness > temper.eager && !isExpanding) {
    // A scrap of empty land should not tie up an army.
    const isScrap = wild.length * 400 < troops;
    order(mind, "realm.attack", { target: 0, share: isScrap ? 10 : share });
    if (!isScrap) return;
  }
  if (fullness < temper.ready) return;

  const isWeak = (owner: number): boolean =>
    (ctx.get(owner, "means")?.troops ?? 0) * temper.caution * (fullness > BRIMMING ? 0.7 : 1) <
      troops;
  const prey = neighbours.filter(({ owner }) => owner !== 0 && isWeak(owner))
    .map(({ owner, length }) => {
      const theirs = ctx.get(owner, "means")!;
      const { factor } = ctx.call("realm.defence", { realm: owner });
      const isAlly = ctx.call("realm.friendly", { realm, other: owner });
      const price = factor * (2 + theirs.troops / theirs.land) * (1 + theirs.troops / troops);
      return { owner, isAlly, price: price * (1 + 10 / length) };
    }).sort((a, b) => a.price - b.price);
  const foe = prey.find(({ isAlly }) => !isAlly);
  if (
    coast.length > 0 && (!foe || ctx.random() < temper.seafaring) &&
    ctx.call("game.uses", { plugin: "fleet" })
  ) {
    const beaches = ctx.call("fleet.beaches", { realm })
      .filter(({ owner }) =>
        owner === 0 || (isWeak(owner) && !neighbours.some((it) => it.owner === owner))
      );
    const beach = beaches.find(({ owner }) => owner === 0) ?? beaches[0];
    const load = beach?.owner === 0 ? Math.ceil(share / 3) : share;
    if (beach && order(mind, "fleet.invade", { x: beach.x, y: beach.y, share: load })) return;
  }
  if (foe) order(mind, "realm.attack", { target: foe.owner, share });
  else if (
    prey.length > 0 && ctx.random() < temper.treachery &&
    ctx.call("game.uses", { plugin: "alliance" })
  ) {
    order(mind, "alliance.betray", { other: prey[0].owner });
    order(mind, "realm.attack", { target: prey[0].owner, share });
  }
}
