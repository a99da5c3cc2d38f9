import { deepEqual, equal, match, throws } from "node:assert/strict";
import { eventsOf, farm, visit } from "../../tests/support/games.ts";

const egg = [{ "item.give": { item: "egg" } }];
const eggs = (world) => world.call("item.count", { item: "egg" });

Deno.test("an event trigger fires when its condition holds, and a once trigger only once", async () => {
  const world = await farm();
  world.put("trigger", "even", { on: { event: "dayStart" }, when: "event.day % 2 == 0", do: egg });
  world.put("trigger", "bonus", { on: { event: "itemAcquire" }, once: true, do: egg });
  for (let day = 0; day < 5; day++) world.call("time.sleep");
  deepEqual([eggs(world), world.call("trigger.count", { id: "even" })], [4, 3]);
});

Deno.test("a place trigger fires on entering, not on moving inside", async () => {
  const world = await farm();
  world.put("trigger", "lawn", {
    on: { enter: { map: "valley", x: 6, y: 9, height: 2 } },
    do: egg,
  });
  for (const direction of ["down", "down", "up", "up", "down"]) {
    world.call("player.move", { direction });
  }
  equal(eggs(world), 2);
});

Deno.test("a key trigger is a control and an action, and plays its sound", async () => {
  const world = await farm();
  const { keys, method, params } = world.scene().controls["trigger.whistle"];
  deepEqual(keys, ["KeyH"]);
  const events = eventsOf(world, () => world.call(method, params));
  deepEqual(events.map(({ type, data }) => `${type} ${data.id}`), [
    "sound whistle",
    "triggerFire whistle",
  ]);
  throws(() => world.call("trigger.press", { id: "well-coins" }), /does not wait for a key/);
  throws(() => world.put("trigger", "h", { on: { key: "h" }, do: [] }), /expected a key code/);
});

Deno.test("a click trigger needs its thing within reach", async () => {
  const world = await farm();
  throws(() => world.call("trigger.click", { id: "well-coins" }), /Nothing here/);
  visit(world, 11, 6);
  visit(world, 11, 6);
  equal(world.call("item.count", { item: "gold" }), 100);
});

Deno.test("a trigger whose effect is refused has not fired, and may later", async () => {
  const world = await farm();
  visit(world, 34, 5);
  equal(world.status().outcome, null);
  world.call("item.give", { item: "gold", count: 7500 });
  visit(world, 34, 5);
  deepEqual([world.status().outcome, world.call("item.count", { item: "gold" })], ["won", 60]);
});

Deno.test("a trigger with an error is reported and undone, and the command goes through", async () => {
  const world = await farm();
  const broken = [...egg, { "item.give": { item: "=event.nothing" } }];
  world.put("trigger", "broken", { on: { event: "dayStart" }, do: broken });
  const fault = eventsOf(world, () => world.call("time.sleep")).find(({ type }) =>
    type === "fault"
  );
  match(
    fault.data.message,
    /trigger "broken": item.give: item: expected the id of some item, found null/,
  );
  deepEqual([eggs(world), world.call("time.now").day], [0, 2]);
});

Deno.test("triggers for things that are not at hand add no work to a prompt", async () => {
  const world = await farm();
  const handlersRun = () => {
    let count = 0;
    world.observe(() => () => count++);
    world.scene();
    return count;
  };
  const before = handlersRun();
  const value = { on: { click: "cow" }, do: egg };
  world.edit(Array.from({ length: 50 }, (_, i) => ({ kind: "trigger", id: `cow-${i}`, value })));
  equal(handlersRun(), before);
});
