import type { Frame, Palette, Sprite } from "../../engine/scene/art.ts";
import type { Direction } from "../../engine/scene/scene.ts";
import { alter } from "./alter.ts";
import { type Clip, findClip, frameAt } from "./clip.ts";
import { crop, fromRows, mirror, type Picture } from "./picture.ts";

/** Where a sprite's palette and image sheets come from. */
export interface Supplies {
  palette(id: string): Promise<Palette>;
  image(path: string): Promise<Picture>;
}

/** A sprite with every frame turned into pixels. */
export class Art {
  /** The largest side of any frame, with how far its `corner` moves it, in pixels. */
  readonly extent: number;
  #sprite: Sprite;
  #pictures: Map<string, Picture>;
  #clips = new Map<string, Clip>();

  private constructor(sprite: Sprite, pictures: Map<string, Picture>) {
    this.#sprite = sprite;
    this.#pictures = pictures;
    this.extent = Math.max(
      ...[...pictures.values()].map(({ width, height, corner = [0] }) =>
        Math.max(width, height) + Math.max(...corner.map(Math.abs))
      ),
    );
  }

  static async paint(sprite: Sprite, supplies: Supplies): Promise<Art> {
    const shared = sprite.palette === undefined ? {} : await supplies.palette(sprite.palette);
    const palette = { ...shared, ...sprite.colors };
    const original = async ({ rows, image, region }: Frame = {}): Promise<Picture> => {
      if (rows) return fromRows(rows, palette);
      if (image === undefined) throw new Error("A frame has neither rows nor an image");
      const sheet = await supplies.image(image);
      return region ? crop(sheet, region) : sheet;
    };
    const pictures = new Map<string, Picture>();
    for (const [name, frame] of Object.entries(sprite.frames)) {
      const other = frame.mirror === undefined ? undefined : sprite.frames[frame.mirror];
      const picture = other ? mirror(alter(await original(other), other)) : await original(frame);
      pictures.set(name, { ...alter(picture, frame), corner: frame.corner });
    }
    if (pictures.size === 0) throw new Error("The sprite has no frames");
    return new Art(sprite, pictures);
  }

  clip(animation = "idle", facing?: Direction): Clip {
    const key = facing ? `${facing} ${animation}` : animation;
    if (!this.#clips.has(key)) this.#clips.set(key, findClip(this.#sprite, animation, facing));
    return this.#clips.get(key)!;
  }

  picture(clip: Clip, elapsed = 0, x = 0, y = 0): Picture | undefined {
    const name = frameAt(clip, elapsed, x, y);
    return name === undefined ? undefined : this.#pictures.get(name);
  }
}
