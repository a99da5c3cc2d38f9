import { type Band, cutIntoBands } from "../../engine/pixels/bands.ts";
import { type Bitmap, fromLook } from "../../engine/pixels/bitmap.ts";
import type { ScenePicture } from "../../engine/scene/scene.ts";
import type { JsonObject } from "../../engine/world/json.ts";
import { Offline, type Request } from "../link/link.ts";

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

export function wholeOf(drawn: Drawn): Bitmap {
  return fromLook({ ...drawn, look: bytesOf(drawn.look) }, drawn.colors);
}

export function bandsOf(drawn: Drawn): Band[] {
  const depth = Uint16Array.from(bytesOf(drawn.depth), (band) => drawn.rows[band]);
  return cutIntoBands(wholeOf(drawn), depth);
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
