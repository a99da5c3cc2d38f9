import { cornerOf } from "../../engine/pixels/art.ts";
import type { Band } from "../../engine/pixels/bands.ts";
import type { Bitmap, Box, Cel } from "../../engine/pixels/bitmap.ts";
import { plainShape } from "../../engine/pixels/plain_shape.ts";
import type { Mark } from "../../engine/scene/marks.ts";
import type { Scene, TileBlock } from "../../engine/scene/scene.ts";
import type { Look } from "../art/gallery.ts";
import type { Figure } from "./cast.ts";

export type { Box };

/** In pixels of art from the place's top left corner. */
export interface Stamp extends Box {
  picture: Bitmap;
  opacity: number;
}

/** `x` and `y` are the middle of the text's bottom edge, in pixels of art. */
export interface Label {
  key: string;
  text: string;
  /** A sprite's own label has none. */
  mark?: Mark;
  x: number;
  y: number;
}

/** One frame, ready to draw. Stamps go back to front. */
export interface Composition {
  stamps: Stamp[];
  overlays: Bitmap[];
  labels: Label[];
}

export interface Shot {
  scene: Pick<Scene, "tileSize" | "tiles" | "overlays">;
  /** The scene's pictures. */
  backdrops?: { key: string; layer: number; bands: Band[] }[];
  figures: Iterable<Figure>;
  visible: Box;
  now: number;
  /** Figures are drawn at this many times their size, about their middles. */
  figureScale?: number;
  look(id: string): Look;
}

/** Lists what is in sight, and nothing else. Within a layer, tiles lie under sprites. */
export function compose(shot: Shot): Composition {
  const labels: Label[] = [];
  const pieces: { layer: number; depth: number; key: string; stamps: Stamp[] }[] = [];
  for (const [key, block] of Object.entries(shot.scene.tiles)) {
    pieces.push({ layer: block.layer, depth: -Infinity, key, stamps: stampTiles(block, shot) });
  }
  for (const { key, layer, bands } of shot.backdrops ?? []) {
    for (const { row, x, y, picture } of bands) {
      const depth = row === 0 ? -Infinity : (row + 0.5) / shot.scene.tileSize;
      const { width, height } = picture;
      pieces.push({ layer, depth, key, stamps: [{ x, y, width, height, picture, opacity: 1 }] });
    }
  }
  for (const figure of shot.figures) {
    const stamp = stampFigure(figure, shot);
    if (!stamp || !overlaps(stamp, shot.visible)) continue;
    const { key, sprite: { layer, label, marks = {}, height = 1 }, at } = figure;
    pieces.push({ layer, depth: figure.sprite.depth ?? at.y + height, key, stamps: [stamp] });
    const top = { x: stamp.x + stamp.width / 2, y: stamp.y };
    if (label) labels.push({ key, text: label, ...top });
    for (const [name, mark] of Object.entries(marks)) {
      labels.push({ key: `${key} ${name}`, text: mark.text ?? "", mark, ...top });
    }
  }
  // Keys break ties, so that the picture does not depend on the order in which patches came.
  pieces.sort((a, b) => a.layer - b.layer || a.depth - b.depth || (a.key < b.key ? -1 : 1));

  const overlays = Object.keys(shot.scene.overlays).sort().flatMap((key) => {
    const art = shot.look(shot.scene.overlays[key]);
    // A plain shape over the whole view would hide the game.
    return typeof art === "string" ? [] : art.picture(art.clip(), shot.now) ?? [];
  });
  return { stamps: pieces.flatMap((piece) => piece.stamps), overlays, labels };
}

function stampTiles(block: TileBlock, { scene: { tileSize }, visible, now, look }: Shot): Stamp[] {
  const arts = block.palette.map((id) => look(id));
  const extent = Math.max(tileSize, ...arts.map((art) => typeof art === "string" ? 0 : art.extent));
  const overhang = extent - tileSize;
  const left = Math.max(block.x, Math.floor((visible.x - overhang) / tileSize));
  const top = Math.max(block.y, Math.floor((visible.y - overhang) / tileSize));
  const right = Math.min(block.x + block.width, (visible.x + visible.width + overhang) / tileSize);
  const bottom = Math.min(
    block.y + block.cells.length / block.width,
    (visible.y + visible.height + overhang) / tileSize,
  );

  const stamps: Stamp[] = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const cell = block.cells[(y - block.y) * block.width + x - block.x];
      const art = cell < 0 ? undefined : arts[cell];
      if (art === undefined || art === "loading") continue;
      const box = { x: x * tileSize, y: y * tileSize, width: tileSize, height: tileSize };
      const picture = art === "none" ? undefined : art.picture(art.clip(), now, x, y);
      stamps.push(stampIn(box, block.palette[cell], picture, 1));
    }
  }
  return stamps;
}

function stampFigure(figure: Figure, shot: Shot): Stamp | undefined {
  const { scene: { tileSize }, now, look, figureScale } = shot;
  const { sprite: { sprite: id, facing, x, y, width = 1, height = 1, opacity = 1 }, at } = figure;
  const art = look(id);
  if (art === "loading") return undefined;
  const picture = art === "none"
    ? undefined
    : art.picture(art.clip(figure.animation, facing), now - figure.since, x, y);
  const box = {
    x: at.x * tileSize,
    y: at.y * tileSize,
    width: width * tileSize,
    height: height * tileSize,
  };
  const stamp = stampIn(box, id, picture, opacity);
  if (figureScale === undefined) return stamp;
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return {
    ...stamp,
    x: middle.x + (stamp.x - middle.x) * figureScale,
    y: middle.y + (stamp.y - middle.y) * figureScale,
    width: stamp.width * figureScale,
    height: stamp.height * figureScale,
  };
}

/** Without art, a plain shape fills the box. */
function stampIn(box: Box, id: string, picture: Cel | undefined, opacity: number): Stamp {
  if (!picture) return { ...box, picture: plainShape(id, box.width, box.height), opacity };
  const [{ width, height }, [left, top]] = [picture, cornerOf(picture, box.width, box.height)];
  return { x: box.x + left, y: box.y + top, width, height, picture, opacity };
}

function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
