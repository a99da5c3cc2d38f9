import { type Bitmap, fromRows } from "../../../engine/pixels/bitmap.ts";
import type { Animation, Palette, Sprite } from "../../../engine/scene/art.ts";
import type { Look } from "../../art/gallery.ts";
import { withMember } from "../workshop.ts";

type Step = Animation["frames"][number];

export const nameOf = (step: Step): string => typeof step === "string" ? step : step.frame;

/** A frame of rows is shown as it is written, before any flip or stretch, so that it can be painted. */
export function celOf(
  sprite: Sprite,
  name: string,
  palette: Palette,
  look: Look,
): Bitmap | undefined {
  const rows = sprite.frames[name]?.rows;
  if (rows) return fromRows(rows, palette);
  const still = { frames: [{ name, until: 1 }], seconds: 1, scatter: false };
  return typeof look === "string" ? undefined : look.picture(still);
}

function withSteps(sprite: Sprite, revise: (step: Step) => Step[]): Sprite["animations"] {
  return Object.fromEntries(
    Object.entries(sprite.animations)
      .map(([name, loop]) => [name, { ...loop, frames: loop.frames.flatMap(revise) }] as const)
      .filter(([, loop]) => loop.frames.length > 0),
  );
}

/** Its mirrors go too, and loops do without them all. */
export function withoutFrame(sprite: Sprite, name: string): Sprite {
  const kept = Object.entries(sprite.frames).filter(([key, it]) =>
    key !== name && it.mirror !== name
  );
  const frames = Object.fromEntries(kept);
  if (kept.length === 0) throw new Error("A sprite needs a frame that is not a mirror.");
  return {
    ...sprite,
    frames,
    animations: withSteps(sprite, (it) => Object.hasOwn(frames, nameOf(it)) ? [it] : []),
  };
}

export function withRenamedFrame(sprite: Sprite, from: string, to: string): Sprite {
  if (Object.hasOwn(sprite.frames, to)) throw new Error(`There is a frame "${to}" already.`);
  const frames = Object.entries({ ...withMember(sprite.frames, from), [to]: sprite.frames[from] })
    .map(([name, frame]) => [name, frame.mirror === from ? { ...frame, mirror: to } : frame]);
  const rename = (
    step: Step,
  ): Step[] => [
    nameOf(step) !== from ? step : typeof step === "string" ? to : { ...step, frame: to },
  ];
  return { ...sprite, frames: Object.fromEntries(frames), animations: withSteps(sprite, rename) };
}
