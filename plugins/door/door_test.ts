import { deepEqual, equal, throws } from "node:assert/strict";
import { builtIn, worldWith } from "../../tests/support/games.ts";

const vault = (layout) => worldWith({ game: builtIn("doorkey") }, { options: { layout } });

Deno.test("the use key takes a key and unlocks a door, and the exit wins", async () => {
  const world = await vault("#######\n#>KD.G#\n#######");
  throws(() => world.call("player.forward"), /in the way/);
  world.call("player.interact");
  equal(world.call("carry.held"), "key");
  world.call("player.forward");
  world.call("player.interact");
  for (let i = 0; i < 3; i++) world.call("player.forward");
  equal(world.status().outcome, "won");
  world.call("chamber.restart");
  deepEqual([world.call("carry.held"), world.call("player.where").x], [null, 1]);
});

Deno.test("a locked door does not open without its key", async () => {
  const world = await vault("#>DK#");
  const before = world.hash();
  throws(() => world.call("door.toggle"), /locked/);
  equal(world.hash(), before);
});

Deno.test("a load goes only on bare floor", async () => {
  const world = await vault("#.#\nG^K\n###");
  const turn = (side) => world.call("player.turn", { side });
  turn("right");
  world.call("carry.take");
  turn("left");
  turn("left");
  throws(() => world.call("carry.drop"), /no room/);
  turn("right");
  world.call("carry.drop");
  equal(world.call("map.at", { map: "vault", x: 1, y: 0 }).blocked, true);
});

Deno.test("a steered avatar cannot sidestep, and turns by itself on a walk", async () => {
  const world = await vault("#####\n#^..#\n#####");
  throws(() => world.call("player.move", { direction: "right" }), /Turn to face/);
  world.call("player.goto", { x: 3, y: 1 });
  world.step(20);
  equal(world.call("player.where").x, 3);
});
