import "pixi.js/unsafe-eval";
import {
  autoDetectRenderer,
  Container,
  type Renderer,
  Sprite,
  Texture,
  TilingSprite,
  WebGLRenderer,
} from "pixi.js";
import type { Scene } from "../../engine/scene/scene.ts";
import { Atlas } from "./atlas.ts";
import type { Box, Composition, Stamp } from "./compose.ts";
import type { LightMap } from "./lamps.ts";
import { Rasters } from "./rasters.ts";
import { Shade } from "./shade.ts";

/** How a composition meets the canvas. `x`, `y`, `width` and `height` are in canvas pixels. */
export interface Exposure extends Box {
  /** Canvas pixels to one pixel of art. */
  zoom: number;
  /** As 0xrrggbb. */
  light: number;
  /** In place of `light`, where there are lamps. */
  lightMap: LightMap | undefined;
  background: string;
}

/** Draws compositions with PixiJS, and rests while they stay the same. */
export class Painter {
  readonly canvas: HTMLCanvasElement;
  /** Without a graphics card every pixel drawn costs processor time. */
  readonly isSoftware: boolean;
  #renderer: Renderer;
  #atlas = new Atlas();
  #root = new Container();
  // As a render group it scrolls on the graphics card, without touching its sprites.
  #stamps = new Container<Sprite>({ isRenderGroup: true });
  #overlays = new Container<TilingSprite>();
  #shade = new Shade();
  #rasters: Rasters;
  #tileSize = 1;
  #last: { composition: Composition; exposure: Exposure } | undefined;

  private constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.canvas = renderer.canvas;
    this.isSoftware = isSoftware(renderer);
    this.#rasters = new Rasters(renderer);
    this.#root.addChild(this.#rasters.container, this.#stamps, this.#overlays, this.#shade.sprite);
    this.canvas.addEventListener("webglcontextrestored", () => this.#last = undefined);
  }

  static async create(): Promise<Painter> {
    return new Painter(
      await autoDetectRenderer({
        preference: ["webgl", "canvas"],
        antialias: false,
        // Input and accessibility belong to the DOM here, so PixiJS's own stay unloaded.
        skipExtensionImports: true,
      }),
    );
  }

  /** Frees the textures of art that has been replaced. */
  forgetPictures(): void {
    for (const pool of [this.#stamps, this.#overlays]) {
      for (const sprite of pool.removeChildren()) sprite.destroy();
    }
    this.#atlas.destroy();
    this.#atlas = new Atlas();
    this.#last = undefined;
  }

  /** Takes what the next compositions lie on. */
  underlay(scene: Scene): void {
    this.#tileSize = scene.tileSize;
    if (this.#rasters.show(scene)) this.#last = undefined;
  }

  paint(composition: Composition, exposure: Exposure): void {
    const last = this.#last;
    if (
      last && isSame(last.exposure, exposure) &&
      isSame(last.composition.overlays, composition.overlays) &&
      isSameStamps(last.composition.stamps, composition.stamps)
    ) return;
    this.#last = { composition, exposure };

    const { x, y, width, height, zoom } = exposure;
    fill(this.#stamps, composition.stamps, () => new Sprite(), (sprite, stamp) => {
      sprite.texture = this.#atlas.texture(stamp.picture);
      sprite.position.set(Math.round(stamp.x * zoom), Math.round(stamp.y * zoom));
      sprite.scale.set(
        zoom * stamp.width / stamp.picture.width,
        zoom * stamp.height / stamp.picture.height,
      );
      sprite.alpha = stamp.opacity;
    });
    fill(this.#overlays, composition.overlays, () => new TilingSprite(), (sprite, picture) => {
      sprite.texture = this.#atlas.texture(picture);
      sprite.setSize(width, height);
      sprite.tileScale.set(zoom);
      sprite.tilePosition.set(-x % (picture.width * zoom), -y % (picture.height * zoom));
    });
    this.#stamps.position.set(-x, -y);
    this.#rasters.container.position.set(-x, -y);
    this.#rasters.container.scale.set(zoom * this.#tileSize);
    this.#shade.cast(exposure);

    if (this.canvas.width !== width || this.canvas.height !== height) {
      this.#renderer.resize(width, height);
    }
    this.#renderer.background.color = exposure.background;
    this.#atlas.upload();
    this.#renderer.render(this.#root);
  }
}

/** Shows one pooled sprite for each item, in order, and hides the rest of the pool. */
function fill<View extends Sprite | TilingSprite, Item>(
  pool: Container<View>,
  items: Item[],
  create: () => View,
  dress: (view: View, item: Item) => void,
): void {
  while (pool.children.length < items.length) pool.addChild(create());
  pool.children.forEach((view, index) => {
    view.visible = index < items.length;
    if (view.visible) dress(view, items[index]);
    else view.texture = Texture.EMPTY;
  });
}

function isSame<Fields extends object>(a: Fields, b: Fields): boolean {
  const keys = Object.keys(a) as (keyof Fields)[];
  return keys.length === Object.keys(b).length && keys.every((key) => a[key] === b[key]);
}

function isSameStamps(before: Stamp[], after: Stamp[]): boolean {
  return before.length === after.length && before.every((a, index) => {
    const b = after[index];
    return a.picture === b.picture && a.x === b.x && a.y === b.y && a.width === b.width &&
      a.height === b.height && a.opacity === b.opacity;
  });
}

function isSoftware(renderer: Renderer): boolean {
  if (!(renderer instanceof WebGLRenderer)) return true;
  const info = renderer.gl.getExtension("WEBGL_debug_renderer_info");
  const name = renderer.gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? renderer.gl.RENDERER);
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}
