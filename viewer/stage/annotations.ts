import type { Caption, Ring } from "../../engine/scene/raster.ts";
import type { Scene } from "../../engine/scene/scene.ts";
import type { Box } from "./compose.ts";
import type { Point } from "./glide.ts";

/** In CSS pixels. Letters are left out below `least`, hide things from `opaque`, and stop at `most`. */
const LETTERS = { least: 7.5, opaque: 16, most: 30 };
/** About how wide a letter is, for its height. */
const ASPECT = 0.6;

/** A scene's captions and rings, kept in the DOM so that they are sharp at any zoom. */
export class Annotations {
  readonly #parent: HTMLElement;
  #elements = new Map<string, HTMLElement>();
  #last: unknown[] = [];

  constructor(stage: HTMLElement) {
    this.#parent = stage.appendChild(document.createElement("div"));
    this.#parent.className = "annotations";
  }

  /** `visible` is in pixels of art, and `magnify` is CSS pixels to one of them. */
  show({ captions, rings, sprites, tileSize }: Scene, visible: Box, magnify: number): void {
    const scale = magnify * tileSize;
    const now = [captions, rings, sprites, scale, ...Object.values(visible)];
    if (now.every((it, i) => it === this.#last[i])) return;
    this.#last = now;
    const leftOver = this.#elements;
    this.#elements = new Map();
    const put = (kind: string, key: string, at: Caption | Ring, reach: number) => {
      const [x, y] = [(at.x + 0.5) * tileSize - visible.x, (at.y + 0.5) * tileSize - visible.y];
      if (Math.max(-x, -y, x - visible.width, y - visible.height) > reach * tileSize) return;
      const name = `${kind} ${key}`;
      const element = leftOver.get(name) ?? this.#create(kind);
      leftOver.delete(name);
      this.#elements.set(name, element);
      element.style.translate = `${Math.round(x * magnify)}px ${Math.round(y * magnify)}px`;
      return element;
    };
    const figures = Object.values(sprites);
    for (const [key, caption] of Object.entries(captions ?? {})) {
      const { text, note = "", width } = caption;
      const size = Math.min(width * scale / ASPECT / Math.max(text.length, 6), LETTERS.most);
      const element = size >= LETTERS.least && put("caption", key, caption, width);
      if (!element) continue;
      element.style.fontSize = `${Math.round(size)}px`;
      // One that would hide a figure lets it show through.
      const [across, down] = [ASPECT * text.length / 2, 0.6].map((it) => it * size / scale);
      const hides = ({ x, y }: Point): boolean =>
        Math.abs(x - caption.x) < across && Math.abs(y - caption.y) < down;
      element.classList.toggle("over", size >= LETTERS.opaque && figures.some(hides));
      if (element.textContent !== text) element.textContent = text;
      if (element.dataset.note !== note) element.dataset.note = note;
    }
    for (const [key, ring] of Object.entries(rings ?? {})) {
      const element = put("ring", key, ring, ring.radius);
      if (!element) continue;
      element.style.width = `${Math.round((2 * ring.radius + 1) * scale)}px`;
      element.style.color = ring.color;
      element.classList.toggle("pulse", ring.pulse === true);
    }
    for (const element of leftOver.values()) element.remove();
  }

  #create(className: string): HTMLElement {
    return this.#parent.appendChild(Object.assign(document.createElement("span"), { className }));
  }
}
