import { deepEqual, equal, match, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { createEngine } from "../../mod.ts";
import { faultsOf, mod, worldWith } from "../../tests/support/games.ts";

/** Runs as it is on a plain object, and as text in a mod. `poke` changes the state from outside. */
function edit(state, steps, poke) {
  const { list, table } = state;
  for (const [what, n] of steps) {
    const at = n % (list.length || 1);
    const key = `k${n % 90}`;
    if (what === 0) list.push({ n });
    if (what === 1) list.pop();
    if (what === 2) list.shift();
    if (what === 3) list.splice(at, n % 40, { n }, { n: n + 1 });
    if (what === 4) list.sort((a, b) => a.n - b.n);
    if (what === 5 && list[at]) list[at].n += 1;
    if (what === 6) list.length = at;
    if (what === 7) { for (let i = 0; i < n % 60; i++) list.unshift({ n: i }); }
    if (what === 8) (table[key] ??= { n: 0 }).n += n;
    if (what === 9) delete table[key];
    if (what === 10) state.sum = Object.values(table).reduce((sum, item) => sum + item.n, 0);
    if (what === 11) { for (let i = 0; i < n % 90; i++) table[`k${i}`] = { n: i }; }
    if (what === 12) {
      for (const other of Object.keys(table)) if (other < key) delete table[other];
    }
    if (what === 13) state.copy = JSON.parse(JSON.stringify(list.filter((item) => item.n % 2)));
    if (what === 14 && list[at]) [list[0], list[at]] = [list[at], list[0]];
    if (what === 15) poke(key);
  }
}

function pokeAt(state, key) {
  state.list.push({ n: 7 });
  state.table[key] = { n: state.list.length };
}

const editor = mod(
  "editor",
  `{
    state: { list: [], table: {} },
    commands: {
      poke: { params: { key: t.string() }, run(ctx, { key }) { (${pokeAt})(ctx.state, key); } },
      edit: {
        params: { steps: t.json() },
        run(ctx, { steps }) { (${edit})(ctx.state, steps, (key) => ctx.call("editor.poke", { key })); },
      },
    },
  }`,
);

Deno.test("ctx.state acts as a plain object does, small or large, sandboxed or not", async () => {
  const sandboxed = await createEngine({ mods: [editor] });
  const trusted = await createEngine({ mods: [editor], trust: ["editor"] });
  const steps = fc.array(fc.tuple(fc.nat(15), fc.nat(500)), { maxLength: 8 });
  await fc.assert(
    fc.property(fc.array(steps, { minLength: 4, maxLength: 10 }), (commands) => {
      const model = { list: [], table: {} };
      const worlds = [sandboxed.createWorld(), trusted.createWorld()];
      for (const steps of commands) {
        edit(model, steps, (key) => pokeAt(model, key));
        for (const world of worlds) {
          world.call("editor.edit", { steps });
          deepEqual(world.state("editor"), model);
        }
      }
      equal(worlds[0].hash(), worlds[1].hash());
      equal(sandboxed.createWorld({ snapshot: worlds[0].snapshot() }).hash(), worlds[0].hash());
    }),
    { seed: 1, numRuns: 150 },
  );
});

for (const [size, filler] of [["small", "0"], ["large", `"x".repeat(5000)`]]) {
  for (const trust of [[], ["m"]]) {
    Deno.test(`${size} state refuses what is not JSON (trusted: ${trust.length > 0})`, async () => {
      for (const bad of ["NaN", "1 / 0", "() => 1", "new Map()", "[1, , 2]", "ctx.state"]) {
        const run = `run(ctx) { ctx.state.n = 1; ctx.state.box = { bad: ${bad} }; }`;
        const mods = [mod("m", `{ state: { n: 0, filler: ${filler} }, systems: [{ ${run} }] }`)];
        const world = await worldWith({ mods, trust });
        world.step();
        equal(world.state("m").n, 0);
        match(faultsOf(world, "m")[0].message, /box\.bad.*expected/);
      }
    });
  }
}

Deno.test("a query cannot change state", async () => {
  const queries =
    `{ peek: { run(ctx) { ctx.state.box.n += 1; } }, roll: { run: (ctx) => ctx.random() } }`;
  const world = await worldWith({
    mods: [mod("m", `{ state: { box: { n: 0 } }, queries: ${queries} }`)],
  });
  const hash = world.hash();
  throws(() => world.call("m.peek"), /read-only/);
  throws(() => world.call("m.roll"), /cannot draw a random number/);
  equal(world.hash(), hash);
});
