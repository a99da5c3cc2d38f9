import { definePlugin, type Drawing, t } from "tickwright";
import { SPOT } from "../terrain/schemas.ts";
import { build, buildings, changeHands, finish, priceOf, siteFor } from "./building.ts";
import { BUILDING, STRUCTURE } from "./schemas.ts";

const KIND = { structure: t.ref("structure") };

export default definePlugin({
  id: "structure",
  requires: ["realm", "terrain"],
  description: "What realms build on their land, and lose with it.",
  settings: {
    spacing: t.number({ default: 10, minimum: 1, description: "The fewest tiles between two." }),
  },
  content: { structure: { schema: STRUCTURE } },
  components: { building: { schema: BUILDING, indexes: [["realm"], ["structure"]] } },
  events: { structureFinish: { building: t.integer() } },
  commands: {
    build: {
      description: "Pays for a building on the actor's land, and gives its id.",
      role: "player",
      params: { ...KIND, ...SPOT },
      result: t.integer(),
      run: (ctx, { structure, ...spot }) => build(ctx, structure, spot),
    },
  },
  queries: {
    price: {
      description: "What the actor's next one costs.",
      params: KIND,
      result: t.number(),
      run: (ctx, { structure }) => priceOf(ctx, ctx.call("realm.mine"), structure),
    },
    site: {
      description: "A good place for a realm's next one, or null.",
      params: { realm: t.integer(), ...KIND },
      result: t.union([t.object(SPOT), t.null()]),
      run: (ctx, { realm, structure }) => siteFor(ctx, realm, structure),
    },
  },
  adjust: {
    "realm.capacity": (ctx, capacity, { realm }) =>
      capacity *
      buildings(ctx, { realm, ready: true }).reduce((sum, it) => sum + it.kind.capacity, 1),
    "realm.defence": (ctx, { factor, strongholds }, { realm }) => ({
      factor,
      strongholds: strongholds.concat(
        buildings(ctx, { realm, ready: true })
          .flatMap(({ x, y, kind }) => kind.defence ? [{ x, y, ...kind.defence }] : []),
      ),
    }),
  },
  timers: { finish },
  systems: [{ name: "capture", every: 3, run: changeHands }],
  actions(ctx) {
    const realm = ctx.call("realm.mine");
    return Object.entries(ctx.content("structure")).flatMap(([structure, { name }]) => {
      const spot = siteFor(ctx, realm, structure);
      if (!spot) return [];
      const label = `Build ${name} for ${ctx.call("structure.price", { structure })} gold`;
      return [{ method: "structure.build", params: { structure, ...spot }, label }];
    });
  },
  layers: {
    buildings(ctx) {
      const mine = ctx.call("realm.mine");
      const { sprites, rings }: Required<Pick<Drawing, "sprites" | "rings">> = {
        sprites: {},
        rings: {},
      };
      for (const { id, x, y, realm, ready, kind } of buildings(ctx)) {
        sprites[id] = { layer: 1, opacity: ready ? 1 : 0.5, sprite: kind.sprite, x, y };
        if (realm !== mine || !kind.defence) continue;
        rings[id] = { x, y, radius: kind.defence.radius, color: "#ffffff80" };
      }
      return { sprites, rings };
    },
  },
});
