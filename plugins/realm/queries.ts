import { type ResultOf, t } from "tickwright";
import { nearest } from "../terrain/geometry.ts";
import { Seas } from "../terrain/lanes.ts";
import { SPOT, type Spot } from "../terrain/schemas.ts";
import { capacityOf, ratesOf } from "./growth.ts";
import { sites } from "./muster.ts";
import { OWNER, REALM, type RealmContext } from "./schemas.ts";
import { survey } from "./survey.ts";
import { progress, ranking } from "./victory.ts";

type Of = { readonly realm: number };

const mine = (ctx: RealmContext): number =>
  ctx.state.acting || (ctx.find("realm", { actor: ctx.actor })[0] ?? 0);

export const QUERIES = {
  mine: { description: "The actor's realm, or 0.", result: t.integer(), run: mine },
  owner: {
    description: "The realm that holds a tile, or 0.",
    params: SPOT,
    result: t.integer(),
    run: (ctx: RealmContext, { x, y }: Spot) => ctx.grid("owners").get(x, y),
  },
  progress: {
    description: "How far the game has got.",
    result: t.object({
      phase: t.enum(["muster", "war", "over"]),
      scenario: t.string(),
      seconds: t.number({ description: "Since the muster ended." }),
      goal: t.number({ description: "The share of the land that wins now." }),
      wait: t.number({ description: "Seconds until a match's muster ends, or until overtime." }),
    }),
    run: progress,
  },
  list: {
    description: "Every realm, the largest first. `x` and `y` are its seat.",
    result: t.list(t.object({
      realm: REALM,
      name: t.string(),
      land: t.integer(),
      troops: t.number(),
      gold: t.number(),
      ...SPOT,
    })),
    run: (ctx: RealmContext): ResultOf<"realm.list"> =>
      ranking(ctx).map((realm) => {
        const [{ land, troops, gold }, { x, y }] = [
          ctx.get(realm, "means")!,
          ctx.get(realm, "seat")!,
        ];
        return { gold, land, name: ctx.get(realm, "realm")!.name, realm, troops, x, y };
      }),
  },
  standing: {
    description: "How the actor is doing.",
    result: t.object({
      land: t.integer(),
      percent: t.number({ description: "Of all the land, to two places." }),
      fallen: t.boolean(),
    }),
    run(ctx: RealmContext): ResultOf<"realm.standing"> {
      const land = ctx.get(mine(ctx), "means")?.land ?? 0;
      const percent = Math.round(10_000 * land / (ctx.call("terrain.size").land || 1)) / 100;
      return { land, percent, fallen: Object.hasOwn(ctx.state.fallen, ctx.actor) };
    },
  },
  survey: {
    description: "Whom a realm borders, the longest border first, and some tiles of its coast.",
    params: { realm: REALM },
    result: t.object({
      neighbours: t.list(t.object({ owner: OWNER, length: t.integer(), ...SPOT }, {
        description: "`x` and `y` are a tile of its own on that border.",
      })),
      coast: t.list(t.object(SPOT)),
    }),
    run: (ctx: RealmContext, { realm }: Of) => survey(ctx, realm),
  },
  shore: {
    description: "The shore nearest to a tile that has the same owner, or null if none is near.",
    params: { ...SPOT, within: t.integer({ minimum: 0, maximum: 100, default: 50 }) },
    result: t.union([t.object(SPOT), t.null()]),
    run(ctx: RealmContext, { within, ...spot }: Spot & { readonly within: number }): Spot | null {
      const [owners, seas] = [ctx.grid("owners"), new Seas(ctx)];
      const owner = owners.get(spot.x, spot.y);
      return nearest(spot, within, (x, y) => owners.get(x, y) === owner && seas.isShore(x, y)) ??
        null;
    },
  },
  sites: {
    description: "Good places for new realms, well apart. There may be fewer than were asked for.",
    params: { count: t.integer({ minimum: 0, maximum: 500, default: 1 }) },
    result: t.list(t.object(SPOT)),
    run: (ctx: RealmContext, { count }: { readonly count: number }) => sites(ctx, count),
  },
  capacity: {
    description: "The most troops that a realm can keep. Plugins adjust this.",
    params: { realm: REALM },
    result: t.number(),
    run: (ctx: RealmContext, { realm }: Of) => capacityOf(ctx, realm),
  },
  rates: {
    description: "What a realm gains each second. Plugins adjust this.",
    params: { realm: REALM },
    result: t.object({ troops: t.number(), gold: t.number() }),
    run: (ctx: RealmContext, { realm }: Of) => ratesOf(ctx, realm),
  },
  defence: {
    description: "How many times as hard a realm's land is to take: all of it, and near its " +
      "strongholds, of which the best counts. Plugins adjust this.",
    params: { realm: REALM },
    result: t.object({
      factor: t.number({ minimum: 0.01 }),
      strongholds: t.list(t.object({ ...SPOT, radius: t.number(), factor: t.number() })),
    }),
    run: () => ({ factor: 1, strongholds: [] }),
  },
  friendly: {
    description: "Whether one realm may not attack the other. Plugins adjust this.",
    params: { realm: REALM, other: OWNER },
    result: t.boolean(),
    run: (_: RealmContext, { realm, other }: Of & { readonly other: number }) => realm === other,
  },
};
