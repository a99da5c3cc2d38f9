import { definePlugin, t } from "tickwright";
import { nameOf } from "../realm/rules.ts";
import { OWNER, REALM, SHARE } from "../realm/schemas.ts";
import { SPOT } from "../terrain/schemas.ts";
import { beaches, invade, land } from "./invasion.ts";
import { sendTraders, unload } from "./trade.ts";
import { drawVoyages, VESSEL, VOYAGE } from "./voyage.ts";

export default definePlugin({
  id: "fleet",
  requires: ["realm", "structure", "terrain"],
  description:
    "Boats that carry a realm's troops over the sea, and ships that trade between ports.",
  settings: { transport: t.ref("vessel", { description: "What carries troops." }) },
  content: { vessel: { schema: VESSEL } },
  components: { voyage: { schema: VOYAGE, indexes: [["realm"]] } },
  events: {
    fleetInvade: { realm: REALM, ...SPOT, troops: t.number() },
    fleetTrade: { realm: REALM, other: REALM, gold: t.number() },
  },
  commands: {
    invade: {
      description: "Ships troops from the actor's coast to the shore nearest to a tile.",
      role: "player",
      params: { ...SPOT, share: t.optional(SHARE) },
      result: t.integer({ description: "The boat's entity." }),
      run: (ctx, { share, ...spot }) => invade(ctx, spot, share),
    },
  },
  queries: {
    beaches: {
      description: "A few places near the sea that a realm might invade, the nearest first.",
      params: { realm: t.integer() },
      result: t.list(t.object({ ...SPOT, owner: OWNER })),
      run: (ctx, { realm }) => beaches(ctx, realm),
    },
  },
  timers: { land, unload },
  systems: [{ name: "trade", run: sendTraders }],
  actions: (ctx) =>
    beaches(ctx, ctx.call("realm.mine")).map(({ x, y, owner }) => ({
      method: "fleet.invade",
      params: { x, y },
      label: `Sail against ${nameOf(ctx, owner)} at ${x},${y}`,
    })),
  layers: { ships: drawVoyages },
});
