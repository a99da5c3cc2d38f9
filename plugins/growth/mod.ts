import { definePlugin, t } from "tickwright";
import { equip, gain, share, tryOn, unequip } from "./gains.ts";
import { details, levelBar, sheet } from "./sheet.ts";
import {
  bonusOf,
  checkEquipment,
  checkSettings,
  EQUIPMENT,
  experienceOf,
  type GrowthState,
  levelOf,
  SETTINGS,
  statOf,
  strengthen,
  wornBy,
} from "./stats.ts";

const ITEM = { item: t.ref("item") };
const EXPERIENCE = { experience: t.integer({ minimum: 0 }) };
const TAB = { id: "character", label: "Character", order: 20, key: "KeyC" };

export default definePlugin({
  id: "growth",
  description: "Experience, levels, stats and equipment, with a character sheet. A defeat gives " +
    "its experience to each avatar on the other side within 12 tiles, and a level restores " +
    "health. Equipment stays in the bag, and is put on by itself if its slot is empty.",
  requires: ["combat", "player", "motion", "item", "popup"],
  settings: SETTINGS,
  ids: ["state.worn.*.*.{item}"],
  state: { experience: {}, worn: {} } as GrowthState,
  content: { equipment: { schema: EQUIPMENT, check: checkEquipment } },
  events: {
    experienceGain: EXPERIENCE,
    levelUp: { level: t.integer() },
    equip: { ...ITEM, slot: t.string() },
    unequip: ITEM,
  },
  hooks: {
    onWorldStart(ctx): void {
      for (const actor of ctx.call("game.actors")) ctx.call("growth.outfit", {}, actor);
    },
    onActorJoin(ctx, { isNew }): void {
      if (isNew) ctx.call("growth.outfit");
    },
    onDefeat: share,
    onItemAcquire: (ctx, { item }) => tryOn(ctx, item),
  },
  commands: {
    gain: {
      description: "Gives the actor experience. A new level restores health and shield.",
      params: EXPERIENCE,
      run: (ctx, { experience }) => gain(ctx, experience),
    },
    equip: {
      description: "Puts on an item from the bag, in place of what is in its slot.",
      role: "player",
      params: ITEM,
      run: (ctx, { item }) => equip(ctx, item),
    },
    unequip: {
      description: "Takes an item off.",
      role: "player",
      params: ITEM,
      run: (ctx, { item }) => unequip(ctx, item),
    },
    outfit: {
      description: "Fills the actor's empty slots from the bag, as happens when a world starts.",
      run: (ctx) => ctx.call("item.list").forEach(({ item }) => tryOn(ctx, item)),
    },
  },
  queries: {
    now: {
      description: "The actor's level and experience, what is worn by slot, and what they add.",
      result: t.object({
        level: t.integer(),
        experience: t.integer(),
        worn: t.record(t.string()),
        bonus: t.record(t.number()),
      }),
      run: (ctx) => ({
        level: levelOf(ctx),
        experience: experienceOf(ctx),
        worn: wornBy(ctx),
        bonus: bonusOf(ctx),
      }),
    },
    stat: {
      description: "One of the actor's stats, with all that adds to it.",
      params: { name: t.string() },
      result: t.number(),
      run: (ctx, { name }) => statOf(ctx, name),
    },
  },
  adjust: {
    "game.flaws": (ctx, others) => [...others, ...checkSettings(ctx)],
    "combat.stats": (ctx, stats, { entity }) => strengthen(ctx, stats, entity),
    "combat.bars": (ctx, others) => [...others, levelBar(ctx)],
    "item.details": (ctx, others, { item }) => [...details(ctx, item), ...others],
    "popup.tabs": (_, others, { entity }) => entity === undefined ? [...others, TAB] : others,
    "popup.content": (ctx, others, { entity, tab }) =>
      entity === undefined && tab === TAB.id ? [...sheet(ctx), ...others] : others,
  },
});
