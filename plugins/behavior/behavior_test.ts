import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { farm } from "../../tests/support/games.ts";

const find = (world, name) => world.call("behavior.list").find((it) => it.name === name);

function standBeside(world, name) {
  const { x, y } = find(world, name);
  world.call("player.warp", { map: "valley", x, y: y + 1 });
  return { x, y };
}

Deno.test("a wanderer moves about but stays near home, until its wandering is taken away", async () => {
  const world = await farm();
  const seen = new Set();
  for (let i = 0; i < 200; i++) {
    world.step(30);
    const { x, y } = find(world, "the child");
    ok(Math.abs(x - 20) <= 3 && Math.abs(y - 11) <= 3);
    seen.add(`${x},${y}`);
  }
  ok(seen.size > 10);
  world.call("behavior.set", { entity: find(world, "the child").entity, wander: null });
  const still = find(world, "the child");
  world.step(500);
  deepEqual(find(world, "the child"), still);
});

Deno.test("a villager says in turn the lines whose conditions hold", async () => {
  const world = await farm();
  const at = standBeside(world, "the shopkeeper");
  const firstWords = [0, 1, 2].map(() => world.call("behavior.talk", at).text.split(" ")[0]);
  deepEqual(firstWords, ["The", "Strawberries", "The"]);
});

Deno.test("the cow gives milk every second day", async () => {
  const world = await farm();
  const at = standBeside(world, "the cow");
  world.call("behavior.collect", at);
  world.call("time.sleep");
  throws(() => world.call("behavior.collect", at), /nothing to collect yet/);
  world.call("time.sleep");
  world.call("player.interact", at);
  equal(world.call("item.count", { item: "milk" }), 2);
});
