import { type Context, definePlugin, DIRECTION, type ResultOf, t } from "tickwright";
import { POINT, SPOT } from "../map/geometry.ts";

type Sight = ResultOf<"sight.things">;

function things(ctx: Context<unknown>): Sight {
  const { entity, map, x, y, facing } = ctx.call("player.where");
  const seen: Sight["things"][number][] = [];
  for (const id of ctx.find("look")) {
    const at = id === entity ? undefined : ctx.get(id, "position");
    if (at?.map !== map) continue;
    const { sprite, animation = "idle", layer } = ctx.get(id, "look")!;
    const size = ctx.get(id, "footprint");
    const width = size?.width ?? 1;
    const height = size?.height ?? 1;
    let place = seen.length;
    for (; place > 0 && seen[place - 1].layer > layer; place--) seen[place] = seen[place - 1];
    seen[place] = { animation, height, layer, sprite, width, x: at.x, y: at.y };
  }
  return { facing, map, things: seen, x, y };
}

export default definePlugin({
  id: "sight",
  description: "What stands around an avatar, for an environment's grid observations.",
  requires: ["map", "player"],
  queries: {
    things: {
      description: "Where the avatar is, and all else with a look on its map, lowest layer first.",
      result: t.object({
        ...SPOT,
        facing: DIRECTION,
        things: t.list(t.object({
          sprite: t.string(),
          animation: t.string(),
          layer: t.number(),
          ...POINT,
          width: t.integer(),
          height: t.integer(),
        })),
      }),
      run: things,
    },
  },
});
