import type { Content } from "../content/content.ts";
import type { Frame, Palette, Sprite } from "../scene/art.ts";
import { alter } from "./alter.ts";
import { crop, fromRows, mirror, wordsOf } from "./bitmap.ts";
import { frameName, type Pose } from "./clip.ts";
import { type Bitmap, decodePng } from "./png.ts";

/** One frame of a sprite, ready to draw. */
export interface Picture extends Bitmap {
  words: Uint32Array;
  corner: Frame["corner"];
}

interface Art {
  sprite: Sprite;
  pictures: Map<string, Picture>;
}

const albums = new WeakMap<Content, Album>();

/** A game's sprites as pixels, each decoded when it is first drawn. */
export class Album {
  readonly #arts = new Map<string, Art | undefined>();
  readonly #sheets = new Map<string, Bitmap>();

  private constructor(private content: Content) {}

  /** Content never changes, so all the worlds that share it share its album. */
  static of(content: Content): Album {
    if (!albums.has(content)) albums.set(content, new Album(content));
    return albums.get(content)!;
  }

  /** `undefined` if the sprite has no art, or art that cannot be drawn. */
  picture(id: string, pose: Pose, seconds: number): Picture | undefined {
    if (!this.#arts.has(id)) this.#arts.set(id, this.#paint(id));
    const art = this.#arts.get(id);
    return art?.pictures.get(frameName(art.sprite, pose, seconds));
  }

  #paint(id: string): Art | undefined {
    const { content } = this;
    const sprite = content.get("sprite", id, content.outside.speaker) as Sprite | undefined;
    if (!sprite) return undefined;
    const shared = content.get("palette", sprite.palette ?? "", {}) as Palette | undefined;
    const original = ({ rows, image, region }: Frame): Bitmap => {
      if (rows) return fromRows(rows, { ...shared, ...sprite.colors });
      return region ? crop(this.#sheet(image!), region) : this.#sheet(image!);
    };
    const pictures = new Map<string, Picture>();
    try {
      for (const [name, frame] of Object.entries(sprite.frames)) {
        const other = frame.mirror === undefined ? undefined : sprite.frames[frame.mirror];
        const bitmap = alter(
          other ? mirror(alter(original(other), other)) : original(frame),
          frame,
        );
        pictures.set(name, { ...bitmap, words: wordsOf(bitmap), corner: frame.corner });
      }
    } catch {
      // As in the viewer, one broken image costs its sprite's looks and not the whole frame.
      return undefined;
    }
    return { sprite, pictures };
  }

  #sheet(path: string): Bitmap {
    if (!this.#sheets.has(path)) {
      this.#sheets.set(path, decodePng(this.content.assets.get(path)!()));
    }
    return this.#sheets.get(path)!;
  }
}
