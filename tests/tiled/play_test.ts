import { deepEqual, equal, match, notEqual } from "node:assert/strict";
import { drawScene } from "../../engine/render/mod.ts";
import { createEngine, folderOf } from "../../mod.ts";
import { loadErrors, mod } from "../support/games.ts";
import {
  ASSETS,
  COLORS,
  layer,
  png,
  properties,
  property,
  tmx,
  TOWN,
  VILLAGE,
} from "../support/village.ts";

const game = (files = {}) => folderOf("village", { ...VILLAGE, ...files });
const town = (text) => ({ "assets/town.tmx": text });
const open = async (files, mods) => (await createEngine({ game: game(files), mods })).createWorld();
const at = (world, x, y, map = "town") => world.call("map.at", { map, x, y });
const walls = (world) => {
  const { width, height } = world.call("map.size", { map: "town" });
  const row = (y) => Array.from({ length: width }, (_, x) => +at(world, x, y).blocked).join("");
  return Array.from({ length: height }, (_, y) => row(y)).join(" ");
};
const colorOf = (world, x, y, seconds = 0) => {
  const scene = world.scene();
  const unlit = { ...scene, stage: { ...scene.stage, light: undefined } };
  const { pixels, width } = drawScene(unlit, world.content, { seconds });
  return [...pixels.subarray(4 * ((8 * y + 4) * width + 8 * x + 4))].slice(0, 4);
};

Deno.test("tile properties and collision shapes make walls, and a bridge over them opens the way", async () => {
  const world = await open();
  equal(walls(world), "1111111111 1100010101 1000000001 1000010001 1100010011 1111111111");
  deepEqual(at(world, 5, 1).tags, ["deep", "water", "wet"]);
  const { path } = world.call("map.path", {
    map: "town",
    from: { x: 4, y: 4 },
    to: { x: 6, y: 4 },
  });
  deepEqual(path.filter(({ x }) => x === 5), [{ x: 5, y: 2 }]);
});

Deno.test("a solid layer blocks where it has tiles or shapes, even when it is hidden", async () => {
  const solid = properties(property("solid", true));
  const world = await open(town(tmx(
    `${layer("0,0,0,0,0,1 0,0,0,0,0,0 0,0,0,0,0,0 0,0,0,0,0,0", `visible="0"`, solid)}
    <group offsetx="8">${solid}<objectgroup>
      <object x="-8" y="25" width="16" height="2"/>
      <object x="16" y="32"><polygon points="0,0 25,0 25,-25"/></object>
    </objectgroup></group>`.replace(`points="0,0`, `points="-1,0`),
    `width="6" height="4"`,
  )));
  equal(walls(world), "000001 010001 000011 110111");
});

Deno.test("objects become entities, with components from their properties and templates", async () => {
  const world = await open();
  const [[chest], [ada]] = [at(world, 7, 1).entities, at(world, 1, 4).entities];
  deepEqual([world.entity(chest).solid, world.entity(ada).name], [{}, "Ada"]);
  deepEqual(world.entity(ada).talk.lines, ["Hello.", "Mind the river."]);
  deepEqual(colorOf(world, 7, 1), COLORS.chest);
  world.call("entity.remove", { entity: chest });
  deepEqual(colorOf(world, 7, 1), COLORS.grass);
});

Deno.test("a wrong class or property is an error at its line in the Tiled file", async () => {
  const errors = await loadErrors({
    game: game(town(tmx(`<objectgroup>
      <object type="vilager"/>
      <object type="villager"><properties>
        ${property("wander.radius", "far")}
        ${property("soild", true)}
      </properties></object>
    </objectgroup>`))),
  });
  equal(errors.length, 3);
  match(errors[0], /^village\/assets\/town.tmx:4:7 .*Did you mean "villager"/);
  match(errors[1], /town.tmx:6:9 .*radius: expected a whole number/);
  match(errors[2], /town.tmx:7:9 .*Did you mean "solid"/);
});

Deno.test("a layer marked above covers the player, and water moves", async () => {
  const world = await open();
  const hero = colorOf(world, 1, 1);
  world.call("player.warp", { map: "town", x: 3, y: 1 });
  deepEqual(colorOf(world, 3, 1), hero.map((it, c) => Math.round(0.2 * it + 0.8 * COLORS.roof[c])));
  deepEqual([0.2, 0.35].map((time) => colorOf(world, 5, 3, time)), [COLORS.water, COLORS.foam]);
});

Deno.test("a tile that play or a patch puts down replaces both the picture and the rules", async () => {
  const patch =
    `patch: [{ map: town, region: { x: 2, y: 3, legend: { w: town.water }, rows: [w] } }]`;
  const world = await open({}, [mod("pond", null, { files: { "content/a.yaml": patch } })]);
  world.call("map.setTile", { map: "town", x: 5, y: 3, tile: "town.lawn" });
  deepEqual([at(world, 2, 3).blocked, colorOf(world, 2, 3)], [true, COLORS.water]);
  deepEqual([at(world, 5, 3).blocked, colorOf(world, 5, 3)], [false, COLORS.grass]);
});

Deno.test("a mod brings a map of its own, which may use the game's templates", async () => {
  const files = { ...ASSETS, "content/a.yaml": "map: { copy: { tiled: assets/town.tmx } }" };
  const world = await open({}, [mod("more", null, { files })]);
  world.call("player.warp", { map: "more:copy", x: 2, y: 2 });
  deepEqual([at(world, 7, 1, "more:copy").blocked, colorOf(world, 7, 1)], [true, COLORS.chest]);
});

Deno.test("a world follows edits to the map, its objects and its images, and the replay holds", async () => {
  const world = await open();
  const [chest] = at(world, 7, 1).entities;
  world.call("player.move", { direction: "up" });
  const edited = await createEngine({
    game: game({
      ...town(
        TOWN.replace("2,2,2,2", "2,1,2,2").replace("Hello.", "Hi.").replace(`x="56"`, `x="64"`),
      ),
      "assets/art/tree.png": png(8, 8, () => COLORS.rock),
    }),
  });
  notEqual(edited.bundle.digest, world.bundle.digest);
  world.reload(edited.bundle);
  equal(world.call("player.move", { direction: "up" }).moved, true);
  deepEqual(at(world, 8, 1).entities, [chest]);
  equal(world.entity(at(world, 1, 4).entities[0]).talk.lines[0], "Hi.");
  equal((await edited.replay(JSON.parse(JSON.stringify(world.replay())))).hash(), world.hash());
});
