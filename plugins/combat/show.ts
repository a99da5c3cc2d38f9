/** How a fight looks. It all runs out by the tick count, so nothing has to be cleared away. */
import {
  type Mark,
  type Panel,
  type ResultOf,
  type SceneSprite,
  t,
  ticksIn,
  type Widget,
} from "tickwright";
import { isFoe } from "./factions.ts";
import { avatarOf, type CombatContext, vitalsOf } from "./fighters.ts";

const MAX_NUMBERS = 4;
/** In seconds. */
const NUMBER_TIME = 0.8;
export const FADE_TIME = 0.6;

const TONE = t.enum(["plain", "muted", "strong", "good", "bad"]);

export const SHOW = t.object({
  animation: t.string(),
  until: t.integer(),
  serial: t.integer(),
  numbers: t.list(t.object({ text: t.string(), tone: TONE, until: t.integer() })),
}, { description: "The last pose that a fight gave it, and the numbers that rise from it." });

const BLANK = { animation: "idle", until: 0, serial: 0, numbers: [] };

export function pose(ctx: CombatContext, entity: number, animation: string, time: number): void {
  const until = ctx.tick + ticksIn(ctx, time);
  ctx.set(entity, "show", { ...ctx.get(entity, "show") ?? BLANK, animation, until });
}

export function float(
  ctx: CombatContext,
  entity: number,
  text: string,
  tone: NonNullable<Mark["tone"]>,
): void {
  const show = ctx.get(entity, "show") ?? BLANK;
  const number = { text, tone, until: ctx.tick + ticksIn(ctx, NUMBER_TIME) };
  const numbers = [...show.numbers.slice(1 - MAX_NUMBERS), number];
  ctx.set(entity, "show", { ...show, serial: show.serial + 1, numbers });
}

function touchOf(ctx: CombatContext, entity: number, sprite: SceneSprite): SceneSprite {
  const show = ctx.get(entity, "show")!;
  const marks: Record<string, Mark> = { ...sprite.marks };
  const touched = { ...sprite, marks };
  show.numbers.forEach(({ text, tone, until }, i) => {
    const serial = show.serial - show.numbers.length + i;
    if (ctx.tick < until) marks[`number-${serial}`] = { text, tone, rise: true };
  });
  const isAvatar = ctx.get(entity, "avatar") !== undefined;
  const down = ctx.get(entity, "down");
  if (down) {
    const left = 1 - (ctx.tick - down.since) / ticksIn(ctx, FADE_TIME);
    return { ...touched, animation: "defeat", opacity: Math.max(left, isAvatar ? 0.4 : 0) };
  }
  if (ctx.tick < show.until) touched.animation = show.animation;
  if (ctx.tick < show.until && show.animation === "hurt") touched.opacity = 0.6;
  if (isAvatar) return touched;
  const { health, maxHealth } = vitalsOf(ctx, entity);
  if (health < maxHealth) {
    const tone = isFoe(ctx, avatarOf(ctx), entity) ? "bad" : "good";
    marks.health = { bar: health / maxHealth, tone };
  }
  if (ctx.get(entity, "fight")?.stage === "windup") {
    touched.animation = "windup";
    marks.warning = { text: "!", tone: "bad" };
  }
  return touched;
}

type Sprites = ResultOf<"map.sprites">;

export function touchUp(ctx: CombatContext, sprites: Sprites): Sprites {
  const all = { ...sprites } as Record<string, SceneSprite>;
  for (const key in all) {
    const entity = Number(key);
    const isTouched = ctx.get(entity, "show") && ctx.get(entity, "health");
    if (isTouched) all[key] = touchOf(ctx, entity, all[key]);
  }
  return all as Sprites;
}

export function bars(ctx: CombatContext): Panel | undefined {
  const children = [...ctx.call("combat.bars")];
  return children.length > 0 ? { place: "top-left", children } : undefined;
}

export function vitalBars(ctx: CombatContext): Widget[] {
  const entity = avatarOf(ctx);
  if (!ctx.get(entity, "health")) return [];
  const { health, maxHealth, shield, maxShield } = vitalsOf(ctx, entity);
  const all: Widget[] = [{
    type: "bar",
    label: "Health",
    value: health,
    max: maxHealth,
    tone: "bad",
  }];
  if (maxShield > 0) {
    all.push({ type: "bar", label: "Shield", value: shield, max: maxShield, tone: "plain" });
  }
  return all;
}
