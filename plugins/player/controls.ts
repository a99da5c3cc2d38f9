import { type Action, type Control, DIRECTIONS, type ResultOf } from "tickwright";
import { distance } from "../map/geometry.ts";
import { hasBody } from "../map/things.ts";
import { type PlayerContext, where } from "./avatar.ts";
import { spotsAtHand } from "./reach.ts";

const KEYS = {
  up: ["KeyW", "ArrowUp"],
  down: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
};

const STEERING = {
  left: { method: "player.turn", params: { side: "left" }, label: "Turn left" },
  right: { method: "player.turn", params: { side: "right" }, label: "Turn right" },
  up: { method: "player.forward", params: {}, label: "Go forward" },
};

/** How many named things, nearest first, are offered as places to walk to. */
const DESTINATIONS = { tiles: 12, body: 64 };

export function controls(ctx: PlayerContext): Record<string, Control> {
  const { reach } = ctx.settings;
  const isFree = hasBody(ctx, where(ctx).entity);
  const label = reach ? "Walk and use" : "Walk";
  const keys = isFree ? ["KeyE"] : ["Space", "KeyE"];
  return {
    ...isFree
      ? { go: { label: "Move", keys: [], stick: KEYS, method: "motion.steer", params: {} } }
      : stepping(ctx),
    ...reach && { use: { label: "Use", keys, button: "A", method: "player.interact", params: {} } },
    walk: { label, keys: [], click: true, method: "player.goto", params: { use: reach } },
  };
}

function stepping(ctx: PlayerContext): Record<string, Control> {
  const { steer } = ctx.settings;
  // A held key steps as fast as the avatar glides, so that the walk is smooth.
  const repeat = Math.max(ctx.get(where(ctx).entity, "look")?.glide ?? 0.15, 0.02);
  const all: Record<string, Control> = {};
  if (steer) {
    all["go-left"] = { ...STEERING.left, keys: KEYS.left };
    all["go-right"] = { ...STEERING.right, keys: KEYS.right };
    all["go-up"] = { ...STEERING.up, keys: KEYS.up, repeat };
  }
  for (const direction of steer ? [] : DIRECTIONS) {
    const keys = KEYS[direction];
    all[`go-${direction}`] = {
      label: "Move",
      keys,
      repeat,
      method: "player.move",
      params: { direction },
    };
  }
  return all;
}

export function actions(ctx: PlayerContext): Action[] {
  const moves = ctx.settings.steer ? Object.values(STEERING) : DIRECTIONS
    .map((direction) => ({
      method: "player.move",
      params: { direction },
      label: `Move ${direction}`,
    }));
  if (!ctx.settings.reach) return moves;
  const { entity: self } = where(ctx);
  const isFree = hasBody(ctx, self);
  const trips = ctx.call("player.destinations").map(({ entity, label }) => {
    const { x, y } = ctx.get(entity, "position")!;
    return { method: "player.goto", params: { x, y, use: true, ...isFree && { entity } }, label };
  });
  const choices = spotsAtHand(ctx).flatMap((spot) => ctx.call("player.choices", spot));
  return [...moves, ...choices, ...trips];
}

export function destinations(ctx: PlayerContext): ResultOf<"player.destinations"> {
  const at = where(ctx);
  return ctx.find("position", { map: at.map })
    .filter((entity) => entity !== at.entity && ctx.get(entity, "name") !== undefined)
    .map((entity) => ({ entity, far: distance(at, ctx.get(entity, "position")!) }))
    .sort((a, b) => a.far - b.far)
    .slice(0, hasBody(ctx, at.entity) ? DESTINATIONS.body : DESTINATIONS.tiles)
    .map(({ entity }) => ({ entity, label: `Go to ${ctx.get(entity, "name")}` }));
}
