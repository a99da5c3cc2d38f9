import { CanvasSource, Sprite, Texture } from "pixi.js";
import type { Bitmap } from "../../engine/pixels/bitmap.ts";
import { imageDataOf } from "../art/image_data.ts";
import type { Exposure } from "./painter.ts";

/** The sprite over everything that multiplies it by the light. */
export class Shade {
  readonly sprite: Sprite = new Sprite({ texture: Texture.WHITE, blendMode: "multiply" });
  #sheet: { texture: Texture; context: CanvasRenderingContext2D; shown?: Bitmap } | undefined;

  cast({ x, y, width, height, zoom, light, lightMap }: Exposure): void {
    const { sprite } = this;
    sprite.visible = light !== 0xffffff;
    sprite.texture = lightMap ? this.#textureOf(lightMap.picture) : Texture.WHITE;
    sprite.tint = lightMap ? 0xffffff : light;
    if (lightMap) {
      sprite.position.set(lightMap.x * zoom - x, lightMap.y * zoom - y);
      sprite.setSize(lightMap.width * zoom, lightMap.height * zoom);
    } else {
      sprite.position.set(0, 0);
      sprite.setSize(width, height);
    }
  }

  #textureOf(picture: Bitmap): Texture {
    const { width, height } = picture;
    if (this.#sheet?.texture.width !== width || this.#sheet.texture.height !== height) {
      this.sprite.texture = Texture.WHITE;
      this.#sheet?.texture.destroy(true);
      const resource = Object.assign(document.createElement("canvas"), { width, height });
      const context = resource.getContext("2d", { willReadFrequently: true })!;
      const source = new CanvasSource({ resource, scaleMode: "nearest" });
      this.#sheet = { texture: new Texture({ source }), context };
    }
    const sheet = this.#sheet;
    if (sheet.shown !== picture) {
      sheet.context.putImageData(imageDataOf(picture), 0, 0);
      sheet.texture.source.update();
      sheet.shown = picture;
    }
    return sheet.texture;
  }
}
