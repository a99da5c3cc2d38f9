import { type Context, type Infer, t } from "tickwright";
import { SPOT } from "../terrain/schemas.ts";

const amount = (value: number, description: string) =>
  t.number({ default: value, minimum: 0, maximum: 1e9, description });

export const REALM = t.integer({ minimum: 1, description: "A realm's entity." });
export const OWNER = t.integer({ minimum: 0, description: "A realm, or 0 for empty land." });
export const SHARE = t.integer({ minimum: 1, maximum: 100, description: "Percent of its troops." });
export const GOAL = t.number({
  minimum: 0.01,
  maximum: 1,
  description: "The share of the land that wins.",
});
export const BOTS = t.integer({ minimum: 0, maximum: 500 });

export const WARFARE = t.object({
  radius: t.integer({ default: 4, minimum: 1, maximum: 32, description: "Of a new realm." }),
  troops: amount(2500, "What a new realm has."),
  gold: amount(400, "What a new realm has."),
  capacity: amount(3000, "The troops that any realm can keep."),
  capacityByLand: amount(40, "More of them, times its land to the power of 0.8."),
  levy: amount(0.014, "New troops a second, as a share of capacity. They dwindle as it fills."),
  growth: amount(0.05, "More of them, as a share of the troops at home."),
  income: amount(8, "Gold a second."),
  incomeByLand: amount(0.5, "More of it, times the square root of its land."),
  speed: amount(3, "How many times a second each tile of a front is tried."),
  wildCost: amount(2.5, "Troops lost for an empty tile."),
  cost: amount(3, "Troops lost for another realm's tile."),
  attrition: amount(1.4, "More of them, for each troop that the defender has to a tile."),
  bleed: amount(0.7, "What the defender loses, likewise."),
  retreat: t.number({ default: 0.2, minimum: 0, maximum: 1, description: "The share it costs." }),
  least: amount(25, "A realm that is beaten down to fewer tiles gives up the rest, and its gold."),
});

export const SCENARIO = t.object({
  name: t.string(),
  order: t.number({ default: 0, description: "Its place in the menu." }),
  terrain: t.ref("terrain"),
  warfare: t.ref("warfare"),
  music: t.optional(t.ref("music")),
  bots: { ...BOTS, default: 0 },
  goal: { ...GOAL, default: 0.6 },
  overtime: amount(900, "After so many seconds the goal starts to fall."),
  ebb: amount(0.06, "How far it then falls each minute."),
  muster: amount(20, "In a match, the most seconds to wait for all to choose a place."),
  pace: t.number({
    default: 1,
    minimum: 0.1,
    maximum: 10,
    description: "Multiplies the speed of fronts, troops and gold.",
  }),
});

export const BANNER = t.object({
  name: t.string({ maxLength: 100 }),
  color: t.color(),
  actor: t.optional(t.string({ description: "Who plays it. A bot's has none." })),
  share: { ...SHARE, default: 40 },
});

export const MEANS = t.object({
  land: t.integer(),
  troops: t.number({ description: "Those at home." }),
  gold: t.number(),
  bounds: t.list(t.integer(), { description: "Left, top, right and bottom of all it has held." }),
});

export const SEAT = t.object({
  ...SPOT,
  room: t.integer({ description: "About how far it is from there to its border." }),
}, { description: "The middle of a realm's widest part." });

export const OFFENSIVE = t.object({
  realm: REALM,
  target: OWNER,
  troops: t.number(),
  front: t.string({ description: "The tiles to try next, in order, at four characters each." }),
});

export type Means = Infer<typeof MEANS>;
export type Warfare = Infer<typeof WARFARE>;

export type RealmState = {
  scenario: string;
  goal: number;
  /** The tick on which the muster ended. */
  began: number | null;
  /** The realm for which `realm.act` is running a command. */
  acting: number;
  /** By actor: who took the last of their land. */
  fallen: Record<string, string>;
  winner: { name: string; actor: string | null } | null;
};

export type RealmContext = Context<
  RealmState,
  { readonly scenario: string; readonly name: string }
>;
