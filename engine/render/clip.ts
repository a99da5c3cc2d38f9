import type { Sprite } from "../scene/art.ts";
import type { Direction } from "../scene/scene.ts";

/** What a sprite is doing, and the tile that it stands on. */
export interface Pose {
  x: number;
  y: number;
  animation?: string;
  facing?: Direction;
}

/** The frame on show at a moment, by the look-up order that `Sprite.animations` documents. */
export function frameName({ animations, frames }: Sprite, pose: Pose, seconds: number): string {
  for (const base of [pose.animation ?? "idle", "idle"]) {
    const names = pose.facing ? [`${base}-${pose.facing}`, base] : [base];
    const animated = names.find((name) => Object.hasOwn(animations, name));
    if (animated !== undefined) return sample(animations[animated], pose, seconds);
    const still = names.find((name) => Object.hasOwn(frames, name));
    if (still !== undefined) return still;
  }
  return Object.keys(frames).sort()[0];
}

function sample(animation: Sprite["animations"][string], { x, y }: Pose, seconds: number): string {
  const steps = animation.frames
    .map((step) => typeof step === "string" ? { frame: step, weight: 1 } : step);
  const total = steps.reduce((sum, { weight }) => sum + weight, 0);
  const phase = animation.scatter ? scatter(x, y) : (seconds / animation.seconds) % 1;
  let sum = 0;
  return (steps.find(({ weight }) => phase < (sum += weight) / total) ?? steps[0]).frame;
}

/** From 0 up to 1. It must be the viewer's hash, or the two would lay different grass. */
function scatter(x: number, y: number): number {
  let hash = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 12), 0x297a2d39);
  return ((hash ^ (hash >>> 15)) >>> 0) / 0x1_0000_0000;
}
