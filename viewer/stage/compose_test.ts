import assert from "node:assert/strict";
import { Art } from "../../engine/pixels/art.ts";
import type { Drawing } from "../../engine/scene/scene.ts";
import { Cast } from "./cast.ts";
import { compose, type Stamp } from "./compose.ts";

const tree = new Art(
  {
    colors: { a: "#00ff00" },
    frames: { idle: { rows: Array(12).fill("aaaaaaaa") } },
    animations: {},
  },
  undefined,
  () => assert.fail(),
);

/** Looks at four by four tiles of four pixels each. */
function stampsOf({ tiles = {}, sprites = {} }: Drawing): Stamp[] {
  const cast = new Cast();
  cast.update(sprites, true, 0);
  return compose({
    scene: { tileSize: 4, tiles, overlays: {} },
    figures: cast.figures.values(),
    visible: { x: 0, y: 0, width: 16, height: 16 },
    now: 0,
    look: (id) => id === "tree" ? tree : id === "slow" ? "loading" : "none",
  }).stamps;
}

const boxOf = ({ x, y, width, height }: Stamp) => [x, y, width, height];

Deno.test("only the tiles in sight are drawn, however large their block", () => {
  const ground = {
    layer: 0,
    x: -50,
    y: -50,
    width: 100,
    palette: ["grass"],
    cells: Array(10_000).fill(0),
  };
  ground.cells[50 * 100 + 50] = -1;
  assert.equal(stampsOf({ tiles: { ground } }).length, 15);
});

Deno.test("tall art stands on its tile and shows even when that tile is out of sight", () => {
  const tiles = { wood: { layer: 0, x: 1, y: 5, width: 1, palette: ["tree"], cells: [0] } };
  const sprites = {
    near: { sprite: "tree", layer: 0, x: 1, y: 5 },
    far: { sprite: "tree", layer: 0, x: 1, y: 6 },
  };
  assert.deepEqual(stampsOf({ tiles, sprites }).map(boxOf), [[2, 12, 8, 12], [2, 12, 8, 12]]);
});

Deno.test("layers come first, and then whatever stands further down covers the rest", () => {
  const sprites = {
    bird: { sprite: "s", layer: 1, x: 2, y: 0 },
    house: { sprite: "s", layer: 0, x: 1, y: 0, height: 3 },
    person: { sprite: "s", layer: 0, x: 0, y: 1 },
  };
  assert.deepEqual(stampsOf({ sprites }).map(({ x }) => x), [0, 4, 8]);
});

Deno.test("a sprite without art fills its box, and one still loading draws nothing", () => {
  const sprites = {
    a: { sprite: "bare", layer: 0, x: 1, y: 1, width: 2 },
    b: { sprite: "slow", layer: 0, x: 0, y: 0 },
  };
  assert.deepEqual(stampsOf({ sprites }).map(boxOf), [[4, 4, 8, 4]]);
});

Deno.test("a sprite's marks stand on the top of its art, each under a key of its own", () => {
  const cast = new Cast();
  const marks = { health: { bar: 0.5 }, blow: { text: "3", rise: true } };
  cast.update({ ent: { sprite: "tree", layer: 2, x: 1, y: 3, marks } }, true, 0);
  const { labels } = compose({
    scene: { tileSize: 4, tiles: {}, overlays: {} },
    figures: cast.figures.values(),
    visible: { x: 0, y: 0, width: 16, height: 16 },
    now: 0,
    look: () => tree,
  });
  assert.deepEqual(labels, [
    { key: "ent health", text: "", mark: marks.health, x: 6, y: 4 },
    { key: "ent blow", text: "3", mark: marks.blow, x: 6, y: 4 },
  ]);
});
