import { Art } from "../../engine/pixels/art.ts";
import type { Bitmap } from "../../engine/pixels/bitmap.ts";
import type { Palette, Sprite } from "../../engine/scene/art.ts";
import { fetchAsset, once } from "../link/assets.ts";
import { Offline, type Request } from "../link/link.ts";
import { Backdrops } from "./backdrop.ts";

/** Where a sprite's palette and image sheets come from. */
interface Supplies {
  palette(id: string): Promise<Palette>;
  image(path: string): Promise<Bitmap>;
}

export type Look = Art | "loading" | "none";

/** Every sprite's art, fetched when it is first asked for. */
export class Gallery {
  readonly backdrops: Backdrops;
  #request: Request;
  #supplies: Supplies;
  #looks = new Map<string, Look>();
  #asked = new Set<string>();
  #listeners = new Set<(id: string) => void>();

  constructor(request: Request) {
    this.#request = request;
    this.backdrops = new Backdrops(request);
    this.#supplies = suppliesFrom(request);
  }

  look(id: string): Look {
    if (!this.#asked.has(id)) {
      this.#asked.add(id);
      this.#load(id);
    }
    return this.#looks.get(id) ?? "loading";
  }

  /** Fetches everything again. Old art stays up until the new arrives, so nothing blinks. */
  refresh(): void {
    this.backdrops.refresh();
    const asked = this.#asked;
    this.#asked = new Set();
    this.#supplies = suppliesFrom(this.#request);
    for (const id of asked) this.look(id);
  }

  /** Reports each sprite whose look has changed. Returns a function that stops it. */
  watch(listener: (id: string) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async #load(id: string): Promise<void> {
    const supplies = this.#supplies;
    let sprite: Sprite | undefined;
    let look: Look = "none";
    try {
      sprite = await this.#request<Sprite>("content.get", { kind: "sprite", id });
      look = await paint(sprite, supplies);
    } catch (error) {
      // A lost connection says nothing about the art; reconnecting refreshes the gallery.
      if (error instanceof Offline) return;
      if (sprite) console.warn(`Sprite "${id}" cannot be drawn:`, error);
    }
    if (supplies !== this.#supplies) return;
    this.#looks.set(id, look);
    for (const listener of this.#listeners) listener(id);
  }
}

async function paint(sprite: Sprite, supplies: Supplies): Promise<Art> {
  const shared = sprite.palette === undefined ? undefined : await supplies.palette(sprite.palette);
  const sheets = new Map<string, Bitmap>();
  for (const { image } of Object.values(sprite.frames)) {
    if (image !== undefined) sheets.set(image, await supplies.image(image));
  }
  return new Art(sprite, shared, (path) => sheets.get(path)!);
}

function suppliesFrom(request: Request): Supplies {
  return {
    palette: once((id) => request<Palette>("content.get", { kind: "palette", id })),
    image: once(async (path) => decode(await fetchAsset(request, path))),
  };
}

async function decode(file: Blob): Promise<Bitmap> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  // Reading back from a graphics card would wait behind the frames being drawn.
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  })!;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const { buffer } = context.getImageData(0, 0, width, height).data;
  return { width, height, pixels: new Uint8Array(buffer) };
}
