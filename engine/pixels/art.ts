import type { Frame, Palette, Sprite } from "../scene/art.ts";
import type { Direction } from "../scene/scene.ts";
import { alter } from "./alter.ts";
import { type Bitmap, type Cel, celOf, crop, fromRows, mirror } from "./bitmap.ts";
import { type Clip, findClip, frameAt } from "./clip.ts";

/** A sprite with every frame turned into pixels. */
export class Art {
  /** The largest side of any frame, with how far its `corner` moves it, in pixels. */
  readonly extent: number;
  readonly #sprite: Sprite;
  readonly #cels = new Map<string, Cel>();
  readonly #clips = new Map<string, Clip>();

  /** `shared` is the palette that the sprite names. Throws if any frame cannot be drawn. */
  constructor(sprite: Sprite, shared: Palette | undefined, image: (path: string) => Bitmap) {
    this.#sprite = sprite;
    const palette = { ...shared, ...sprite.colors };
    const original = ({ rows, image: path, region }: Frame): Bitmap => {
      if (rows) return fromRows(rows, palette);
      if (path === undefined) throw new TypeError("a frame has neither rows nor an image");
      return region ? crop(image(path), region) : image(path);
    };
    for (const [name, frame] of Object.entries(sprite.frames)) {
      const other = frame.mirror === undefined ? undefined : sprite.frames[frame.mirror];
      const bitmap = alter(other ? mirror(alter(original(other), other)) : original(frame), frame);
      if (bitmap.pixels.length === 0) throw new RangeError(`the frame "${name}" has no pixels`);
      this.#cels.set(name, celOf(bitmap, frame.corner));
    }
    if (this.#cels.size === 0) throw new TypeError("the sprite has no frames");
    this.extent = Math.max(
      ...[...this.#cels.values()].map(({ width, height, corner = [0] }) =>
        Math.max(width, height) + Math.max(...corner.map(Math.abs))
      ),
    );
  }

  clip(animation = "idle", facing?: Direction): Clip {
    const key = facing ? `${facing} ${animation}` : animation;
    if (!this.#clips.has(key)) this.#clips.set(key, findClip(this.#sprite, animation, facing));
    return this.#clips.get(key)!;
  }

  picture(clip: Clip, elapsed = 0, x = 0, y = 0): Cel | undefined {
    const name = frameAt(clip, elapsed, x, y);
    return name === undefined ? undefined : this.#cels.get(name);
  }
}

/** Art stands centred on the bottom edge of its box, unless it has a corner. */
export function cornerOf({ width, height, corner }: Cel, across: number, down: number): number[] {
  return corner ?? [Math.floor((across - width) / 2), down - height];
}
