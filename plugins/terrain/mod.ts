import { definePlugin, t } from "tickwright";
import { fromRows, generate } from "./generate.ts";
import { groundsOf, paletteOf } from "./grounds.ts";
import { chartSeas, Seas } from "./lanes.ts";
import { checkTerrain, GROUND, SHORE, SPOT, TERRAIN } from "./schemas.ts";

const SIZE = t.object({
  width: t.integer(),
  height: t.integer(),
  land: t.integer({ description: "How many tiles are not sea." }),
});

export default definePlugin({
  id: "terrain",
  description: "A very large map of land and sea: generated, drawn in text or read from a PNG.",
  content: {
    ground: { schema: GROUND },
    terrain: {
      schema: TERRAIN,
      check: (_, terrain) => checkTerrain(terrain),
      importers: {
        image: {
          schema: t.object({
            image: t.string({
              description: "A PNG in `assets`. Blue or clear is sea, and brighter is higher.",
            }),
          }),
          load: async () => (await import("./image.ts")).importImage,
        },
      },
    },
  },
  state: { width: 1, height: 1, land: 0 },
  commands: {
    lay: {
      description: "Makes the map anew.",
      params: { terrain: t.ref("terrain") },
      run(ctx, { terrain }): void {
        const { generate: recipe, rows } = ctx.content("terrain", terrain)!;
        const { width, height } = recipe ?? { width: rows![0].length, height: rows!.length };
        ctx.spend(width * height);
        const made = rows ? fromRows(rows) : generate(recipe!, Math.floor(ctx.random() * 1e9));
        const [heights, lanes] = [ctx.grid("heights"), ctx.grid("lanes")];
        heights.clear();
        lanes.clear();
        let land = 0;
        made.cells.forEach((level, at) => {
          if (level > 0) heights.set(at % width, Math.floor(at / width), level);
          if (level >= SHORE) land += 1;
        });
        chartSeas(made, lanes);
        ctx.state = { width, height, land };
      },
    },
  },
  queries: {
    size: {
      description: "The map's size, in tiles.",
      result: SIZE,
      run: (ctx) => ({ ...ctx.state }),
    },
    at: {
      description: "What a tile is. Beyond the map it is sea.",
      params: SPOT,
      result: t.object({ name: t.string(), height: t.integer(), isLand: t.boolean() }),
      run(ctx, { x, y }) {
        const height = ctx.grid("heights").get(x, y);
        return { name: groundsOf(ctx)[height]?.name ?? "", height, isLand: height >= SHORE };
      },
    },
    route: {
      description: "The corners of a way by sea to a shore from the nearest of others, or null.",
      params: { from: t.list(t.object(SPOT), { maxItems: 256 }), to: t.object(SPOT) },
      result: t.union([t.list(t.object(SPOT)), t.null()]),
      run: (ctx, { from, to }) => new Seas(ctx).route(from, to),
    },
  },
  stage({ state: { width, height } }) {
    const roam = { reach: Math.max(width, height), cue: `${width} by ${height}` };
    return { width, height, focus: { x: width >> 1, y: height >> 1 }, roam };
  },
  layers: {
    ground: (ctx) => ({
      rasters: { heights: { grid: "heights", layer: 0, relief: true, palette: paletteOf(ctx) } },
    }),
  },
});
