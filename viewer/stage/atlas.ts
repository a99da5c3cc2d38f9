import { CanvasSource, Rectangle, Texture } from "pixi.js";
import type { Bitmap } from "../../engine/pixels/bitmap.ts";
import { imageDataOf } from "../art/image_data.ts";

const PAGE_SIDE = 1024;
/** Clear pixels between pictures, so that one never bleeds into the next. */
const GAP = 1;

/** Filled in shelves, left to right: `x` and `y` are the next free spot. */
interface Page {
  source: CanvasSource;
  context: CanvasRenderingContext2D;
  x: number;
  y: number;
  shelfHeight: number;
}

/** Packs pictures into a few large textures, so that a whole frame takes a draw call or two. */
export class Atlas {
  #textures = new Map<Bitmap, Texture>();
  #pages: Page[] = [];
  #changed = new Set<Page>();

  texture(picture: Bitmap): Texture {
    let texture = this.#textures.get(picture);
    if (!texture) this.#textures.set(picture, texture = this.#add(picture));
    return texture;
  }

  /** Sends what was added since the last call to the graphics card. */
  upload(): void {
    for (const page of this.#changed) page.source.update();
    this.#changed.clear();
  }

  destroy(): void {
    for (const texture of this.#textures.values()) texture.destroy();
    for (const page of this.#pages) page.source.destroy();
  }

  #add(picture: Bitmap): Texture {
    const { width, height } = picture;
    const page = this.#pageWithRoom(width, height);
    const frame = new Rectangle(page.x, page.y, width, height);
    page.context.putImageData(imageDataOf(picture), page.x, page.y);
    page.x += width + GAP;
    page.shelfHeight = Math.max(page.shelfHeight, height + GAP);
    this.#changed.add(page);
    return new Texture({ source: page.source, frame });
  }

  #pageWithRoom(width: number, height: number): Page {
    const last = this.#pages.at(-1);
    if (last && width <= last.source.width) {
      if (last.x + width > last.source.width) {
        last.y += last.shelfHeight;
        last.x = last.shelfHeight = 0;
      }
      if (last.y + height <= last.source.height) return last;
    }
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(PAGE_SIDE, width);
    canvas.height = Math.max(PAGE_SIDE, height);
    const context = canvas.getContext("2d", { willReadFrequently: true })!;
    const source = new CanvasSource({ resource: canvas, scaleMode: "nearest" });
    const page = { source, context, x: 0, y: 0, shelfHeight: 0 };
    this.#pages.push(page);
    return page;
  }
}
