import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { eventsOf, farm, visit } from "../../tests/support/games.ts";

const spot = (world) => {
  const { x, y, facing } = world.call("player.where");
  return [x, y, facing];
};

Deno.test("a blocked move turns the avatar, and is refused once it faces that way", async () => {
  const world = await farm();
  deepEqual(world.call("player.move", { direction: "right" }), { moved: true });
  world.call("player.move", { direction: "up" });
  world.call("player.move", { direction: "right" });
  deepEqual(world.call("player.move", { direction: "down" }), { moved: false });
  deepEqual(spot(world), [8, 7, "down"]);
  throws(() => world.call("player.move", { direction: "down" }), /in the way/);
});

Deno.test("a click on open ground walks there over ticks, and a key stops the walk", async () => {
  const world = await farm();
  world.call("player.goto", { x: 26, y: 7, use: true });
  world.step(10);
  const [x] = spot(world);
  ok(x > 6 && x < 12);
  const walker = world.fork();
  walker.step(200);
  deepEqual(spot(walker).slice(0, 2), [26, 7]);
  world.call("player.move", { direction: "up" });
  const stopped = spot(world);
  world.step(100);
  deepEqual(spot(world), stopped);
});

Deno.test("a click on any part of a building walks up to it and uses it", async () => {
  for (let i = 0; i < 15; i++) {
    const world = await farm();
    visit(world, 17 + i % 5, 3 + Math.floor(i / 5));
    ok(world.scene().panels["popup.window"], `tile ${i}`);
  }
});

Deno.test("a click on a villager follows them as they wander", async () => {
  for (let seed = 0; seed < 10; seed++) {
    const world = await farm(seed);
    const child = world.call("behavior.list").find(({ name }) => name === "the child");
    const events = eventsOf(world, () => visit(world, child.x, child.y));
    equal(events.find(({ type }) => type === "talk")?.data.entity, child.entity);
  }
});

Deno.test("a tile two steps away is out of reach", async () => {
  const world = await farm();
  throws(() => world.call("crop.till", { x: 6, y: 10 }), /out of reach/);
  throws(() => world.call("crop.till", { x: 6 }), /both x and y/);
});
