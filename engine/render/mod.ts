/** Draws a world with no browser: as pixels, and as text. */
import type { Bitmap } from "../pixels/bitmap.ts";
import type { Scene } from "../scene/scene.ts";
import type { Inspection } from "../sim/inspection.ts";
import { drawScene, type FrameOptions } from "./frame.ts";
import { checkSize } from "./framing.ts";
import { describeScene, MAX_CELLS } from "./text.ts";

export { drawScene, type FrameOptions } from "./frame.ts";
export { encodePng } from "./png.ts";
export { describeScene } from "./text.ts";

interface Sight {
  actor?: string;
  language?: string;
  /** Show the whole place instead of the camera's view. */
  whole?: boolean;
}

/** Animations follow the world's own time unless `seconds` is given. */
export function renderFrame(world: Inspection, options: Sight & FrameOptions = {}): Bitmap {
  const { tickRate } = world.bundle.game;
  const seconds = options.seconds ?? (tickRate > 0 ? world.tick / tickRate : 0);
  return drawScene(sceneOf(world, options), world.content, { ...options, seconds });
}

export function renderText(world: Inspection, options: Sight = {}): string {
  return describeScene(sceneOf(world, options), options);
}

export function sceneOf(world: Inspection, { actor, language, whole }: Sight): Scene {
  const scene = world.scene(actor, language);
  if (!whole || scene.stage.roam) return scene;
  const [width, height] = [Math.ceil(scene.stage.width), Math.ceil(scene.stage.height)];
  checkSize(width, height, MAX_CELLS, "tiles");
  return world.scene(actor, language, { width, height });
}
