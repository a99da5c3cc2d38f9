import { definePlugin, t } from "tickwright";
import { SPOT } from "../map/geometry.ts";
import { defeatsOf, DOWN, flaws, mustStand, noteOrigin, ORIGIN, rise } from "./defeat.ts";
import { areHostile, FACTION, isFoe, relate } from "./factions.ts";
import { disengage, FIGHT, hitBack, lookOut, think, wait } from "./fight.ts";
import {
  AMOUNT,
  ATTACK,
  avatarOf,
  baseStats,
  type CombatContext,
  type CombatState,
  HEALTH,
  healthOf,
  SETTINGS,
  STATS,
  vitalsOf,
  WHO,
  WOUNDS,
} from "./fighters.ts";
import { damage, heal, restore } from "./harm.ts";
import { actions, attack, choices, controls, pursue, steer, swing, takeOver } from "./hero.ts";
import { LOOKOUT } from "./lull.ts";
import { bars, SHOW, touchUp, vitalBars } from "./show.ts";
import { drawShots, flyAll, SHOT } from "./strike.ts";

const WHOSE = { entity: t.optional(t.integer({ description: "By default, the actor's avatar." })) };
const BY = { by: t.optional(t.integer({ description: "The entity that did it." })) };
const PAIR = { faction: t.ref("faction"), toward: t.ref("faction") };

/** An entity that was set aside has missed its timer. */
function resume(ctx: CombatContext): void {
  for (const entity of ctx.find("down")) {
    if (ctx.get(entity, "down")!.until <= ctx.tick) ctx.after(1, "rise", entity);
  }
  for (const entity of ctx.find("fight")) {
    const fight = ctx.get(entity, "fight")!;
    if (fight.next <= ctx.tick) wait(ctx, entity, fight);
  }
}

