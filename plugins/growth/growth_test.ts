import { deepEqual, equal, match, throws } from "node:assert/strict";
import { eventsOf, loadErrors } from "../../tests/support/games.ts";
import { glenEngine, glenWith } from "../../tests/support/glen.ts";
import { act } from "../../tests/support/play.ts";

const engine = await glenEngine(`
item: { axe: { name: Axe }, ring: { name: Ring } }
equipment:
  axe: { slot: Weapon, level: 2, stats: { damage: 5 } }
  ring: { slot: charm, stats: { health: 30 } }
`);

Deno.test("experience brings each level in turn, with its stats and full health", () => {
  const world = engine.createWorld({});
  world.call("combat.damage", { amount: 10 });
  const events = eventsOf(world, () => world.call("growth.gain", { experience: 500 }));
  deepEqual(events.filter(({ type }) => type === "levelUp").map(({ data }) => data.level), [2, 3]);
  deepEqual([world.call("combat.vitals").health, world.call("combat.stats").damage], [30, 5]);
});

Deno.test("equipment fills an empty slot, is swapped on the sheet, and counts only while owned", () => {
  const world = engine.createWorld({});
  const fighting = () => [world.call("combat.stats").damage, world.call("combat.stats").range];
  for (const item of ["sword", "axe"]) world.call("item.give", { item });
  deepEqual(fighting(), [5, 1.8]);
  throws(() => world.call("growth.equip", { item: "axe" }), /level 2/);
  world.call("growth.gain", { experience: 20 });
  act(world, "Open Character");
  act(world, "Equip Axe");
  deepEqual(fighting(), [9, 1.4]);
  world.call("item.take", { item: "axe" });
  deepEqual(fighting(), [4, 1.4]);
});

Deno.test("taking off what gave health neither kills nor heals", () => {
  const world = engine.createWorld({});
  world.call("item.give", { item: "ring" });
  world.call("combat.damage", { amount: 44 });
  world.call("growth.unequip", { item: "ring" });
  equal(world.call("combat.vitals").health, 1);
  world.call("growth.equip", { item: "ring" });
  equal(world.call("combat.vitals").health, 10);
});

Deno.test("an unknown item, slot or stat is an error at load", async () => {
  const game = glenWith("equipment: { hat: { slot: head, stats: { luck: 1 } } }");
  const errors = (await loadErrors({ game })).join("\n");
  for (const words of [/no item "hat"/, /found "head"/, /unknown stat/]) match(errors, words);
});
