import { definePlugin, t } from "tickwright";
import { REALM } from "../realm/schemas.ts";
import { SPOT } from "../terrain/schemas.ts";
import { burst, drawFlights, fade, FLIGHT, launch, MISSILE } from "./flight.ts";

export default definePlugin({
  id: "missile",
  requires: ["realm", "structure", "terrain"],
  description: "Missiles that fly from a realm's launchers and leave a circle of land empty.",
  content: { missile: { schema: MISSILE } },
  components: {
    flight: { schema: FLIGHT },
    reloading: { schema: t.object({ until: t.integer({ description: "A tick." }) }) },
  },
  events: {
    missileLaunch: { realm: REALM, ...SPOT },
    missileBurst: { realm: REALM, ...SPOT, radius: t.integer() },
  },
  commands: {
    launch: {
      description: "Pays for a missile and fires it at a tile.",
      role: "player",
      params: { missile: t.ref("missile"), ...SPOT },
      result: t.integer({ description: "Its entity." }),
      run: (ctx, { missile, ...spot }) => launch(ctx, missile, spot),
    },
  },
  timers: { burst, fade },
  actions(ctx) {
    const realm = ctx.call("realm.mine");
    if (realm === 0) return [];
    const foes = ctx.call("realm.list")
      .filter((it) => !ctx.call("realm.friendly", { realm, other: it.realm })).slice(0, 4);
    return Object.entries(ctx.content("missile")).flatMap(([missile, { name, cost }]) =>
      foes.map(({ x, y, name: foe }) => ({
        method: "missile.launch",
        params: { missile, x, y },
        label: `Fire ${name} at ${foe} for ${cost} gold`,
      }))
    );
  },
  layers: { flights: drawFlights },
});
