import { deepEqual, equal } from "node:assert/strict";
import { farm } from "../../tests/support/games.ts";

Deno.test("a goal is shown after the one before it, and pays its reward once", async () => {
  const world = await farm();
  const reward = [{ "item.give": { item: "milk" } }];
  const progress = { value: 'item.count("egg")', max: 3 };
  world.put("goal", "a", { title: "An egg", when: 'item.count("egg") > 0' });
  world.put("goal", "b", {
    title: "Eggs",
    after: "a",
    when: 'item.count("egg") >= 3',
    progress,
    do: reward,
  });
  deepEqual(world.call("goal.list").open, ["a", "first-harvest"]);
  world.call("item.give", { item: "egg", count: 2 });
  world.step(10);
  deepEqual(world.scene().panels["goal.open"].children[0], {
    type: "bar",
    label: "Eggs",
    value: 2,
    max: 3,
  });
  world.call("item.give", { item: "egg" });
  world.step(100);
  deepEqual(world.call("goal.list").reached, ["a", "b"]);
  equal(world.call("item.count", { item: "milk" }), 1);
});
