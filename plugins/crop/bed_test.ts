import { deepEqual, equal, throws } from "node:assert/strict";
import { act, bagOf, market, thing } from "../../tests/support/market.ts";

const daysLeft = (world) => world.call("crop.list")[0].daysLeft;

async function sown() {
  const world = await market();
  world.call("player.interact", { x: 4, y: 1 });
  act(world, "Plant Cress");
  return world;
}

Deno.test("a plot is sown, watered and harvested from its popup, and grows only while wet", async () => {
  const world = await sown();
  world.step(200);
  equal(daysLeft(world), 3);
  act(world, "Water");
  world.step(149);
  equal(daysLeft(world), 1);
  world.step(1);
  act(world, "Harvest Cress");
  deepEqual([bagOf(world).cress, bagOf(world).seed], [1, 1]);
  // The soil is still wet.
  act(world, "Plant Cress");
  world.step(50);
  equal(daysLeft(world), 2);
});

Deno.test("a crop that counts ticks grows through sleep, and is tended only from near by", async () => {
  const world = await sown();
  act(world, "Water");
  world.call("time.sleep");
  equal(daysLeft(world), 0);
  world.call("player.move", { direction: "left" });
  throws(() => world.call("crop.harvest", { entity: thing(world, "bed") }), /out of reach/);
});
