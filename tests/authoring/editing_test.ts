import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { createEngine, folderOf } from "../../mod.ts";
import { builtIn, loadErrors } from "../support/games.ts";
import { changesOf, PUZZLE, SOLUTION, VAULT, YARD } from "./puzzle.ts";

const engine = await createEngine();

function puzzle() {
  const world = engine.createWorld();
  world.edit(changesOf(PUZZLE));
  return world;
}

async function assertHolds(world) {
  const loaded = engine.createWorld();
  deepEqual(loaded.load(world.save()), []);
  equal(loaded.hash(), world.hash());
  equal((await engine.replay(JSON.parse(JSON.stringify(world.replay())))).hash(), world.hash());
}

const withThing = (map, thing) => ({ ...map, things: [...map.things, thing] });
const stairs = (transport) => ({ entity: "stairs", x: 2, y: 1, components: { transport } });

Deno.test("an edit that would break the game is refused with a remedy, and changes nothing", () => {
  const world = puzzle();
  world.call("player.move", { direction: "right" });
  const [hash, { log }] = [world.hash(), world.replay()];
  const refusals = [
    ["map", "yard", withThing(YARD, { entity: "key", x: 0, y: 0 }), /needs walkable.*Move it/],
    ["map", "yard", withThing(YARD, stairs({})), /leads nowhere: it has no `to`/],
    ["map", "yard", withThing(YARD, stairs({ to: { map: "vault", x: 0, y: 0 } })), /solid tile/],
    ["map", "yard", withThing(YARD, stairs({ to: { map: "vault", x: 9, y: 0 } })), /off the map/],
    ["map", "yard", { ...YARD, rows: YARD.rows.with(2, "#,#..*#") }, /inside a solid.*map\.place/],
    ["map", "yard", withThing(YARD, { entity: "key", x: 2, y: 2 }), /inside something solid/],
    ["map", "vault", undefined, /unknown map "vault"/],
    ["tile", "wall", undefined, /is a kit's/],
    ["plugin", "player", { start: { map: "yard", x: 4, y: 1 } }, /"water". Start on a walkable/],
    ["plugin", "tim", {}, /Did you mean "time"/],
    ["item", "egg", { name: "Egg" }, /needs the plugin "item"/],
    ["game", "kits", ["startr"], /Did you mean "starter"/],
    ["game", "solve", { skip: ["player.gotoo"] }, /Did you mean "player.goto"/],
    ["game", "id", "other", /cannot change/],
  ];
  for (const [kind, id, value, why] of refusals) {
    throws(() => world.edit([{ kind, id, value }]), why);
  }
  deepEqual([world.hash(), world.replay().log, world.revisions.undo.length], [hash, log, 1]);
});

Deno.test("the same mistakes are found at load, at their lines", async () => {
  const game = folderOf("g", {
    "game.yaml":
      "id: g\ntitle: G\nkits: [starter]\nplugins:\n  player:\n    start: { map: a, x: 0, y: 0 }",
    "content/a.yaml": `map:\n  a:\n    legend: { w: wall, f: floor }\n    rows: [wf]\n` +
      "    things:\n      - { entity: stairs, x: 1, y: 0 }",
  });
  match((await loadErrors({ game })).join("\n"), /a.yaml:6:9 .*nowhere[^]*game.yaml:6:5 .*"wall"/);
});

Deno.test("undo and redo take back edits and leave play, even across the whole set-up", async () => {
  const world = puzzle();
  world.put("game", "title", "Other");
  for (const [method, params] of SOLUTION.slice(0, 4)) world.call(method, params);
  world.undo();
  deepEqual([world.scene().title, world.call("carry.held")], ["The Vault", "key"]);
  world.undo();
  deepEqual([world.bundle.edits, world.find()], [[], []]);
  throws(() => world.undo(), /no edit to undo/);
  await assertHolds(world);
  world.redo();
  for (const [method, params] of SOLUTION.slice(4)) world.call(method, params);
  equal(world.status().outcome, "won");
  world.put("tile", "mud", {});
  throws(() => world.redo(), /no edit to redo/);
  await assertHolds(world);
});

Deno.test("removing the room that the player is in brings them to the start", async () => {
  const world = puzzle();
  for (const [method, params] of SOLUTION.slice(0, 5)) world.call(method, params);
  equal(world.call("player.where").map, "vault");
  world.edit([
    { kind: "map", id: "vault" },
    { kind: "map", id: "yard", value: { ...YARD, things: YARD.things.slice(0, 1) } },
  ]);
  equal(world.call("player.where").map, "yard");
  await assertHolds(world);
  world.undo();
  deepEqual([world.find(["avatar"]).length, world.find(["door"]).length], [1, 1]);
  world.reset();
  await assertHolds(world);
});

Deno.test("stairs follow an edit, and stay shut until their condition holds", () => {
  const world = puzzle();
  const way = { to: { map: "vault", x: 2, y: 1 }, when: 'flag.get("lit")', refusal: "Too dark." };
  world.put("map", "yard", { ...YARD, things: [{ ...stairs(way), y: 2 }] });
  world.put("map", "vault", { ...VAULT, things: [] });
  throws(() => world.call("player.move", { direction: "right" }), /Too dark/);
  equal(world.call("player.where").x, 1);
  world.call("flag.set", { name: "lit" });
  world.call("player.move", { direction: "right" });
  const { map, x } = world.call("player.where");
  deepEqual([map, x], ["vault", 2]);
});

Deno.test("plain tiles and maps can be put into every built-in game", async () => {
  for (const name of ["farm", "sokoban", "doorkey", "gems"]) {
    const world = (await createEngine({ game: builtIn(name) })).createWorld();
    world.put("tile", "rock", { solid: true });
    world.put("tile", "dirt", {});
    world.put("map", "yard", { legend: { "#": "rock", ".": "dirt" }, rows: ["###", "#.#"] });
    equal(world.call("map.at", { map: "yard", x: 1, y: 1 }).tile, "dirt");
  }
});

Deno.test("a game's entry goes over a kit's, and explain names each one's file", async () => {
  const game = folderOf("g", {
    "game.yaml": "{ id: g, title: G, kits: [./cave] }",
    "cave/kit.yaml": "plugins: { map: }",
    "cave/content/a.yaml": "tile:\n  rock: { solid: true }\n  mud: { solid: true }",
    "mud.json": '{ "tile": { "mud": { "solid": false } } }',
    "slip.yaml": "tiel: { ice: {} }",
  });
  const loaded = await createEngine({ game });
  const solid = (id) =>
    loaded.createWorld().explain("tile", id).find(({ path }) => path === "solid");
  deepEqual([solid("rock").by, solid("rock").file], ["kit ./cave", "g/cave/content/a.yaml"]);
  deepEqual([solid("mud").value, solid("mud").file], [false, "g/mud.json"]);
  ok(/not read as content.*Did you mean "tile"/.test(loaded.warnings[0].message));
});
