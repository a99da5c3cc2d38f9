/**
 * Noticing, chasing, winding up and giving up. Only one who is in a fight has a timer, and the
 * lookout starts from the avatars, so those who are idle or far away cost nothing.
 */
import { type Infer, t, ticksIn } from "tickwright";
import { toward } from "../map/geometry.ts";
import { tileOf } from "../motion/body.ts";
import { areHostile, isFoe } from "./factions.ts";
import { type CombatContext, EARSHOT, isStanding, who } from "./fighters.ts";
import { isLull, putOffMending } from "./lull.ts";
import { float, pose } from "./show.ts";
import { inSight, isReady, span, strike } from "./strike.ts";

/** In seconds: between thoughts, and how long a foe is sought or the way home is tried. */
const THOUGHT = 0.15;
const PATIENCE = 5;

const PLACE = t.object({ x: t.number(), y: t.number() });

export const FIGHT = t.object({
  stage: t.enum(["chase", "windup", "return"]),
  target: t.integer(),
  home: PLACE,
  aim: t.optional(PLACE),
  seen: t.integer({ description: "The tick at which it last saw its target, or gave up." }),
  next: t.integer({ description: "The tick of its next thought." }),
}, { description: "It is in a fight." });

type Fight = Infer<typeof FIGHT>;

export function wait(ctx: CombatContext, entity: number, fight: Fight, time = THOUGHT): void {
  const delay = ticksIn(ctx, time);
  ctx.set(entity, "fight", { ...fight, next: ctx.tick + delay });
  ctx.after(delay, "think", entity);
}

export function engage(ctx: CombatContext, entity: number, target: number): void {
  const { x, y } = ctx.call("motion.where", { entity });
  const home = ctx.get(entity, "fight")?.home ?? { x, y };
  wait(ctx, entity, { stage: "chase", target, home, seen: ctx.tick, next: 0 }, 0);
}

function notice(ctx: CombatContext, entity: number, target: number): void {
  engage(ctx, entity, target);
  ctx.emit("combatNotice", { ...who(ctx, entity), target });
}

export function hitBack(ctx: CombatContext, entity: number, by: number | undefined): void {
  if (by === undefined || !ctx.get(entity, "attack") || ctx.get(entity, "avatar")) return;
  if (!isStanding(ctx, entity) || !isFoe(ctx, entity, by)) return;
  if ((ctx.get(entity, "fight")?.stage ?? "return") === "return") notice(ctx, entity, by);
}

export function lookOut(ctx: CombatContext): void {
  if (isLull(ctx)) return putOffMending(ctx);
  for (const avatar of ctx.find("avatar").filter((id) => ctx.get(id, "position"))) {
    const { map, x, y } = ctx.call("motion.where", { entity: avatar });
    // Only those who can fight are sought out: no guard hunts rabbits.
    const sides = new Map<string, number[]>();
    for (const id of ctx.call("motion.near", { map, x, y, radius: EARSHOT })) {
      if (!(ctx.get(id, "attack") || ctx.get(id, "avatar")) || !isStanding(ctx, id)) continue;
      const { faction } = ctx.get(id, "health")!;
      if (!sides.get(faction)?.push(id)) sides.set(faction, [id]);
    }
    for (const [faction, members] of sides) {
      const foes = [...sides].flatMap(([other, ids]) => areHostile(ctx, faction, other) ? ids : []);
      if (foes.length > 0) members.forEach((entity) => watch(ctx, entity, foes));
    }
  }
}

function watch(ctx: CombatContext, entity: number, foes: readonly number[]): void {
  if (ctx.get(entity, "avatar") || ctx.get(entity, "fight")) return;
  const { notice: radius } = ctx.get(entity, "attack")!;
  if (radius === 0) return;
  const at = ctx.call("motion.where", { entity });
  const seen = foes.filter((foe) => foe !== entity)
    .map((foe) => ({ foe, there: ctx.call("motion.where", { entity: foe }) }))
    .filter(({ there }) => span(at, there) <= radius)
    .sort((a, b) => span(at, a.there) - span(at, b.there))
    .find(({ there }) => inSight(ctx, at.map, at, there));
  if (!seen) return;
  float(ctx, entity, "!", "strong");
  notice(ctx, entity, seen.foe);
}

export function disengage(ctx: CombatContext, entity: number): void {
  if (!ctx.get(entity, "fight")) return;
  ctx.remove(entity, "fight");
  if (ctx.get(entity, "body") && ctx.get(entity, "position")) ctx.call("motion.halt", { entity });
}

