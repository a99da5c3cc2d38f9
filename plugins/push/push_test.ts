import { deepEqual, equal, throws } from "node:assert/strict";
import { createEngine, Refusal } from "../../mod.ts";
import { builtIn } from "../../tests/support/games.ts";

const engine = await createEngine({ game: builtIn("sokoban") });
const start = (...rows) => engine.createWorld({ options: { level: rows.join("\n") } });
const DIRECTIONS = { u: "up", d: "down", l: "left", r: "right" };

function play(world, moves) {
  for (const letter of moves) world.call("player.move", { direction: DIRECTIONS[letter] });
}

Deno.test("each of the game's own levels can be won, and leads to the next", () => {
  const solutions = [
    "rrr",
    "rdldrrluurrdd",
    "luluurdrrddlludrruurllll",
    "uuldrdllluulrddrruullulldrurd",
    "luurrllluurdurrddllddrruruluurd",
    "ullrruululdllulldrrllddrdru",
  ];
  const world = engine.createWorld();
  for (const moves of solutions) {
    throws(() => world.call("level.next"), /Finish this level first/);
    play(world, moves);
    equal(world.status().outcome, "won");
    world.call("level.next");
  }
  equal(world.call("level.current").number, 1);
});

Deno.test("a crate cannot be pushed into a wall or another crate, and the move changes nothing", () => {
  const world = start("#######", "#$    #", "#@$$..#", "#.    #", "#######");
  const hash = world.hash();
  for (const move of "url") throws(() => play(world, move), Refusal);
  equal(world.hash(), hash);
  deepEqual(world.actions().map(({ label }) => label), ["Move down"]);
});

Deno.test("undo takes back moves and pushes, and restart takes back all", () => {
  const world = start("#######", "#@$. .#", "#  $  #", "#######");
  const crates = () => world.find(["pushable"]).map((id) => world.entity(id).position.x);
  play(world, "rr");
  deepEqual([crates(), world.status().score], [[4, 3], 0]);
  world.call("push.undo");
  deepEqual([crates(), world.status().score, world.call("player.where").x], [[3, 3], 1, 2]);
  world.call("level.restart");
  deepEqual(crates(), [2, 3]);
  throws(() => world.call("push.undo"), /nothing to undo/);
});

Deno.test("a level that starts solved is won, and takes no more moves", () => {
  const world = start("#####", "#@ *#", "#####");
  equal(world.status().outcome, "won");
  throws(() => play(world, "r"), /over/);
});

Deno.test("a push costs the same however many crates are still out of place", () => {
  const handlersRun = (more) => {
    const world = start("#######", "#@$  .#", ...Array(more).fill("# $  .#"), "#######");
    let count = 0;
    world.observe(() => () => count++);
    play(world, "r");
    return count;
  };
  equal(handlersRun(20), handlersRun(2));
});
