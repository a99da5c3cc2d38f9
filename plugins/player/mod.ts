import { ACTION, definePlugin, DIRECTION, t } from "tickwright";
import { POINT, SPOT, turned } from "../map/geometry.ts";
import {
  checkStart,
  cross,
  embody,
  type PlayerState,
  SETTINGS,
  walledAvatars,
  where,
} from "./avatar.ts";
import { arrive, depart, nameOthers } from "./company.ts";
import { actions, controls, destinations } from "./controls.ts";
import { interact, NEARBY, prompt, reaches, target } from "./reach.ts";
import { move, setOut, stop, walk } from "./walking.ts";

export default definePlugin({
  id: "player",
  description: "An avatar for each actor, which walks on a map and uses what is beside it.",
  requires: ["map"],
  optional: ["motion"],
  settings: {
    ...SETTINGS,
    cursor: t.optional(t.ref("sprite", { description: "Marks the tile that is faced." })),
  },
  state: { routes: {}, serial: 0 } as PlayerState,
  components: {
    avatar: {
      schema: t.object({
        actor: t.string(),
        away: t.optional(
          t.object({ wasSolid: t.boolean() }, { description: "Its player has left the match." }),
        ),
      }),
      indexes: [["actor"]],
    },
  },
  events: { playerMove: { ...SPOT, from: t.object(SPOT) } },
  hooks: {
    onWorldStart: embody,
    onContentChange: embody,
    onActorJoin: arrive,
    onActorLeave: depart,
  },
  timers: { walk },
  commands: {
    move: {
      description: "Steps one tile: at once or, with a body, over ticks. If the way is blocked " +
        "the avatar may only turn.",
      role: "player",
      params: { direction: DIRECTION },
      result: t.object({ moved: t.boolean() }),
      run: (ctx, { direction }) => move(ctx, direction),
    },
    turn: {
      description: "Turns a quarter, on the spot.",
      role: "player",
      params: { side: t.enum(["left", "right"]) },
      run(ctx, { side }): void {
        const { entity, facing } = where(ctx);
        ctx.call("map.face", { entity, direction: turned(facing, side) });
      },
    },
    forward: {
      description: "Steps onto the tile that the avatar faces.",
      role: "player",
      run: (ctx) => void ctx.call("player.move", { direction: where(ctx).facing }),
    },
    goto: {
      description: "Sets out for a tile, or for as near as one can get. The walk takes ticks.",
      role: "player",
      params: {
        ...POINT,
        entity: t.optional(t.integer({ description: "What is there, to follow if it moves." })),
        use: t.boolean({ default: false, description: "Use what is there on arriving." }),
      },
      run: setOut,
    },
    stop: { description: "Gives up a walk.", role: "player", run: stop },
    interact: {
      description: "Does the first of `player.choices` that can be done on a tile within reach. " +
        "With no tile given, an avatar with a body takes the nearest usable thing.",
      role: "player",
      params: NEARBY,
      run: (ctx, point) => interact(ctx, point),
    },
    cross: {
      description: "For `motion`: tells of the tiles that the avatar's body has entered.",
      params: { trail: t.list(t.object(POINT), { minItems: 1 }) },
      run: (ctx, { trail }) => cross(ctx, trail),
    },
    warp: {
      description: "Puts the avatar on a tile of any map.",
      params: SPOT,
      run(ctx, to): void {
        const { entity, map, x, y } = where(ctx);
        delete ctx.state.routes[ctx.actor];
        ctx.call("map.place", { entity, ...to });
        ctx.emit("playerMove", { ...to, from: { map, x, y } });
      },
    },
  },
  queries: {
    where: {
      description: "The avatar, where it stands, and the tile that it faces.",
      result: t.object({ entity: t.integer(), ...SPOT, facing: DIRECTION, ahead: t.object(POINT) }),
      run: where,
    },
    walking: {
      description: "Whether the avatar is still on its way after `player.goto`.",
      result: t.boolean(),
      run: (ctx) => ctx.actor in ctx.state.routes,
    },
    target: {
      description: "The tile meant by `x` and `y`. It is refused if it is out of reach.",
      params: NEARBY,
      result: t.object(SPOT),
      run: target,
    },
    reaches: {
      description: "Whether an entity is beside the avatar or, if that has a body, in its `range`.",
      params: { entity: t.integer() },
      result: t.boolean(),
      run: (ctx, { entity }) => reaches(ctx, entity),
    },
    destinations: {
      description: "What `world.actions` offers to walk to and use. Plugins adjust this.",
      result: t.list(t.object({ entity: t.integer(), label: t.string() })),
      run: destinations,
    },
    shunned: {
      description: "Tiles that a walk keeps off where it can, such as stairs. Plugins adjust this.",
      result: t.list(t.object(POINT)),
      run: () => [],
    },
    choices: {
      description: "What might be done on a tile, the likeliest first. Plugins adjust this.",
      params: SPOT,
      result: t.list(ACTION),
      run: () => [],
    },
  },
  adjust: {
    "map.sprites": nameOthers,
    "game.flaws": (ctx, others) => [...others, ...checkStart(ctx)],
    "game.misfits": (ctx, others) => [...others, ...walledAvatars(ctx)],
  },
  actions,
  controls,
  panels: { prompt },
  stage(ctx) {
    const { entity, map, x, y } = where(ctx);
    const size = ctx.call("map.size", { map });
    return { place: map, ...size, focus: { x, y }, follow: `map.things.${entity}` };
  },
  layers: {
    cursor(ctx) {
      const { cursor: sprite } = ctx.settings;
      return sprite
        ? { sprites: { ahead: { sprite, layer: 1.5, ...where(ctx).ahead } } }
        : undefined;
    },
  },
});
