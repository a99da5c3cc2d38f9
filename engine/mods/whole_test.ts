import { deepEqual, equal, throws } from "node:assert/strict";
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

const SHELF = `{ shelf: { padding: "x".repeat(600), item: null } }`;

const shelf = (values) =>
  mod(
    "shelf",
    `{
      state: ${SHELF},
      commands: { put: { description: "", params: { i: t.integer() }, run(ctx, { i }) {
        const shelf = ctx.whole("shelf");
        shelf.item = [${values.map((value) => `() => (${value})`)}][i](shelf);
      } } },
      queries: { item: { description: "", run: (ctx) => JSON.stringify(ctx.whole("shelf").item) } },
    }`,
  );

Deno.test("a field taken whole carries every JSON value both ways, and refuses all else as a trusted mod does", async () => {
  const good = [
    "[0, -0, -1, 63, 64, 2147483647, -2147483648, 2147483648, 0.1, -1e308, 5e-324, true, false, null]",
    '{ "": "", 7: "é\\0", "-1": "雪\\ud800", "鍵": [[], {}], 4294967294: 1, constructor: 1 }',
    '"a".repeat(700) + "b".repeat(9000)',
    "{ gone: undefined, get worked() { return 1; } }",
    "Object.fromEntries(Array.from({ length: 300 }, (_, i) => ['k' + i, i]))",
  ];
  const bad = ["NaN", "[1 / 0]", "[undefined]", "() => 1", "new Map()", "new Uint8Array(1)"]
    .concat(
      "1n",
      "JSON.parse('{\"__proto__\": 1}')",
      "(() => { const a = []; a[0] = a; return a; })()",
    );
  const mods = [shelf([...good, ...bad])];
  const [sandboxed, trusted] = [
    await worldWith({ mods }),
    await worldWith({ mods, trust: ["shelf"] }),
  ];
  good.forEach((_, i) => {
    for (const world of [sandboxed, trusted]) world.call("shelf.put", { i });
    equal(sandboxed.call("shelf.item"), trusted.call("shelf.item"));
    deepEqual(sandboxed.state("shelf"), trusted.state("shelf"));
  });
  bad.forEach((value, i) => {
    for (const world of [sandboxed, trusted]) {
      throws(() => world.call("shelf.put", { i: good.length + i }), /shelf\.item/, value);
    }
  });
});

Deno.test("a field taken whole cannot grow without bound by sharing its parts", async () => {
  const values = [
    '(() => { const one = { ["k".repeat(100000)]: 1 }; return Array(5000).fill(one); })()',
    "(() => { let a = []; for (let i = 0; i < 40; i++) a = [a, a]; return a; })()",
    "(() => { let a = []; for (let i = 0; i < 20000; i++) a = [a]; return a; })()",
  ];
  const world = await worldWith({ mods: [shelf(values)] });
  values.forEach((_, i) => throws(() => world.call("shelf.put", { i }), /budget|memory|deep|nest/));
  equal(world.call("shelf.item"), "null");
});

Deno.test("a peek at the state sees the handler's own changes, and those of its calls", async () => {
  const definition = `{
    state: { count: 0 },
    commands: {
      add: { description: "", run: (ctx) => void ctx.state.count++ },
      look: {
        description: "",
        run(ctx) {
          const seen = [ctx.peek().count];
          ctx.call("peeker.add");
          seen.push(ctx.peek().count);
          ctx.state.count += 10;
          return [...seen, ctx.peek().count];
        },
      },
    },
  }`;
  for (const trust of [[], ["peeker"]]) {
    const world = await worldWith({ mods: [mod("peeker", definition)], trust });
    deepEqual(world.call("peeker.look"), [0, 1, 11]);
  }
});
