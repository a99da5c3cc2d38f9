import type { ScenePicture } from "../../engine/scene/scene.ts";
import type { JsonObject } from "../../engine/world/json.ts";
import { Offline, type Request } from "../link/link.ts";
import { blank, channels, type Picture } from "./picture.ts";

/** The pixels of a picture that stand on one row or, for row 0, all of them. */
export interface Band {
  row: number;
  x: number;
  y: number;
  picture: Picture;
}

/** What `render.picture` gives. */
export interface Drawn {
  width: number;
  height: number;
  colors: string[];
  look: string;
  rows: number[];
  depth: string;
}

export function bytesOf(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

const wordsOf = ({ data }: Picture): Uint32Array => new Uint32Array(data.buffer);

export function wholeOf({ width, height, colors, look }: Drawn): Picture {
  const picture = blank(width, height);
  const bytes = Uint8Array.from(["#00000000", ...colors].flatMap(channels));
  const [words, swatches] = [wordsOf(picture), new Uint32Array(bytes.buffer)];
  bytesOf(look).forEach((color, at) => words[at] = swatches[color]);
  return picture;
}

export function bandsOf(drawn: Drawn): Band[] {
  const [{ width, rows }, whole] = [drawn, wholeOf(drawn)];
  const members = rows.map((): number[] => []);
  bytesOf(drawn.depth).forEach((band, at) => band > 0 && members[band].push(at));
  return members.map((pixels, band) => {
    if (band === 0) return { row: 0, x: 0, y: 0, picture: whole };
    const x = pixels.reduce((least, at) => Math.min(least, at % width), width);
    const across = pixels.reduce((most, at) => Math.max(most, at % width), 0) - x + 1;
    const y = Math.floor(pixels[0] / width);
    const picture = blank(across, Math.floor(pixels.at(-1)! / width) - y + 1);
    const [from, to] = [wordsOf(whole), wordsOf(picture)];
    for (const at of pixels) to[(Math.floor(at / width) - y) * across + at % width - x] = from[at];
    return { row: rows[band], x, y, picture };
  });
}

/** The pictures that scenes name, each fetched once for each set of stamps. */
export class Backdrops {
  #request: Request;
  #loads = new Map<string, { bands?: Band[] }>();
  /** By picture: what stays up while a changed version of it is on its way. */
  #shown = new Map<string, Band[]>();

  constructor(request: Request) {
    this.#request = request;
  }

  /** `undefined` while it is first loading. */
  bands({ picture, stamps = [] }: ScenePicture): Band[] | undefined {
    const key = JSON.stringify([picture, stamps]);
    if (!this.#loads.has(key)) this.#load(key, { picture, stamps });
    const { bands } = this.#loads.get(key)!;
    if (bands) this.#shown.set(picture, bands);
    return this.#shown.get(picture);
  }

  refresh(): void {
    this.#loads = new Map();
  }

  async #load(key: string, params: JsonObject): Promise<void> {
    const load: { bands?: Band[] } = {};
    this.#loads.set(key, load);
    try {
      load.bands = bandsOf(await this.#request<Drawn>("render.picture", params));
    } catch (error) {
      // Reconnecting refreshes everything.
      if (error instanceof Offline) return;
      console.warn(`Picture "${params.picture}" cannot be drawn:`, error);
      load.bands = [];
    }
  }
}
