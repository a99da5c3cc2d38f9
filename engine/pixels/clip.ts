import type { Animation, Sprite } from "../scene/art.ts";
import type { Direction } from "../scene/scene.ts";

/** An animation made ready to sample. A still frame is a clip of one. */
export interface Clip {
  /** `until` is where the frame's share of the loop ends, from 0 to 1. */
  frames: { name: string; until: number }[];
  seconds: number;
  scatter: boolean;
}

/** Follows the look-up order that `Sprite.animations` documents. */
export function findClip(sprite: Sprite, animation: string, facing?: Direction): Clip {
  for (const base of [animation, "idle"]) {
    const names = facing ? [`${base}-${facing}`, base] : [base];
    const animated = names.find((name) => Object.hasOwn(sprite.animations, name));
    if (animated !== undefined) return toClip(sprite.animations[animated]);
    const frame = names.find((name) => Object.hasOwn(sprite.frames, name));
    if (frame !== undefined) return still(frame);
  }
  return still(Object.keys(sprite.frames).sort()[0]);
}

function still(name: string): Clip {
  return { frames: [{ name, until: 1 }], seconds: 1, scatter: false };
}

function toClip({ frames, seconds, scatter }: Animation): Clip {
  const weighted = frames.map((frame) => typeof frame === "string" ? { frame, weight: 1 } : frame);
  const total = weighted.reduce((sum, { weight }) => sum + weight, 0);
  let sum = 0;
  return {
    frames: weighted.map(({ frame, weight }) => ({ name: frame, until: (sum += weight) / total })),
    seconds,
    scatter,
  };
}

/** The frame that shows `elapsed` seconds into the clip, on the tile at `x`, `y`. */
export function frameAt(clip: Clip, elapsed: number, x: number, y: number): string | undefined {
  if (clip.frames.length === 1) return clip.frames[0].name;
  const phase = clip.scatter ? scatter(x, y) : (elapsed / clip.seconds) % 1;
  return (clip.frames.find(({ until }) => phase < until) ?? clip.frames[0])?.name;
}

/** From 0 up to 1, with no pattern that the eye picks out across neighbouring tiles. */
function scatter(x: number, y: number): number {
  let hash = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 12), 0x297a2d39);
  return ((hash ^ (hash >>> 15)) >>> 0) / 0x1_0000_0000;
}
