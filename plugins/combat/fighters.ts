/** What fighters are made of, and how they stand at this moment. */
import { type Context, type Infer, type Shape, t } from "tickwright";
import { SPOT, type Spot } from "../map/geometry.ts";

/** In tiles. Nothing further than this from an avatar notices anything. */
export const EARSHOT = 12;

const MOST = 1_000_000_000;

const seconds = (usual: number, description: string) =>
  t.number({ default: usual, minimum: 0, maximum: 86_400, description });

export const AMOUNT = t.number({ minimum: 0, maximum: MOST });

export const SETTINGS = {
  respawn: t.optional(t.object(SPOT, { description: "By default, where the avatar began." })),
  grace: seconds(0.5, "Seconds after a blow in which no other can hurt an avatar."),
  calm: seconds(4, "Seconds unhurt before shields recharge and health comes back."),
};

export const HEALTH = t.object({
  max: t.integer({ minimum: 1, maximum: MOST }),
  faction: t.ref("faction"),
  shield: t.integer({ default: 0, minimum: 0, maximum: MOST, description: "It is used up first." }),
  recharge: seconds(3, "Seconds for an empty shield to fill."),
  regen: t.number({ default: 0, minimum: 0, description: "Health a second." }),
  armor: t.integer({ default: 0, minimum: 0, description: "Taken off each blow, down to 1." }),
  steady: t.boolean({ default: false, description: "It cannot be knocked back." }),
  experience: t.integer({ default: 0, minimum: 0, maximum: MOST }),
  drops: t.optional(t.ref("loot")),
  respawn: t.optional(t.number({
    minimum: 0,
    maximum: 86_400,
    description: "Seconds until it is back where it began. An avatar always comes back.",
  })),
  do: t.effects({
    default: [],
    description: "On its defeat, with the `defeat` event. One that is refused is passed over.",
  }),
}, { description: "It can be hurt and defeated." });

export const STYLE = {
  range: t.number({ default: 1.4, minimum: 0.5, maximum: EARSHOT, description: "In tiles." }),
  arc: t.number({ default: 150, minimum: 10, maximum: 360, description: "A swing's degrees." }),
  cooldown: t.number({ default: 0.8, minimum: 0.05, maximum: 600, description: "In seconds." }),
  knockback: t.number({ default: 0.6, minimum: 0, maximum: 8, description: "In tiles." }),
  shot: t.optional(t.looseRef("sprite", { description: "It shoots this in place of swinging." })),
  speed: t.number({ default: 8, minimum: 1, maximum: 40, description: "A shot's tiles a second." }),
};

export const ATTACK = t.object({
  damage: t.integer({ default: 1, minimum: 0, maximum: MOST }),
  ...STYLE,
  windup: seconds(0.45, "Seconds of warning before it strikes. An avatar gives none."),
  notice: t.number({
    default: 5,
    minimum: 0,
    maximum: EARSHOT,
    description: "How many tiles away it sees a foe. At 0 it only hits back.",
  }),
  leash: t.number({ default: 10, minimum: 0, description: "How many tiles it will give chase." }),
}, { description: "It fights those that its faction is hostile to." });

export const STATS = t.object({
  health: t.number(),
  shield: t.number(),
  armor: t.number(),
  regen: t.number(),
  damage: t.number(),
  range: t.number(),
  arc: t.number(),
  cooldown: t.number(),
  knockback: t.number(),
  shot: t.optional(t.string()),
  speed: t.number(),
});

export type Stats = Infer<typeof STATS>;

export const WOUNDS = t.object({
  health: t.number(),
  shield: t.number(),
  since: t.integer({ description: "The tick from which they mend." }),
  guarded: t.integer({ default: 0, description: "The tick until which blows do no harm." }),
}, { description: "What has been lost. Mending is worked out when asked for, so it is free." });

export type CombatState = {
  /** By template. */
  defeats: Record<string, number>;
  /** Whether two factions are hostile, where an effect has changed it. */
  relations: Record<string, boolean>;
  /** By actor. */
  checkpoints: Record<string, Spot>;
};
export type CombatContext = Context<CombatState, Shape<typeof SETTINGS>>;

export function avatarOf(ctx: CombatContext): number {
  return ctx.find("avatar", { actor: ctx.actor })[0];
}

export function healthOf(ctx: CombatContext, entity: number): Infer<typeof HEALTH> {
  return ctx.get(entity, "health") ?? ctx.refuse(`Entity ${entity} has no health.`);
}

export function baseStats(ctx: CombatContext, entity: number): Stats {
  const { max: health, shield, armor, regen } = healthOf(ctx, entity);
  const { damage = 0, range = 0, arc = 0, cooldown = 1, knockback = 0, shot, speed = 1 } =
    ctx.get(entity, "attack") ?? {};
  const stats = { health, shield, armor, regen, damage, range, arc, cooldown, knockback, speed };
  return shot === undefined ? stats : { ...stats, shot };
}

export type Vitals = Record<"health" | "maxHealth" | "shield" | "maxShield", number>;

export function vitalsOf(ctx: CombatContext, entity: number): Vitals {
  const { health: maxHealth, shield: maxShield, regen } = ctx.call("combat.stats", { entity });
  if (ctx.get(entity, "down")) return { health: 0, maxHealth, shield: 0, maxShield };
  const wounds = ctx.get(entity, "wounds");
  if (!wounds) return { health: maxHealth, maxHealth, shield: maxShield, maxShield };
  const rest = Math.max(ctx.tick - wounds.since, 0) / ctx.call("game.tickRate");
  const charge = rest > 0 ? maxShield * rest / Math.max(healthOf(ctx, entity).recharge, 0.01) : 0;
  const within = (least: number, value: number, most: number): number =>
    Math.max(least, Math.min(Math.floor(value), most));
  return {
    // Taking off what gave health must not kill.
    health: within(1, maxHealth - wounds.health + regen * rest, maxHealth),
    maxHealth,
    shield: within(0, Math.max(maxShield - wounds.shield, 0) + charge, maxShield),
    maxShield,
  };
}

export function isStanding(ctx: CombatContext, entity: number): boolean {
  return ctx.get(entity, "health") !== undefined && !ctx.get(entity, "down") &&
    ctx.get(entity, "position") !== undefined && !ctx.get(entity, "avatar")?.away;
}

/** How every event names whom it is about, so that a trigger can pick its sound. */
export const WHO = {
  entity: t.integer(),
  template: t.optional(t.string()),
  player: t.boolean({ description: "Whether it is an avatar." }),
};

export function who(ctx: CombatContext, entity: number): Shape<typeof WHO> {
  return { entity, template: ctx.get(entity, "template")?.id, player: !!ctx.get(entity, "avatar") };
}
