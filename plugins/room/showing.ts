/** A room as a scene, and what can be done in it. */
import type { Action, Control, Drawing, SceneSprite, Stage } from "tickwright";
import { entityOf, figuresIn, thingOf, whereIs, writtenThings } from "./figures.ts";
import { edgeOf, Ground } from "./ground.ts";
import { holds, type RoomContext } from "./schema.ts";
import { groundUnder } from "./walking.ts";

/** A scene counts in tiles. With 8 pixels to one, every pixel's place is an exact fraction. */
const TILE = 8;
const LAYER = 2;

export function stage(ctx: RoomContext): Partial<Stage> {
  const entity = entityOf(ctx);
  const { room, x, y } = whereIs(ctx, entity);
  const ground = Ground.of(ctx, room);
  const { aspect, room: { music } } = ground;
  const { width, height } = ctx.settings.view ?? ground;
  return {
    place: room,
    width: ground.width / TILE,
    height: ground.height / TILE,
    focus: { x: (x - 3) / TILE, y: (y + 1) / TILE - 1 },
    follow: `room.scene.${entity}`,
    lens: { tileSize: TILE, aspect, view: { width: width / TILE, height: height / TILE } },
    ...music !== undefined && { music },
  };
}

export function draw(ctx: RoomContext, { place }: Stage): Drawing | undefined {
  const room = ctx.content("room", place);
  if (!room) return undefined;
  const ground = Ground.of(ctx, place);
  const sprites: Record<string, SceneSprite> = {};
  for (const entity of figuresIn(ctx, place)) {
    const [figure, thing] = [ctx.get(entity, "figure")!, thingOf(ctx, entity)];
    const at = whereIs(ctx, entity);
    const sprite = figure.sprite ?? (figure.hero ? ctx.settings.sprite : thing?.sprite);
    if (sprite === undefined) continue;
    const moves = ctx.get(entity, "errand") ?? ctx.get(entity, "heading");
    const swims = ground.markAt(at) === "water" && (moves ?? figure.hero);
    const isHome = thing?.room === place && thing.x === at.x && thing.y === at.y;
    sprites[entity] = {
      sprite,
      layer: LAYER,
      x: (at.x - 3) / TILE,
      y: (at.y + 1) / TILE - 1,
      facing: at.facing,
      animation: figure.animation ?? (swims ? "swim" : moves ? "walk" : thing?.animation),
      depth: isHome && thing.depth !== undefined ? (thing.depth + 1) / TILE : undefined,
    };
  }
  const stamps = room.overlays.filter((it, i) => holds(ctx, it, place, "overlays", i))
    .map(({ picture, x, y }) => ({ picture, x, y }));
  return {
    sprites,
    pictures: { picture: { picture: room.picture ?? place, layer: LAYER, stamps } },
  };
}

/** Only the arrows, so that letters are free for typing. */
export function controls(): Record<string, Control> {
  const stick = {
    up: ["ArrowUp"],
    down: ["ArrowDown"],
    left: ["ArrowLeft"],
    right: ["ArrowRight"],
  };
  return {
    steer: { label: "Walk", keys: [], stick, method: "room.steer", params: {} },
    walk: {
      label: "Walk there",
      keys: [],
      click: true,
      pixels: true,
      method: "room.walk",
      params: {},
    },
  };
}

export function actions(ctx: RoomContext): Action[] {
  if (!ctx.settings.offer) return [];
  const { exits, zones } = groundUnder(ctx).room;
  const near = (params: Action["params"], name: string): Action => (
    { method: "room.approach", params, label: `Walk to ${name}` }
  );
  return [
    ...Object.entries(exits).map(([exit, written]) => ({
      method: "room.leave",
      params: { exit },
      label: edgeOf(exit, written) === exit ? `Go ${exit}` : `Leave by ${exit}`,
    })),
    ...ctx.call("room.things", {}).flatMap((thing) => {
      const name = writtenThings(ctx).get(thing)?.name;
      return name === undefined ? [] : near({ thing }, name);
    }),
    ...Object.entries(zones).filter(([, it]) => it.name ?? it.do ?? !it.open)
      .map(([zone, { name = zone }]) => near({ zone }, name)),
  ];
}
