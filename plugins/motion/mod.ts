import { type Context, definePlugin, DIRECTION, type ResultOf, t } from "tickwright";
import { ahead, MAX_SIDE } from "../map/geometry.ts";
import { advance } from "./advance.ts";
import {
  arrive,
  BODY,
  EXACT,
  exact,
  harden,
  type MotionState,
  MOVER,
  near,
  oversized,
  rest,
  review,
  reviewArea,
  SPEED,
  where,
} from "./body.ts";
import { chase, COURSE, halt, head, knock, makeWay, steer, stroll } from "./course.ts";
import { isClear } from "./walls.ts";

const ENTITY = { entity: t.integer() };
const LENGTH = { minimum: 0, maximum: MAX_SIDE };
const COORDINATE = t.number({ minimum: -MAX_SIDE, maximum: 2 * MAX_SIDE });
const PLACE = { x: COORDINATE, y: COORDINATE };
/** Longer vectors count as 1 long. */
const TILT = t.number({ minimum: -2, maximum: 2 });

type Sprites = ResultOf<"map.sprites">;

function drawBodies(ctx: Context, sprites: Sprites): Sprites {
  const drawn = { ...sprites };
  const rate = ctx.call("game.tickRate");
  for (const [key, sprite] of Object.entries(sprites)) {
    const mover = ctx.get(Number(key), "mover");
    if (!mover) continue;
    const walks = mover.pace > 0 && mover.moved === ctx.tick;
    drawn[key] = {
      ...sprite,
      ...exact(ctx, Number(key), sprite),
      animation: walks && (sprite.animation ?? "idle") === "idle" ? "walk" : sprite.animation,
      // So that its last step takes one tick on the screen too. One that was put down jumps.
      glide: mover.pace > 0
        ? Number(Math.min(1 / (mover.pace * rate), 1).toPrecision(3))
        : undefined,
    };
  }
  return drawn;
}

export default definePlugin({
  id: "motion",
  description: "Bodies that move freely, slide along walls and bump into each other. An entity " +
    "with no `body` keeps to tiles, and both kinds can share a map. A body keeps `position` as " +
    "its tile, and an avatar raises `playerMove` for each tile that it has entered. To forbid a " +
    "move, a mod refuses `motion.steer` and `player.goto` too. Pushing and a chamber's exit are " +
    "for avatars that keep to tiles.",
  requires: ["map", "player", "area"],
  ids: ["state.maps.*.{map}", "grids.* {map}"],
  state: { maps: [], strolling: false } as MotionState,
  components: {
    body: { schema: BODY },
    mover: { columns: MOVER, description: "A body's place in a loaded area. The plugin's." },
    resting: { schema: t.object(EXACT, { description: "Its place in any other. The plugin's." }) },
    course: { schema: COURSE },
    recoil: {
      schema: t.object({ ...EXACT, until: t.integer() }, { description: "After `motion.knock`." }),
    },
  },
  events: {
    motionStop: { ...ENTITY, arrived: t.boolean() },
    motionBlock: { ...ENTITY, by: t.integer({ description: "The body that keeps it waiting." }) },
  },
  hooks: {
    onEntitySpawn: (ctx, { entity }) => review(ctx, entity),
    onAreaLoad: reviewArea,
    onAreaUnload: reviewArea,
    onContentChange(ctx): void {
      for (const entity of ctx.find("mover")) review(ctx, entity);
      for (const map of ctx.call("area.list")) reviewArea(ctx, { map });
    },
    beforeMapPlace: (ctx, { entity, ...to }) => arrive(ctx, entity, to),
    beforeMapStep(ctx, { entity, direction }): void {
      const at = ctx.get(entity, "position");
      if (at) arrive(ctx, entity, { map: at.map, ...ahead(at, direction) });
    },
    beforeMapSetSolid: (ctx, { entity, solid }) => harden(ctx, entity, solid),
    beforeMapLift: (ctx, { entity }) => rest(ctx, entity),
  },
  systems: [{ name: "advance", run: advance }],
  commands: {
    steer: {
      description: "Keeps the avatar going one way, at full speed if the vector is 1 long. `y` " +
        "is down, and zeros stop it.",
      role: "player",
      params: { x: TILT, y: TILT },
      run: steer,
    },
    head: {
      description: "Sends a body to a point, or as near as it can get, around what is in the way.",
      params: { ...ENTITY, ...PLACE },
      run: (ctx, { entity, ...to }) => head(ctx, entity, to),
    },
    chase: {
      description: "Keeps a body near an entity, until it is halted or that one leaves the map.",
      params: { ...ENTITY, target: t.integer(), within: t.number({ default: 1, ...LENGTH }) },
      run: (ctx, { entity, target, within }) => chase(ctx, entity, target, within),
    },
    stroll: {
      description: "Unless a body is busy, sends it straight for a point at half speed. It " +
        "stops at whatever it meets.",
      params: { ...ENTITY, ...PLACE },
      run: (ctx, { entity, x, y }) => stroll(ctx, entity, x, y),
    },
    makeWay: {
      description: "Has a body step out of another's way, if there is room.",
      params: { ...ENTITY, other: t.integer() },
      run: (ctx, { entity, other }) => makeWay(ctx, entity, other),
    },
    halt: {
      description: "Stops a body, if it is going anywhere.",
      params: ENTITY,
      run: (ctx, { entity }) => halt(ctx, entity),
    },
    knock: {
      description: "Throws a body away from a point, over four ticks.",
      params: { ...ENTITY, from: t.object(PLACE), distance: t.number({ default: 1, ...LENGTH }) },
      run: (ctx, { entity, from, distance }) => knock(ctx, entity, from, distance),
    },
    setSpeed: {
      description: "Changes a body's speed.",
      params: { ...ENTITY, speed: t.number(SPEED) },
      run(ctx, { entity, speed }): void {
        const body = ctx.get(entity, "body") ?? ctx.refuse(`Entity ${entity} has no body.`);
        ctx.set(entity, "body", { ...body, speed });
      },
    },
  },
  queries: {
    where: {
      description: "The exact place of any entity on a map. A tile's middle is a whole number.",
      params: ENTITY,
      result: t.object({
        map: t.ref("map"),
        ...EXACT,
        facing: DIRECTION,
        moving: t.boolean({ description: "Whether it moved on this tick." }),
        busy: t.boolean({ description: "Whether it is going somewhere, beyond a stroll." }),
      }),
      run: (ctx, { entity }) => where(ctx, entity),
    },
    near: {
      description: "The entities within a radius of a point, the nearest first.",
      params: { map: t.ref("map"), ...PLACE, radius: t.number(LENGTH) },
      result: t.list(t.integer()),
      run: near,
    },
    clear: {
      description: "Whether no solid tile or thing lies between two points. Bodies do not count.",
      params: { map: t.ref("map"), from: t.object(PLACE), to: t.object(PLACE) },
      result: t.boolean(),
      run: (ctx, { map, from, to }) => isClear(ctx, map, from, to),
    },
  },
  adjust: {
    "map.sprites": drawBodies,
    "game.flaws": (ctx, others) => [...others, ...oversized(ctx)],
  },
  stage(ctx) {
    const { x, y } = where(ctx, ctx.call("player.where").entity);
    return { focus: { x, y } };
  },
});
