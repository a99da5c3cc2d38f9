/** A tile map as the editor has read it: how it is drawn, and what a drag does to it. */
import type { JsonObject } from "../../../engine/world/json.ts";
import type { Gallery } from "../../art/gallery.ts";
import type { Box } from "../../stage/compose.ts";
import type { Point } from "../../stage/glide.ts";
import { type CellTool, freshKey, painted } from "../cells.ts";
import { imageOf, type Sheet, standing } from "../sheet.ts";

export interface Tile {
  solid: boolean;
  sprite?: string;
  under?: string;
  unseen?: boolean;
}

export interface Placed extends Point {
  entity: string;
  components?: JsonObject;
}

export interface Layout {
  legend: Record<string, string>;
  rows: string[];
  things: Placed[];
}

/** What maps are made of, by id. */
export interface Stock {
  tiles: Record<string, Tile>;
  templates: Record<string, JsonObject>;
}

export function withTiles(layout: Layout, tool: CellTool, points: Point[], tile: string): Layout {
  const keys = Object.keys(layout.legend);
  const key = keys.find((it) => layout.legend[it] === tile) ?? freshKey(tile, keys);
  const legend = { ...layout.legend, [key]: tile };
  return { ...layout, legend, rows: painted(layout.rows, tool, points, key) };
}

export function lookOf(
  { entity, x, y, components }: Placed,
  { templates }: Stock,
): Box & { sprite?: string; animation?: string } {
  const { look, footprint } = { ...templates[entity], ...components } as Record<string, object>;
  return { ...look, x, y, width: 1, height: 1, ...footprint };
}

export function drawMap(
  { context, visible }: Sheet,
  { legend, rows, things }: Layout,
  stock: Stock,
  gallery: Gallery,
  size: number,
): void {
  const draw = ({ sprite, animation, ...box }: ReturnType<typeof lookOf>): void => {
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((it) => it * size);
    const art = standing(
      sprite!,
      gallery.look(sprite!),
      { x, y, width, height },
      animation,
      "down",
    );
    context.drawImage(imageOf(art.picture), art.x, art.y);
  };
  const spriteOf = (id: string): string => stock.tiles[id]?.sprite ?? id;
  const upright = things.map((thing) => lookOf(thing, stock)).filter(({ sprite }) => sprite);
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    for (let x = visible.x; x < visible.x + visible.width; x++) {
      const [id, box] = [legend[rows[y][x]], { x, y, width: 1, height: 1 }];
      const under = stock.tiles[id]?.under;
      draw({ ...box, sprite: spriteOf(under ?? id) });
      if (under) upright.push({ ...box, sprite: spriteOf(id) });
    }
  }
  upright.sort((a, b) => a.y + a.height - b.y - b.height).forEach(draw);
}
