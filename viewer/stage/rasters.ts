import {
  BufferImageSource,
  CanvasSource,
  Container,
  type Renderer,
  Sprite,
  Texture,
  WebGLRenderer,
} from "pixi.js";
import type { Scene } from "../../engine/scene/scene.ts";
import type { Box } from "./compose.ts";
import { Mosaic } from "./mosaic.ts";

interface Sheet {
  mosaic: Mosaic;
  sprite: Sprite;
  upload(regions: Box[]): void;
}

/** The pixels of a region, on their own. */
function cut(
  { pixels, width: stride }: Mosaic,
  { x, y, width, height }: Box,
): Uint8Array<ArrayBuffer> {
  const part = new Uint8Array(4 * width * height);
  for (let row = 0; row < height; row++) {
    const from = 4 * ((y + row) * stride + x);
    part.set(pixels.subarray(from, from + 4 * width), 4 * row * width);
  }
  return part;
}

/** PixiJS can only send a texture whole, so regions go to WebGL directly. */
function onCard(renderer: WebGLRenderer, mosaic: Mosaic): Sheet {
  const { width, height, pixels: resource } = mosaic;
  const source = new BufferImageSource({
    resource,
    width,
    height,
    format: "rgba8unorm",
    alphaMode: "premultiplied-alpha",
    magFilter: "nearest",
    minFilter: "linear",
    autoGarbageCollect: false,
  });
  const upload = (regions: Box[]): void => {
    const { gl } = renderer;
    const { texture } = renderer.texture.getGlSource(source);
    // PixiJS remembers these two, so they are put back.
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
    const multiplies = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    for (const region of regions) {
      const { x, y, width, height } = region;
      const part = cut(mosaic, region);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, part);
    }
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, multiplies);
    gl.bindTexture(gl.TEXTURE_2D, bound);
  };
  return { mosaic, sprite: new Sprite(new Texture({ source })), upload };
}

/** For a browser without WebGL. */
function onCanvas(mosaic: Mosaic): Sheet {
  const { width, height } = mosaic;
  const resource = Object.assign(document.createElement("canvas"), { width, height });
  const upload = (regions: Box[]): void => {
    for (const region of regions) {
      const part = new Uint8ClampedArray(cut(mosaic, region).buffer);
      // A canvas takes colours that are not multiplied by their alpha.
      for (let i = 0; i < part.length; i++) if (i % 4 < 3) part[i] *= 255 / part[i | 3];
      resource.getContext("2d")!.putImageData(
        new ImageData(part, region.width),
        region.x,
        region.y,
      );
    }
  };
  const source = new CanvasSource({ resource, scaleMode: "nearest" });
  return { mosaic, sprite: new Sprite(new Texture({ source })), upload };
}

/** A scene's rasters, each one texture with a pixel to a tile. */
export class Rasters {
  readonly container: Container = new Container({ sortableChildren: true });
  readonly #sheets = new Map<string, Sheet>();

  constructor(private renderer: Renderer) {}

  /** Tells whether they look any different. */
  show({ rasters = {}, stage }: Scene): boolean {
    const [width, height] = [Math.ceil(stage.width), Math.ceil(stage.height)];
    let isChanged = false;
    for (const [key, { mosaic, sprite }] of this.#sheets) {
      if (key in rasters && mosaic.width === width && mosaic.height === height) continue;
      sprite.destroy({ texture: true, textureSource: true });
      isChanged = this.#sheets.delete(key);
    }
    for (const key of Object.keys(rasters).sort()) {
      const known = this.#sheets.get(key);
      const { mosaic, sprite, upload } = known ?? this.#add(key, new Mosaic(width, height));
      const regions = mosaic.update(rasters[key]);
      if (regions.length === 0 && sprite.zIndex === rasters[key].layer) continue;
      sprite.zIndex = rasters[key].layer;
      upload(regions);
      isChanged = true;
    }
    return isChanged;
  }

  #add(key: string, mosaic: Mosaic): Sheet {
    const { renderer } = this;
    const sheet = renderer instanceof WebGLRenderer ? onCard(renderer, mosaic) : onCanvas(mosaic);
    this.container.addChild(sheet.sprite);
    this.#sheets.set(key, sheet);
    return sheet;
  }
}
