import type { Action, Control } from "tickwright";
import { DIRECTIONS, distance } from "../map/geometry.ts";
import { type PlayerContext, where } from "./avatar.ts";
import { target } from "./reach.ts";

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
const DESTINATIONS = 12;

export function controls(ctx: PlayerContext): Record<string, Control> {
  const { reach, steer } = ctx.settings;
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
  if (reach) {
    all.use = { label: "Use", keys: ["Space", "KeyE"], method: "player.interact", params: {} };
  }
  const label = reach ? "Walk and use" : "Walk";
  all.walk = { label, keys: [], click: true, method: "player.goto", params: { use: reach } };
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
  const at = where(ctx);
  const trips = ctx.find("name").filter((id) => id !== at.entity)
    .flatMap((id) => {
      const position = ctx.get(id, "position");
      return position?.map === at.map ? { ...position, name: ctx.get(id, "name") } : [];
    })
    .sort((a, b) => distance(at, a) - distance(at, b)).slice(0, DESTINATIONS)
    .map(({ x, y, name }) => ({
      method: "player.goto",
      params: { x, y, use: true },
      label: `Go to ${name}`,
    }));
  return [...moves, ...ctx.call("player.choices", target(ctx, {})), ...trips];
}
