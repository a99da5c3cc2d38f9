/** Finds the entities under a click, knowing nothing of the game's components. */
import type { Scene, SceneSprite } from "../../engine/scene/scene.ts";
import type { JsonObject } from "../../engine/world/json.ts";
import type { Gallery } from "../art/gallery.ts";
import type { Request } from "../link/link.ts";
import type { Point } from "../stage/glide.ts";

export interface Entity {
  id: number;
  components: Record<string, JsonObject>;
}

export interface Page {
  entities: Entity[];
  next: number | null;
}

export interface Picked extends Point {
  ids: number[];
  /** The ids of the sprites and tiles drawn there. */
  art: string[];
}

/** Those that have a component with the tile's `x` and `y`, or whose sprite covers it. */
export async function pickAt(
  tile: Point,
  scene: Scene,
  gallery: Gallery,
  request: Request,
): Promise<Picked> {
  const sprites = Object.entries(scene.sprites)
    .filter(([, sprite]) => covers(sprite, artHeight(sprite, gallery) / scene.tileSize, tile));
  // A layer keys an entity's sprite by the entity's id.
  const drawn = sprites.map(([key]) => Number(key.split(".").at(-1)));
  const { place } = scene.stage;
  const isHere = (value: JsonObject | null): boolean =>
    Math.floor(value?.x as number) === tile.x && Math.floor(value?.y as number) === tile.y &&
    (value!.map ?? place) === place;

  const ids: number[] = [];
  for (let after: number | null = 0; after !== null;) {
    const page: Page = await request<Page>("world.query", { after });
    for (const { id, components } of page.entities) {
      if (drawn.includes(id) || Object.values(components).some(isHere)) ids.push(id);
    }
    after = page.next;
  }
  const ground = Object.values(scene.tiles).flatMap(({ x, y, width, palette, cells }) =>
    tile.x >= x && tile.x < x + width ? palette[cells[(tile.y - y) * width + tile.x - x]] ?? [] : []
  );
  return { ...tile, ids, art: [...ground, ...sprites.map(([, { sprite }]) => sprite)] };
}

function artHeight({ sprite, animation, facing }: SceneSprite, gallery: Gallery): number {
  const look = gallery.look(sprite);
  return typeof look === "string" ? 0 : look.picture(look.clip(animation, facing))?.height ?? 0;
}

/** Art stands on the bottom edge of its box, and may be taller. */
function covers({ x, y, width = 1, height = 1 }: SceneSprite, tall: number, tile: Point): boolean {
  const top = y + height - Math.max(height, tall);
  return tile.x + 1 > x && tile.x < x + width && tile.y + 1 > top && tile.y < y + height;
}
