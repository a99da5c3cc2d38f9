import { type Context, definePlugin, type Flaw, t } from "tickwright";

const MAP = { map: t.ref("map") };

type AreaState = { loaded: string[] };
type AreaContext = Context<AreaState>;

function reset(ctx: AreaContext, map: string): void {
  ctx.call("map.reset", { map, keep: ctx.find("avatar") });
  ctx.emit("areaReset", { map });
}

/** Loads the maps that avatars are on, and unloads the rest. */
function follow(ctx: AreaContext): void {
  const occupied = new Set(ctx.find("avatar").flatMap((id) => ctx.get(id, "position")?.map ?? []));
  const before = [...ctx.state.loaded];
  if (before.length === occupied.size && before.every((map) => occupied.has(map))) return;
  ctx.state.loaded = [...occupied].sort();
  for (const map of before) {
    if (occupied.has(map) || !ctx.content("map", map)) continue;
    ctx.emit("areaUnload", { map });
    if (ctx.content("area", map)?.reset) reset(ctx, map);
  }
  for (const map of ctx.state.loaded) if (!before.includes(map)) ctx.emit("areaLoad", { map });
}

function checkArea(ctx: AreaContext, id: string): Flaw[] {
  const maps = Object.keys(ctx.content("map"));
  const message = `expected the id of a map (${maps.slice(0, 10).join(", ")}), found "${id}"`;
  return maps.includes(id) ? [] : [{ path: [], message }];
}

export default definePlugin({
  id: "area",
  description: "Each map is an area, which is loaded only while an avatar is on it. Elsewhere " +
    "bodies stand still and cost nothing. A reset puts back an area's tiles and written things, " +
    "and removes what play has put there. It leaves alone what is `lasting`, visitors from " +
    "other maps, and its own things while they are away.",
  requires: ["map", "player"],
  ids: ["state.loaded.*.{map}"],
  state: { loaded: [] } as AreaState,
  content: {
    area: {
      schema: t.object({
        name: t.optional(t.string({ maxLength: 100, description: "Shown while one is there." })),
        reset: t.boolean({ default: false, description: "Whether it resets as it unloads." }),
        light: t.optional(t.color({ description: "Its ambient light, in place of the day's." })),
        music: t.optional(t.ref("music")),
      }, { description: "Has the id of its map. A map needs none." }),
      check: (ctx, _, id) => checkArea(ctx, id),
    },
  },
  events: { areaLoad: MAP, areaUnload: MAP, areaReset: MAP },
  hooks: {
    onWorldStart: follow,
    onContentChange: follow,
    onActorJoin: follow,
    onPlayerMove(ctx, { map, from }): void {
      if (map !== from.map) follow(ctx);
    },
  },
  // `map.place` can move an avatar, and tells no one.
  systems: [{ name: "follow", run: follow }],
  commands: {
    reset: {
      description: "Puts an area back as it is written, but for visitors and what is `lasting`.",
      params: MAP,
      run: (ctx, { map }) => reset(ctx, map),
    },
  },
  queries: {
    loaded: {
      description: "Whether an area is loaded.",
      params: MAP,
      result: t.boolean(),
      run: (ctx, { map }) => ctx.state.loaded.includes(map),
    },
    list: {
      description: "The areas that are loaded.",
      result: t.list(t.string()),
      run: (ctx) => [...ctx.state.loaded],
    },
  },
  stage(ctx) {
    const area = ctx.content("area", ctx.call("player.where").map);
    return { light: area?.light, music: area?.music };
  },
  panels: {
    name(ctx) {
      const text = ctx.content("area", ctx.call("player.where").map)?.name;
      return text ? { place: "top-right", children: [{ type: "text", text }] } : undefined;
    },
  },
});
