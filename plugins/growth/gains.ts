/** Gaining experience, and putting things on. */
import type { EventOf } from "tickwright";
import { EARSHOT } from "../combat/fighters.ts";
import { experienceOf, type GrowthContext, levelOf, slotOf, wornBy } from "./stats.ts";

export function gain(ctx: GrowthContext, experience: number): void {
  const before = levelOf(ctx);
  ctx.state.experience[ctx.actor] = Math.min(
    experienceOf(ctx) + experience,
    Number.MAX_SAFE_INTEGER,
  );
  ctx.emit("experienceGain", { experience });
  const level = levelOf(ctx);
  if (level === before) return;
  for (let next = before + 1; next <= level; next++) ctx.emit("levelUp", { level: next });
  ctx.call("message.show", { text: `You have reached level ${level}!` });
  if (ctx.get(ctx.call("player.where").entity, "health")) ctx.call("combat.restore");
}

/** Everyone who is near and on the other side gains, so an ally's last blow steals nothing. */
export function share(ctx: GrowthContext, fall: EventOf<"defeat">): void {
  const { entity: fallen, by, experience, faction, map, x, y } = fall;
  if (experience === 0) return;
  const near = ctx.call("motion.near", { map, x, y, radius: EARSHOT });
  for (const entity of ctx.find("avatar")) {
    const toward = ctx.get(entity, "health")?.faction;
    const isParty = toward !== undefined && near.includes(entity) &&
      ctx.call("combat.hostile", { faction, toward });
    if (entity === fallen || !(entity === by || isParty)) continue;
    ctx.call("growth.gain", { experience }, ctx.get(entity, "avatar")!.actor);
  }
}

export function equip(ctx: GrowthContext, item: string): void {
  const { name } = ctx.content("item", item)!;
  const gear = ctx.content("equipment", item) ?? ctx.refuse(`${name} cannot be equipped.`);
  if (ctx.call("item.count", { item }) === 0) ctx.refuse(`You have no ${name}.`);
  if (levelOf(ctx) < gear.level) ctx.refuse(`That takes level ${gear.level}.`);
  const slot = slotOf(ctx, gear)!;
  const worn = wornBy(ctx);
  if (worn[slot] === item) return;
  ctx.state.worn[ctx.actor] = Object.values({ ...worn, [slot]: item }).sort();
  ctx.emit("equip", { item, slot });
}

export function unequip(ctx: GrowthContext, item: string): void {
  const worn = Object.values(wornBy(ctx));
  if (!worn.includes(item)) ctx.refuse("That is not equipped.");
  ctx.state.worn[ctx.actor] = worn.filter((other) => other !== item);
  ctx.emit("unequip", { item });
}

/** What fills an empty slot is put on at once: no one picks up a first sword to leave it be. */
export function tryOn(ctx: GrowthContext, item: string): void {
  const gear = ctx.content("equipment", item);
  if (!gear || wornBy(ctx)[slotOf(ctx, gear)!]) return;
  if (ctx.whyNot("growth.equip", { item }) === undefined) equip(ctx, item);
}
