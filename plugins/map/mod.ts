import { definePlugin, DIRECTION, DIRECTIONS, SCENE_SPRITE, t } from "tickwright";
import { drawGround, drawThings, MAX_FOOTPRINT, spritesWithin, STANDING } from "./drawing.ts";
import { checkEdge, EDGE } from "./edges.ts";
import { misfits, walledIn } from "./footing.ts";
import { POINT, SPOT } from "./geometry.ts";
import { build, checkMap, MAP, populate, reset, ROWS, TILED } from "./layout.ts";
import { findPath } from "./path.ts";
import { type MapState, Terrain, terrainUnder } from "./terrain.ts";
import {
  lift,
  place,
  positionOf,
  recover,
  settle,
  shift,
  step,
  thingsAt,
  thingsWithin,
} from "./things.ts";

const ENTITY = t.integer({ description: "An entity's id." });
const SIDE = t.integer({ minimum: 1, maximum: MAX_FOOTPRINT });
const SIZE = { width: t.integer(), height: t.integer() };

export default definePlugin({
  id: "map",
  description: "Tile maps, and the things that stand on them. When a template or a map's " +
    "`things` is edited, the running world follows, except in fields that play has changed.",
  optional: ["motion"],
  ids: [
    "state.palette.*.{tile}",
    "state.sizes.{map}",
    "grids.* {map}",
    "components.populated.things.{entity}",
  ],
  state: { palette: [], sizes: {} } as MapState,
  content: {
    tile: {
      schema: t.object({
        solid: t.boolean({ default: false }),
        sprite: t.optional(t.ref("sprite", { description: "Defaults to the tile's own id." })),
        under: t.optional(
          t.ref("tile", { description: "The ground on which this stands upright." }),
        ),
        tags: t.list(t.string(), { default: [], description: "For other plugins and rules." }),
        unseen: t.optional(t.boolean({ description: "It has no art: the map's layers show." })),
        edge: t.optional(EDGE),
      }),
      check: checkEdge,
    },
    map: {
      schema: MAP,
      check: checkMap,
      importers: {
        tiled: { schema: TILED, load: async () => (await import("./tiled/mod.ts")).importTiled },
      },
    },
  },
  components: {
    position: {
      schema: t.object({ ...SPOT, facing: t.enum(DIRECTIONS, { default: "down" }) }),
      indexes: [["map", "x", "y"], ["map", "x/16", "y/16"], ["map"]],
    },
    footprint: {
      schema: t.object({ width: SIDE, height: SIDE }, {
        description: "Covers several tiles, rightward and downward from its position.",
      }),
    },
    populated: {
      schema: t.object({
        map: t.ref("map"),
        things: t.record(
          t.object({ entity: t.integer(), ...POINT, given: t.optional(t.string()) }),
        ),
      }, { description: `What a map's things became, under "hen 2" for the second hen.` }),
    },
    lifted: {
      schema: t.object({ facing: DIRECTION }, { description: "Off any map, after `map.lift`." }),
    },
    solid: { schema: t.object({}, { description: "Nothing can step onto it." }) },
    lasting: { schema: t.object({}, { description: "A reset leaves it as it is, or gone." }) },
    name: { schema: t.string({ maxLength: 100, description: "What the player knows it as." }) },
    look: {
      schema: t.object({
        sprite: t.looseRef("sprite"),
        animation: t.optional(t.string()),
        layer: t.number({ default: STANDING }),
        glide: t.optional(t.number({ minimum: 0, description: "Seconds to cross a tile." })),
      }),
    },
  },
  hooks: {
    onWorldStart: (ctx) => populate(ctx),
    onContentChange(ctx): void {
      populate(ctx);
      recover(ctx);
    },
    onEntitySpawn(ctx, { entity }): void {
      if (ctx.get(entity, "position")) settle(ctx, entity);
    },
  },
  commands: {
    step: {
      description: "Moves an entity one tile, if nothing is in the way.",
      params: { entity: ENTITY, direction: DIRECTION },
      run: (ctx, { entity, direction }) => step(ctx, entity, direction),
    },
    face: {
      description: "Turns an entity.",
      params: { entity: ENTITY, direction: DIRECTION },
      run(ctx, { entity, direction }): void {
        const { map, x, y } = positionOf(ctx, entity);
        ctx.set(entity, "position", { facing: direction, map, x, y });
      },
    },
    place: {
      description: "Puts an entity on a tile of any map, whatever is there.",
      params: { entity: ENTITY, ...SPOT },
      run: (ctx, { entity, ...to }) => place(ctx, entity, to),
    },
    shift: {
      description: "For `motion`: notes the tiles that bodies have come to, and how they face.",
      params: {
        moves: t.list(t.object({ entity: ENTITY, ...POINT, facing: t.optional(DIRECTION) })),
      },
      run: (ctx, { moves }) => shift(ctx, moves),
    },
    lift: {
      description: "Takes an entity off its map, until `map.place` puts it back.",
      params: { entity: ENTITY },
      run: (ctx, { entity }) => lift(ctx, entity),
    },
    setSolid: {
      description: "Changes whether an entity is in the way.",
      params: { entity: ENTITY, solid: t.boolean() },
      run(ctx, { entity, solid }): void {
        positionOf(ctx, entity);
        if (solid) ctx.set(entity, "solid", {});
        else ctx.remove(entity, "solid");
      },
    },
    dress: {
      description: "Changes an entity's sprite or animation.",
      params: {
        entity: ENTITY,
        sprite: t.optional(t.looseRef("sprite")),
        animation: t.optional(t.string()),
      },
      run(ctx, { entity, sprite, animation }): void {
        const look = ctx.get(entity, "look") ?? ctx.refuse(`Entity ${entity} has no look.`);
        ctx.set(entity, "look", { ...look, sprite: sprite ?? look.sprite, animation });
      },
    },
    setTile: {
      description: "Changes one tile.",
      params: { ...SPOT, tile: t.ref("tile") },
      run: (ctx, { tile, ...spot }) => terrainUnder(ctx, spot).put(spot.x, spot.y, tile),
    },
    reset: {
      description: "Puts a map's tiles and things back as they are written. Visitors stay.",
      params: { map: t.ref("map"), keep: t.list(ENTITY, { default: [] }) },
      run: (ctx, { map, keep }) => reset(ctx, map, keep),
    },
    build: {
      description: "Replaces all of a map's tiles, and its size, in this world.",
      params: { map: t.ref("map"), ...ROWS },
      run: (ctx, { map, ...layout }) => build(ctx, map, layout),
    },
  },
  queries: {
    size: {
      description: "A map's size in tiles.",
      params: { map: t.ref("map") },
      result: t.object(SIZE),
      run(ctx, { map }): unknown {
        const { width, height } = new Terrain(ctx, map);
        return { width, height };
      },
    },
    at: {
      description: "What is on a tile. Off the map, `tile` is null.",
      params: SPOT,
      result: t.object({
        tile: t.union([t.string(), t.null()]),
        tags: t.list(t.string()),
        blocked: t.boolean(),
        entities: t.list(t.integer()),
      }),
      run(ctx, spot): unknown {
        const tile = new Terrain(ctx, spot.map).tileAt(spot.x, spot.y) ?? null;
        const kind = tile === null ? undefined : ctx.content("tile", tile)!;
        const entities = thingsAt(ctx, spot);
        const blocked = !kind || kind.solid || entities.some((id) => ctx.get(id, "solid"));
        return { blocked, entities, tags: kind?.tags ?? [], tile };
      },
    },
    tile: {
      description: "The kind of tile at a spot, or null off the map.",
      params: SPOT,
      result: t.union([t.string(), t.null()]),
      run: (ctx, { map, x, y }) => new Terrain(ctx, map).tileAt(x, y) ?? null,
    },
    tiles: {
      description: "All of a map's tiles, row by row, as indexes into `palette`. A gap is -1.",
      params: { map: t.ref("map") },
      result: t.object({ ...SIZE, palette: t.list(t.string()), cells: t.list(t.integer()) }),
      run: (ctx, { map }) => new Terrain(ctx, map).all(),
    },
    within: {
      description: "The entities whose position is in a rectangle, row by row.",
      params: { ...SPOT, ...SIZE },
      result: t.list(t.integer()),
      run: (ctx, { map, ...region }) => thingsWithin(ctx, map, region),
    },
    sprites: {
      description: "How the things in a rectangle are drawn, by entity. Plugins adjust this.",
      params: { ...SPOT, ...SIZE },
      result: t.record(SCENE_SPRITE),
      run: (ctx, { map, ...region }) => spritesWithin(ctx, map, region),
    },
    path: {
      description: "A shortest path, with both ends, around solid tiles and things, but not " +
        "bodies. A diagonal costs √2 and cuts no corner. With no way, `path` and `cost` are null.",
      params: {
        map: t.ref("map"),
        from: t.object(POINT),
        to: t.object(POINT),
        diagonal: t.boolean({ default: true }),
        nearest: t.boolean({ default: false, description: "With no way there, get close." }),
        avoid: t.optional(t.list(t.object(POINT), { description: "More tiles to go around." })),
      },
      result: t.object({
        path: t.union([t.list(t.object(POINT)), t.null()]),
        cost: t.union([t.number(), t.null()]),
      }),
      sealed: true,
      run: findPath,
    },
  },
  adjust: {
    "game.flaws": (ctx, others) => [...others, ...walledIn(ctx, "solid")],
    "game.misfits": (ctx, others) => [...others, ...misfits(ctx)],
  },
  layers: { ground: drawGround, things: drawThings },
});
