import { definePlugin, DIRECTION, t } from "tickwright";
import { cast } from "./casting.ts";
import { checkRoom, checkRooms } from "./check.ts";
import { ERRAND } from "./errands.ts";
import { amend, entityOf, FIGURE, WHEREABOUTS, whereIs } from "./figures.ts";
import { ROUND } from "./habits.ts";
import { QUERIES, THING } from "./queries.ts";
import { PLACE, POINT, ROOM, SETTINGS } from "./schema.ts";
import { actions, controls, draw, stage } from "./showing.ts";
import { HEADING, steer } from "./steering.ts";
import { advance, approach, leave, put, send, stop, tick, walkTo } from "./walking.ts";

const { optional } = t;
const ROOM_ID = t.ref("room");
const FROM = optional(t.string({ description: "The room that was left." }));
const WALK = t.boolean({ default: false, description: "Take ticks over it, and be seen to." });

export default definePlugin({
  id: "room",
  description: "Painted rooms in which heroes and things walk pixel by pixel, behind scenery. " +
    "An exit named `north`, `south`, `east` or `west` is taken by walking off that side. It " +
    "leads to its `spawn`, or one named after the room that was left, or the opposite edge. " +
    "Water is a wall unless it is a zone, and then it is swum. A start, spawn, door or patrol " +
    "in a wall is an error at load. A game with timed puzzles sets `haste: false`, and gives " +
    "`solve` a `settle` while `room.walking`.",
  optional: ["popup"],
  settings: SETTINGS,
  content: { room: { schema: ROOM, check: checkRoom } },
  ids: ["components.whereabouts.room.{room}"],
  components: {
    figure: { schema: FIGURE, indexes: [["id"]] },
    whereabouts: { schema: WHEREABOUTS, indexes: [["room"]] },
    errand: { schema: ERRAND },
    heading: { schema: HEADING },
    round: { schema: ROUND },
  },
  events: {
    roomEnter: { room: ROOM_ID, from: FROM },
    roomTouch: { room: ROOM_ID, zone: t.string() },
    roomArrive: {
      room: ROOM_ID,
      thing: optional(t.string({ description: "What has walked, unless it is the hero." })),
      near: optional(t.string({ description: "The thing that it walked to." })),
    },
    thingMove: { thing: t.string(), room: optional(ROOM_ID), from: FROM },
  },
  hooks: { onWorldStart: cast, onContentChange: cast, onActorJoin: cast },
  systems: [{ name: "walk", run: tick }],
  commands: {
    steer: {
      description: "Walks the hero one way, tick after tick, until `x` and `y` are both 0.",
      role: "player",
      params: { x: t.number(), y: t.number() },
      run: steer,
    },
    walk: {
      description: "Sets out for a pixel, or as near as one can get. A door or an edge is taken.",
      role: "player",
      params: POINT,
      run: walkTo,
    },
    leave: {
      description: "Walks to an exit and takes it, at once. Triggers on the way go off.",
      role: "player",
      params: { exit: t.string(), walk: WALK },
      run: leave,
    },
    approach: {
      description: "Walks into a zone, or as near to a thing as one can get, at once.",
      role: "player",
      params: { thing: optional(t.string()), zone: optional(t.string()), walk: WALK },
      run: approach,
    },
    go: {
      description: "Puts the hero in any room.",
      params: { room: ROOM_ID, ...PLACE },
      run: put,
    },
    put: {
      description: "Puts a thing in any room or, without one, takes it out of the game.",
      params: { thing: t.string(), room: optional(ROOM_ID), ...PLACE },
      run: put,
    },
    send: {
      description: "Sets a thing or the hero walking to a place, through open exits if need be.",
      params: { ...THING, room: optional(ROOM_ID), ...PLACE },
      run: send,
    },
    follow: {
      description: "Has a thing keep near the hero, from room to room.",
      params: { thing: t.string(), on: t.boolean({ default: true }) },
      run(ctx, { thing, on }): void {
        const entity = entityOf(ctx, thing);
        if (ctx.get(entity, "figure")!.hero) ctx.refuse("A hero follows no one.");
        stop(ctx, entity);
        if (on) amend(ctx, entity, { follows: ctx.actor });
      },
    },
    halt: {
      description: "Stops a walk, a patrol, wandering or following. So do `put` and `send`.",
      params: THING,
      run: (ctx, { thing }) => stop(ctx, entityOf(ctx, thing)),
    },
    roam: {
      description: "Lets a thing wander or patrol again.",
      params: { thing: t.string() },
      run: (ctx, { thing }) =>
        amend(ctx, entityOf(ctx, thing), { follows: undefined, halted: undefined }),
    },
    dress: {
      description:
        "Changes a sprite or a facing. The animation stays until one is dressed without.",
      params: {
        ...THING,
        sprite: optional(t.looseRef("sprite")),
        animation: optional(t.string()),
        facing: optional(DIRECTION),
      },
      run(ctx, { thing, sprite, animation, facing }): void {
        const entity = entityOf(ctx, thing);
        amend(ctx, entity, { animation, ...sprite !== undefined && { sprite } });
        if (facing) ctx.set(entity, "whereabouts", { ...whereIs(ctx, entity), facing });
      },
    },
    advance: {
      description: "One tick of a walk. The plugin calls this for each hero, as its actor.",
      params: THING,
      run: advance,
    },
    announce: {
      description: "Emits `roomEnter` for the hero's room. The plugin calls this, as its actor.",
      params: { from: FROM },
      run: (ctx, { from }) => ctx.emit("roomEnter", { room: ctx.call("room.current"), from }),
    },
  },
  queries: QUERIES,
  adjust: {
    "game.flaws": (ctx, others) => [...others, ...checkRooms(ctx)],
    "popup.reaches"(ctx, otherwise, { entity }): boolean {
      const thing = ctx.get(entity, "figure")?.id;
      return thing === undefined ? otherwise : ctx.call("room.near", { thing });
    },
  },
  actions,
  controls,
  stage,
  layers: { scene: draw },
});