function giveUp(ctx: CombatContext, entity: number, fight: Fight): void {
  if (ctx.get(entity, "avatar") || !ctx.get(entity, "body")) return disengage(ctx, entity);
  ctx.emit("combatGiveUp", who(ctx, entity));
  if (ctx.whyNot("motion.head", { entity, ...fight.home })) return disengage(ctx, entity);
  ctx.call("motion.head", { entity, ...fight.home });
  // One who has won is free at once. One who was outrun must not be lured straight back.
  if (!isFoe(ctx, entity, fight.target)) ctx.remove(entity, "fight");
  else wait(ctx, entity, { ...fight, stage: "return", seen: ctx.tick }, 0.5);
}

/** A chase that is already near enough holds it still, and keeps it from wandering off. */
function holdStill(ctx: CombatContext, entity: number, target: number): void {
  if (ctx.get(entity, "body")) ctx.call("motion.chase", { entity, target, within: 2 * EARSHOT });
}

function chase(ctx: CombatContext, entity: number, fight: Fight): void {
  const { target } = fight;
  const at = ctx.call("motion.where", { entity });
  if (!isFoe(ctx, entity, target)) return giveUp(ctx, entity, fight);
  const there = ctx.call("motion.where", { entity: target });
  if (there.map !== at.map) return giveUp(ctx, entity, fight);
  const { windup, leash } = ctx.get(entity, "attack")!;
  const { range } = ctx.call("combat.stats", { entity });
  const isAvatar = ctx.get(entity, "avatar") !== undefined;
  const apart = span(at, there);
  const isSeen = apart <= EARSHOT && inSight(ctx, at.map, at, there);
  const canMove = ctx.get(entity, "body") !== undefined;
  const now = isSeen ? { ...fight, seen: ctx.tick } : fight;
  if (isSeen && apart <= range && isReady(ctx, entity)) {
    const aim = { x: there.x, y: there.y };
    holdStill(ctx, entity, target);
    if (isAvatar) return release(ctx, entity, { ...now, aim });
    ctx.call("map.face", { entity, direction: toward(at, there) });
    pose(ctx, entity, "windup", windup);
    ctx.emit("windup", { ...who(ctx, entity), target });
    return wait(ctx, entity, { ...now, stage: "windup", aim }, windup);
  }
  // One who is being hurt keeps coming, or it could be shot from just past its leash.
  const isCalm = ctx.tick >= (ctx.get(entity, "wounds")?.since ?? 0);
  const isOutrun = !isAvatar && isCalm && apart > range && span(at, fight.home) > leash;
  if (isOutrun || ctx.tick - now.seen > ticksIn(ctx, PATIENCE)) return giveUp(ctx, entity, now);
  // An archer whose view is blocked closes in until it is not.
  const within = isSeen ? range * 0.8 : 0.5;
  if (canMove) ctx.call("motion.chase", { entity, target, within });
  wait(ctx, entity, now);
}

/** The aim was taken as the wind-up began, so the blow can be dodged. */
function release(ctx: CombatContext, entity: number, { aim, ...fight }: Fight): void {
  wait(ctx, entity, { ...fight, stage: "chase" }, 2 * THOUGHT);
  strike(ctx, entity, aim!);
}

export function think(ctx: CombatContext, entity: number): void {
  const fight = ctx.get(entity, "fight");
  if (fight?.next !== ctx.tick) return;
  if (!isStanding(ctx, entity) || !ctx.get(entity, "attack")) return disengage(ctx, entity);
  const { map, moving } = ctx.call("motion.where", { entity });
  if (!ctx.call("area.loaded", { map })) {
    if (ctx.get(entity, "body")) ctx.call("map.place", { entity, map, ...tileOf(fight.home) });
    return disengage(ctx, entity);
  }
  const isOn = fight.stage !== "return" && ctx.get(fight.target, "position")?.map === map;
  if (isOn && isLull(ctx)) {
    holdStill(ctx, entity, fight.target);
    wait(ctx, entity, { ...fight, seen: ctx.tick });
  } else if (fight.stage === "chase") chase(ctx, entity, fight);
  else if (fight.stage === "windup") release(ctx, entity, fight);
  else if (moving && ctx.tick - fight.seen < ticksIn(ctx, PATIENCE)) wait(ctx, entity, fight, 0.5);
  else ctx.remove(entity, "fight");
}
