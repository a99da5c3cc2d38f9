/** Levels, and what they and equipment add up to. */
import { type Context, type Flaw, type Infer, type ResultOf, type Shape, t } from "tickwright";
import { STYLE } from "../combat/fighters.ts";

/** The stats that fighting uses, and what the player knows them as. */
const FIGHTING = {
  health: "Health",
  shield: "Shield",
  damage: "Damage",
  armor: "Armour",
  regen: "Regeneration",
};

const BONUS = t.record(t.number({ minimum: -1e9, maximum: 1e9 }), {
  default: {},
  description: `Added to stats: ${Object.keys(FIGHTING).join(", ")}, or one of the game's own.`,
});

export const SETTINGS = {
  levels: t.list(t.integer({ minimum: 1 }), {
    default: [20, 60, 130, 240, 400, 620, 900, 1250, 1700],
    maxItems: 999,
    description: "The experience, in all, that brings level 2, level 3 and so on.",
  }),
  perLevel: { ...BONUS, default: { health: 5, damage: 1 } },
  slots: t.list(t.string({ minLength: 1, maxLength: 40 }), {
    default: ["Weapon", "Armour", "Charm"],
    maxItems: 16,
  }),
  stats: t.record(t.string(), {
    default: {},
    description: "The game's own stats and their names, for conditions to use. Each begins at 0.",
  }),
};

const { default: _range, ...range } = STYLE.range;
const { default: _arc, ...arc } = STYLE.arc;
const { default: _cooldown, ...cooldown } = STYLE.cooldown;
const { default: _knockback, ...knockback } = STYLE.knockback;
const { default: _speed, ...speed } = STYLE.speed;

export const EQUIPMENT = t.object({
  slot: t.string({ description: "One of the plugin's `slots`, in any letter case." }),
  level: t.integer({ default: 1, minimum: 1, description: "Needed to wear it." }),
  stats: BONUS,
  attack: t.optional(t.object({
    range: t.optional(range),
    arc: t.optional(arc),
    cooldown: t.optional(cooldown),
    knockback: t.optional(knockback),
    shot: STYLE.shot,
    speed: t.optional(speed),
  }, { description: "In place of the wearer's own." })),
}, { description: "Under the id of an item." });

export type GrowthState = {
  /** By actor. */
  experience: Record<string, number>;
  /** By actor, the items that were put on. Each stays in the bag, and counts while it does. */
  worn: Record<string, string[]>;
};
export type GrowthContext = Context<GrowthState, Shape<typeof SETTINGS>>;

export const statNames = (ctx: GrowthContext): Record<string, string> => (
  { ...FIGHTING, ...ctx.settings.stats }
);

export function slotOf(ctx: GrowthContext, { slot }: { slot: string }): string | undefined {
  return ctx.settings.slots.find((name) => name.toLowerCase() === slot.toLowerCase());
}

function checkBonus(ctx: GrowthContext, bonus: object, field: string): Flaw[] {
  const known = Object.keys(statNames(ctx));
  return Object.keys(bonus).filter((name) => !known.includes(name)).map((name) => (
    { path: [field, name], message: `unknown stat. Expected one of ${known.join(", ")}.` }
  ));
}

export function checkEquipment(
  ctx: GrowthContext,
  gear: Infer<typeof EQUIPMENT>,
  id: string,
): Flaw[] {
  const flaws = checkBonus(ctx, gear.stats, "stats");
  if (!ctx.content("item", id)) flaws.push({ path: [], message: `there is no item "${id}"` });
  if (slotOf(ctx, gear)) return flaws;
  const message = `expected one of ${ctx.settings.slots.join(", ")}, found "${gear.slot}"`;
  return [...flaws, { path: ["slot"], message }];
}

export function checkSettings(ctx: GrowthContext): ResultOf<"game.flaws"> {
  const { levels, perLevel } = ctx.settings;
  const flaws = checkBonus(ctx, perLevel, "perLevel");
  const fall = levels.findIndex((needed, i) => i > 0 && needed <= levels[i - 1]);
  if (fall > 0) {
    const message = `expected more than ${levels[fall - 1]}, found ${levels[fall]}`;
    flaws.push({ path: ["levels", fall], message });
  }
  return flaws.map((flaw) => ({ kind: "plugin", id: "growth", ...flaw }));
}

export const experienceOf = (ctx: GrowthContext): number => ctx.state.experience[ctx.actor] ?? 0;

export function levelOf(ctx: GrowthContext): number {
  const experience = experienceOf(ctx);
  return 1 + ctx.settings.levels.filter((needed) => needed <= experience).length;
}

/** Items by slot. */
export function wornBy(ctx: GrowthContext): Record<string, string> {
  return Object.fromEntries((ctx.state.worn[ctx.actor] ?? []).flatMap((item) => {
    const gear = ctx.content("equipment", item);
    return gear && ctx.call("item.count", { item }) > 0 ? [[slotOf(ctx, gear), item]] : [];
  }));
}

export function bonusOf(ctx: GrowthContext): Record<string, number> {
  const gears = Object.values(wornBy(ctx)).map((item) => ctx.content("equipment", item)!);
  const gained = levelOf(ctx) - 1;
  return Object.fromEntries(
    Object.keys(statNames(ctx)).map((name) => {
      const grown = (ctx.settings.perLevel[name] ?? 0) * gained;
      return [name, gears.reduce((sum, { stats }) => sum + (stats[name] ?? 0), grown)];
    }),
  );
}

type Stats = ResultOf<"combat.stats">;

export function strengthen(ctx: GrowthContext, base: Stats, entity: number | undefined): Stats {
  const actor = entity === undefined ? ctx.actor : ctx.get(entity, "avatar")?.actor;
  if (actor === undefined) return base;
  const { bonus, worn } = ctx.call("growth.now", {}, actor);
  const styles = Object.values(worn).map((item) => ctx.content("equipment", item)!.attack);
  const stats = Object.assign({}, base, ...styles);
  for (const name in FIGHTING) {
    const sum = stats[name] + bonus[name];
    stats[name] = Math.max(name === "regen" ? sum : Math.floor(sum), name === "health" ? 1 : 0);
  }
  return stats;
}

export function statOf(ctx: GrowthContext, name: string): number {
  if (!Object.hasOwn(statNames(ctx), name)) ctx.refuse(`There is no stat "${name}".`);
  return name in FIGHTING
    ? ctx.call("combat.stats")[name as keyof typeof FIGHTING]
    : bonusOf(ctx)[name];
}
