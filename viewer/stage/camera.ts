import type { Scene } from "../../engine/scene/scene.ts";
import type { Figure } from "./cast.ts";
import type { Point } from "./glide.ts";
import type { Size } from "./zoom.ts";

/** Tiles kept clear between the subject and a panel. */
const ELBOW_ROOM = 2;
/** Seconds in which an eased camera covers about two thirds of its way. */
const EASE = 0.12;

export type Box = Point & Size;

/** One direction of the camera's problem. Lengths are in canvas pixels unless they say tiles. */
export interface Axis {
  screen: number;
  tile: number;
  placeTiles: number;
  /** How much of the screen's near and far edges panels can hide. */
  hidden: [number, number];
  /** Whether a place that fits is put midway between the panels, and so moves whenever they do. */
  isFitted?: boolean;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** The pixel of the place at the screen's near edge, when looking at the tile `subject`. */
export function frameAxis(subject: number, axis: Axis): number {
  const { screen, tile, placeTiles, hidden: [near, far], isFitted } = axis;
  // Rounded as the sprite itself is, or the two would shiver against each other.
  const centre = Math.round(subject * tile) + Math.floor(tile / 2);
  const spare = screen - placeTiles * tile;
  const margin = !isFitted && spare >= near + far
    ? clamp(spare / 2, near, spare - far)
    : (spare + near - far) / 2;
  let start = spare >= 0
    ? -clamp(margin, 0, spare)
    : clamp(centre - Math.floor(screen / 2), 0, -spare);

  // Scroll past the place's edge only when the subject would otherwise go under a panel.
  const room = Math.min(ELBOW_ROOM * tile, (screen - near - far) / 2);
  start = Math.min(start, Math.max(centre - room, 0) - near);
  start = Math.max(start, Math.min(centre + room, placeTiles * tile) + far - screen);
  return Math.round(start);
}

/** Decides which part of the place is on the canvas. */
export class Camera {
  #subject: Point | undefined;

  cut(): void {
    this.#subject = undefined;
  }

  /** Rides with a gliding figure, whose motion is smooth already, and eases after anything else. */
  advance({ stage, view }: Scene, followed: Figure | undefined, seconds: number): void {
    const { x, y } = stage.focus;
    const from = this.#subject;
    if (followed?.sprite.glide) {
      const { at, sprite } = followed;
      this.#subject = { x: at.x + (x - sprite.x), y: at.y + (y - sprite.y) };
    } else if (
      from && Math.abs(x - from.x) < view.width / 4 && Math.abs(y - from.y) < view.height / 4
    ) {
      const left = Math.exp(-seconds / EASE);
      this.#subject = { x: x + (from.x - x) * left, y: y + (from.y - y) * left };
    } else {
      this.#subject = { x, y };
    }
  }

  /** The canvas's top left corner, in canvas pixels from the place's. */
  origin({ stage, pictures }: Scene, canvas: Size, tile: number, hidden: [number, number]): Point {
    const { x, y } = this.#subject ?? stage.focus;
    const along = (side: keyof Size) => ({
      screen: canvas[side],
      tile,
      placeTiles: stage[side],
    });
    return {
      x: frameAxis(x, { ...along("width"), hidden: [0, 0] }),
      y: frameAxis(y, { ...along("height"), hidden, isFitted: pictures !== undefined }),
    };
  }
}

/** The subject and the tiles round it, in CSS pixels, when the pixel of art `corner` is top left. */
export function surroundings(
  { stage, tileSize }: Scene,
  corner: Point,
  magnify: number,
): Box | undefined {
  if (!stage.follow) return undefined;
  const [x, y] = (["x", "y"] as const)
    .map((axis) => Math.round(((stage.focus[axis] - 1) * tileSize - corner[axis]) * magnify));
  return { x, y, width: 3 * tileSize * magnify, height: 3 * tileSize * magnify };
}
