import { deepEqual } from "node:assert/strict";
import { farm } from "../../tests/support/games.ts";

Deno.test("an effect can name the oldest entity of a template, until none is left", async () => {
  const world = await farm();
  const hens = world.call("behavior.list").filter(({ name }) => name === "a hen");
  const found = [];
  for (const _ of hens) {
    found.push(world.call("entity.first", { template: "hen" }));
    world.call("rule.run", { effects: [{ "entity.remove": { entity: '=entity.first("hen")' } }] });
  }
  found.push(world.call("entity.first", { template: "hen" }));
  deepEqual(found, [...hens.map(({ entity }) => entity), null]);
});
