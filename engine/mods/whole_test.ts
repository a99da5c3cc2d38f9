import { deepEqual, equal } from "node:assert/strict";
import { faultsOf, mod, worldWith } from "../../tests/support/games.ts";

const ledger = (read) =>
  mod(
    "ledger",
    `{
      state: { book: Object.fromEntries(Array.from({ length: 60 }, (_, i) => ["page" + i, { sum: i }])) },
      commands: { turn: { description: "", run(ctx) { ctx.state.book.page1.sum += 100; } } },
      queries: { last: { description: "", run: (ctx) => ${read}.page59.sum } },
      systems: [{ run(ctx) {
        const book = ${read};
        book.page0.sum += 1;
        ctx.call("ledger.turn");
        book.page59.sum += book.page1.sum;
        ctx.state.book.page0.sum += 1;
        delete book.page2;
      } }],
    }`,
  );

Deno.test("a field of state taken whole acts as one taken member by member, sandboxed or trusted", async () => {
  const usual = await worldWith({ mods: [ledger("ctx.state.book")] });
  usual.step(2);
  equal(usual.call("ledger.last"), 59 + 101 + 201);
  for (const trust of [[], ["ledger"]]) {
    const world = await worldWith({ mods: [ledger('ctx.whole("book")')], trust });
    world.step(2);
    deepEqual(faultsOf(world, "ledger"), []);
    deepEqual(world.state("ledger"), usual.state("ledger"));
    equal(world.call("ledger.last"), usual.call("ledger.last"));
  }
});