export default definePlugin({
  id: "combat",
  description: "Real-time fighting: health, shields, factions, foes who give chase, and " +
    "respawning. A blow loses the target's `armor`, then uses up its shield and then its " +
    "health. A foe strikes where its target was as its wind-up began, and without a `body` it " +
    "is a turret. Fights begin only within 12 tiles of an avatar, and a popup holds up those of " +
    "one who plays alone. A sprite may have the animations `windup`, `attack`, `hurt` and " +
    "`defeat`. A mod changes any blow in `beforeCombatDamage`, and any fighter by adjusting " +
    "`combat.stats`.",
  requires: ["map", "player", "motion", "area", "popup", "item", "loot"],
  settings: SETTINGS,
  ids: [
    "state.defeats.{entity}",
    "state.relations.{faction} {faction}",
    "state.checkpoints.*.map.{map}",
  ],
  state: { defeats: {}, relations: {}, checkpoints: {} } as CombatState,
  content: { faction: { schema: FACTION } },
  components: {
    health: { schema: HEALTH },
    attack: { schema: ATTACK },
    wounds: { schema: WOUNDS },
    cooldown: { schema: t.object({ until: t.integer(), queued: t.boolean({ default: false }) }) },
    fight: { schema: FIGHT },
    down: { schema: DOWN },
    origin: { schema: ORIGIN },
    shot: { schema: SHOT },
    show: { schema: SHOW },
  },
  events: {
    combatNotice: { ...WHO, target: t.integer() },
    combatGiveUp: WHO,
    windup: { ...WHO, target: t.integer() },
    attack: { ...WHO, ranged: t.boolean() },
    hurt: { ...WHO, ...BY, amount: t.number(), absorbed: t.number() },
    shieldBreak: WHO,
    heal: { ...WHO, amount: t.number() },
    defeat: { ...WHO, ...BY, faction: t.ref("faction"), experience: t.integer(), ...SPOT },
    respawn: WHO,
    factionChange: { ...PAIR, hostile: t.boolean() },
  },
  hooks: {
    onEntitySpawn: (ctx, { entity }) => noteOrigin(ctx, entity),
    onContentChange: resume,
    onHurt: (ctx, { entity, by }) => hitBack(ctx, entity, by),
    beforeMotionSteer: steer,
    beforePlayerMove: takeOver,
    beforePlayerGoto: takeOver,
    beforePlayerStop: (ctx) => disengage(ctx, avatarOf(ctx)),
    beforePlayerInteract: mustStand,
    beforeItemUse: mustStand,
  },
  systems: [{ name: "lookout", every: LOOKOUT, run: lookOut }, { name: "shots", run: flyAll }],
  timers: { think, rise, swing },
  commands: {
    attack: {
      description: "Strikes at the nearest foe in range, or straight ahead. Too soon after the " +
        "last, it does nothing.",
      role: "player",
      result: t.object({ hit: t.list(t.integer()) }),
      run: attack,
    },
    engage: {
      description:
        "Closes with a foe and attacks until it falls, or the player moves. It takes ticks.",
      role: "player",
      params: { target: t.integer() },
      run: (ctx, { target }) => pursue(ctx, target),
    },
    damage: {
      description: "Hurts, whatever the faction. Every blow goes through this.",
      params: { amount: AMOUNT, ...WHOSE, ...BY },
      run: (ctx, { amount, entity = avatarOf(ctx), by }) => damage(ctx, entity, amount, by),
    },
    heal: {
      description: "Gives health back. It is refused at full health, so no potion is wasted.",
      params: { amount: AMOUNT, ...WHOSE },
      run: (ctx, { amount, entity = avatarOf(ctx) }) => heal(ctx, entity, amount),
    },
    restore: {
      description: "Fills health and shield, whether or not they were full.",
      params: WHOSE,
      run: (ctx, { entity = avatarOf(ctx) }) => restore(ctx, entity),
    },
    checkpoint: {
      description: "Sets where the actor comes back after a defeat.",
      params: SPOT,
      run: (ctx, spot) => void (ctx.state.checkpoints[ctx.actor] = spot),
    },
    relate: {
      description: "Makes two factions hostile to each other, or friendly.",
      params: { ...PAIR, hostile: t.boolean() },
      run: (ctx, { faction, toward, hostile }) => relate(ctx, faction, toward, hostile),
    },
    enlist: {
      description: "Moves one entity to another faction.",
      params: { faction: t.ref("faction"), ...WHOSE },
      run: (ctx, { faction, entity = avatarOf(ctx) }) =>
        ctx.set(entity, "health", { ...healthOf(ctx, entity), faction }),
    },
  },
  queries: {
    vitals: {
      description: "Health and shield, as they are now.",
      params: WHOSE,
      result: t.object({
        health: t.number(),
        maxHealth: t.number(),
        shield: t.number(),
        maxShield: t.number(),
      }),
      run: (ctx, { entity = avatarOf(ctx) }) => vitalsOf(ctx, entity),
    },
    stats: {
      description: "What an entity fights with. Plugins adjust this.",
      params: WHOSE,
      result: STATS,
      run: (ctx, { entity = avatarOf(ctx) }) => baseStats(ctx, entity),
    },
    hostile: {
      description: "Whether two factions are hostile.",
      params: PAIR,
      result: t.boolean(),
      run: (ctx, { faction, toward }) => areHostile(ctx, faction, toward),
    },
    defeats: {
      description: "How many made from a template have been defeated, by anyone.",
      params: { template: t.ref("entity") },
      result: t.integer(),
      run: (ctx, { template }) => defeatsOf(ctx, template),
    },
    bars: {
      description: "The actor's bars on screen. Plugins adjust this.",
      result: t.widgets(),
      run: vitalBars,
    },
  },
  adjust: {
    "game.flaws": (ctx, others) => [...others, ...flaws(ctx)],
    "map.sprites": touchUp,
    "player.choices": choices,
    "popup.serves": (ctx, isWilling, { entity }) => isWilling && !isFoe(ctx, avatarOf(ctx), entity),
    "player.reaches": (ctx, isNear, { entity }) =>
      isNear && !ctx.get(entity, "down") && !ctx.get(avatarOf(ctx), "down"),
  },
  actions,
  controls,
  panels: { bars },
  layers: { shots: drawShots },
});
