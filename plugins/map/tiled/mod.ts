/** Maps made in Tiled. Only a game that has one loads this folder. */
import type { Importing } from "tickwright";
import { type Layer, TiledMap } from "./document.ts";
import { addNamedTiles, Ground } from "./ground.ts";
import { Misread } from "./node.ts";
import type { MapObject } from "./objects.ts";
import { Output } from "./output.ts";
import { sceneryOf } from "./scenery.ts";
import { Sprites } from "./sprites.ts";
import { isThing, type Thing, thingOf } from "./things.ts";

export { Misread, TiledMap };

export function importTiled(importing: Importing): void {
  reporting(importing, () => {
    const { id, entry, tileSize } = importing;
    const map = new TiledMap(importing, entry.tiled as string, () => importing.locate(["tiled"]));
    if (map.tileSize !== tileSize) {
      map.node.fail(
        `expected a grid of ${tileSize} pixels, the tileSize in game.yaml, found ${map.tileSize}`,
        "tilewidth",
      );
    }
    const output = new Output(importing);
    const sprites = new Sprites(output, tileSize);
    const spawns = (object: MapObject, layer: Layer): boolean =>
      entry.entities === true && isThing(object, layer);
    addNamedTiles(map, sprites, output);
    const ground = new Ground(map).rows(output);
    const layers = sceneryOf(map, sprites, spawns);
    const things: Thing[] = [];
    for (const layer of map.layers) {
      for (const object of layer.objects) {
        if (object.rotation % 90 !== 0) {
          map.warn(object.node, `a rotation of ${object.rotation}° is taken to a quarter turn`);
        }
        if (!spawns(object, layer)) continue;
        reporting(importing, () => {
          things.push(thingOf(object, layer, { map, importing, sprites, output }));
        });
      }
    }
    const values = (parts: { value: object }[]): object[] => parts.map(({ value }) => value);
    const value = { ...ground, layers: values(layers), things: values(things) };
    importing.add("map", id, value, ([field, index, ...rest]) => {
      if (field === "things" && index !== undefined) return things[index as number].locate(rest);
      return ((field === "layers" && layers[index as number]) || map).node.locate();
    });
  });
}

function reporting(importing: Importing, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Misread)) throw error;
    importing.error(error.position, error.message);
  }
}
