import { type ContentOf, type JsonObject, refusalOf, t } from "tickwright";
import type { AnyContext } from "../terrain/schemas.ts";

const chance = (value: number, description: string) =>
  t.number({ default: value, minimum: 0, maximum: 1, description });

export const TEMPER = t.object({
  weight: t.number({ default: 1, minimum: 0, description: "How common it is among the bots." }),
  think: t.number({
    default: 4,
    minimum: 0.5,
    maximum: 600,
    description: "Seconds between moves.",
  }),
  share: t.integer({
    default: 50,
    minimum: 1,
    maximum: 100,
    description: "Percent sent to attack.",
  }),
  eager: chance(0.25, "How full its ranks must be to take empty land."),
  ready: chance(0.7, "How full they must be to start a war."),
  caution: t.number({
    default: 1,
    minimum: 0,
    description: "It attacks those whose troops, times this, are fewer than its own.",
  }),
  seafaring: chance(0.15, "That it sails although it could march."),
  friendly: chance(0.5, "That it accepts an alliance, and a fifth of that, that it offers one."),
  treachery: chance(0.05, "That it betrays a weak ally, when it has nobody else to attack."),
  builds: t.list(t.ref("structure"), { default: [], description: "In order, round and round." }),
  fires: t.list(t.ref("missile"), { default: [], description: "The first that it can afford." }),
});

export const NAMING = t.object({
  parts: t.list(t.list(t.string({ maxLength: 20 }), { minItems: 1 }), {
    minItems: 1,
    maxItems: 4,
    description: "A name is one of each list, joined.",
  }),
});

/** One bot, at one move. */
export interface Mind {
  ctx: AnyContext;
  realm: number;
  temper: ContentOf<"temper">;
}

/** Gives a player's command, and tells whether the rules allowed it. */
export function order({ ctx, realm }: Mind, method: string, params: JsonObject): boolean {
  return !refusalOf(() => ctx.call("realm.act", { realm, method, params }));
}
