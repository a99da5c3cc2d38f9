import type { Content } from "../content/content.ts";
import { Art } from "../pixels/art.ts";
import type { Bitmap, Cel } from "../pixels/bitmap.ts";
import type { Palette, Sprite } from "../scene/art.ts";
import type { Piece } from "./order.ts";
import { decodePng } from "./png.ts";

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
  picture({ sprite: id, animation, facing, x, y }: Piece, seconds: number): Cel | undefined {
    if (!this.#arts.has(id)) this.#arts.set(id, this.#paint(id));
    const art = this.#arts.get(id);
    return art?.picture(art.clip(animation, facing), seconds, x, y);
  }

  #paint(id: string): Art | undefined {
    const { content } = this;
    const sprite = content.get("sprite", id, content.outside.speaker) as Sprite | undefined;
    if (!sprite) return undefined;
    const shared = content.get("palette", sprite.palette ?? "", {}) as Palette | undefined;
    try {
      return new Art(sprite, shared, (path) => this.#sheet(path));
    } catch {
      // As in the viewer, one broken image costs its sprite's looks and not the whole frame.
      return undefined;
    }
  }

  #sheet(path: string): Bitmap {
    if (!this.#sheets.has(path)) {
      this.#sheets.set(path, decodePng(this.content.assets.get(path)!()));
    }
    return this.#sheets.get(path)!;
  }
}
