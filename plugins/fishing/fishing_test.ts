import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { act, bagOf, labelsOf, market } from "../../tests/support/market.ts";

async function cast(label) {
  const world = await market();
  world.call("player.interact", { x: 4, y: 3 });
  act(world, label);
  return world;
}

function awaitBite(world) {
  while (world.call("fishing.phase") === "waiting") world.step();
  ok(world.tick >= 30 && world.tick <= 100);
}

Deno.test("reeling in during a bite catches from the bait's table", async () => {
  for (const [label, fish, worms] of [["Cast", "perch", 2], ["Cast with Worm", "pike", 1]]) {
    const world = await cast(label);
    awaitBite(world);
    world.step(24);
    act(world, "Reel in the fish");
    deepEqual([bagOf(world)[fish], bagOf(world).worm], [1, worms]);
  }
});

Deno.test("reeling in too soon or leaving keeps the bait, and waiting too long loses it", async () => {
  const world = await cast("Cast with Worm");
  const [hasty, leaver] = [world.fork(), world.fork()];
  deepEqual(act(hasty, "Reel in before a bite"), { outcome: "early", caught: [] });
  act(leaver, "Close");
  for (const other of [hasty, leaver]) other.step(200);
  awaitBite(world);
  world.step(25);
  throws(() => world.call("fishing.reel"), /not out/);
  deepEqual([hasty, leaver, world].map((it) => bagOf(it).worm), [2, 2, 1]);
  equal(bagOf(world).pike, undefined);
  ok(labelsOf(world).includes("Cast with Worm"));
});
