import type { Box } from "../pixels/bitmap.ts";
import type { Scene, SceneSprite } from "../scene/scene.ts";

/** A tile or a sprite. Only a sprite has a key. */
export type Piece = Omit<SceneSprite, "layer"> & { key?: string };

/**
 * Visits every sprite, and the tiles `within` a box, from back to front: by layer, then tiles
 * under sprites, then by how far down each stands, then by key. `others` are drawn in their turn.
 */
export function backToFront(
  scene: Scene,
  within: Box,
  visit: (piece: Piece) => void,
  others: readonly { key: string; layer: number; depth: number; draw(): void }[] = [],
): void {
  const blocks = Object.entries(scene.tiles)
    .map(([key, block]) => ({ key, layer: block.layer, depth: -Infinity, block }));
  const sprites = Object.entries(scene.sprites).map(([key, sprite]) => (
    { key, layer: sprite.layer, depth: sprite.depth ?? sprite.y + (sprite.height ?? 1), sprite }
  ));
  const all = [...blocks, ...sprites, ...others]
    .sort((a, b) => a.layer - b.layer || a.depth - b.depth || (a.key < b.key ? -1 : 1));
  for (const item of all) {
    if ("draw" in item) {
      item.draw();
      continue;
    }
    if ("sprite" in item) {
      visit({ ...item.sprite, key: item.key });
      continue;
    }
    const { x: left, y: top, width, cells, palette } = item.block;
    const right = Math.min(left + width, within.x + within.width);
    const bottom = Math.min(top + cells.length / width, within.y + within.height);
    for (let y = Math.max(top, within.y); y < bottom; y++) {
      for (let x = Math.max(left, within.x); x < right; x++) {
        const sprite = palette[cells[(y - top) * width + x - left]];
        if (sprite !== undefined) visit({ sprite, x, y });
      }
    }
  }
}
