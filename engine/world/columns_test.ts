import { deepEqual, equal, match, throws } from "node:assert/strict";
import { createEngine } from "../../mod.ts";
import { faultsOf, mod } from "../../tests/support/games.ts";
import { ColumnTable } from "./columns.ts";
import { Quota } from "./quota.ts";
import { Layout, Store } from "./store.ts";

const movers = mod(
  "m",
  `{
    state: { factor: 1 },
    components: { at: { columns: ["y", "x"] }, speed: { columns: ["x"] } },
    hooks: {
      onWorldStart(ctx) {
        for (let i = 1; i <= 1100; i++) ctx.spawn({ at: { x: i, y: 1 }, ...i % 3 && { speed: { x: 2 } } });
        ctx.remove(5);
        ctx.remove(7, "at");
      },
    },
    commands: { scale: { params: { by: t.number() }, run(ctx, { by }) { ctx.state.factor = by; } } },
    queries: { total: { run(ctx) {
      let total = 0;
      ctx.columns(null, ["speed", "at"], (ids, _, speed) => ids.forEach((_, i) => total += speed.x[i]));
      return total;
    } } },
    systems: [{
      run(ctx) {
        const { factor } = ctx.state;
        ctx.columns("at", ["speed"], (ids, at, speed) => {
          for (let i = 0; i < ids.length; i++) {
            at.x[i] += speed.x[i];
            at.y[i] = factor < 0 ? 0 * factor : at.y[i] / factor;
          }
        });
      },
    }],
  }`,
);

const engines = await Promise.all(
  [[], ["m"]].map((trust) => createEngine({ mods: [movers], trust })),
);

for (const [i, where] of ["in the sandbox", "natively"].entries()) {
  Deno.test(`a sweep ${where} changes the entities that have all its components, and no fork`, () => {
    const world = engines[i].createWorld();
    const fork = world.fork();
    world.step(2);
    const at = (id) => world.entity(id)?.["m:at"];
    deepEqual([1, 3, 5, 7, 8, 1100].map((id) => at(id)?.x), [5, 3, undefined, undefined, 12, 1104]);
    equal(fork.entity(1100)["m:at"].x, 1100);
    equal(engines[1 - i].createWorld({ snapshot: world.snapshot() }).hash(), world.hash());
  });

  Deno.test(`a query may sweep ${where}, if it writes nothing`, () => {
    equal(engines[i].createWorld().call("m.total"), 2 * 732);
  });

  Deno.test(`a sweep ${where} refuses infinity and stores -0 as 0`, () => {
    const world = engines[i].createWorld();
    world.call("m.scale", { by: 0 });
    world.step();
    match(faultsOf(world, "m")[0].message, /y of entity 1: expected a finite number/);
    equal(world.entity(1)["m:at"].x, 1);
    world.call("m.scale", { by: -1 });
    world.step();
    equal(world.entity(1)["m:at"].y, 0);
  });
}

Deno.test("every number of a sweep is checked, wherever it lies", () => {
  const layout = new Layout();
  const table = new ColumnTable(layout, new Quota(layout, "test", 1e6), ["x"]);
  const [store, ids] = [Store.blank(layout), [1, 2, 3]];
  for (const id of ids) table.set(store, id, { x: 1 });
  for (const id of ids) {
    const sweep = (odd) =>
      table.scatter(store, 0, ids, Float64Array.from(ids, (it) => it === id ? odd : 1e308));
    for (const odd of [NaN, -Infinity]) throws(() => sweep(odd), new RegExp(`entity ${id}:`));
    sweep(-0);
    equal(table.get(store, id).x, 0);
  }
});
