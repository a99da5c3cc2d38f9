import { deepEqual, equal, ok } from "node:assert/strict";
import { createEngine } from "../../mod.ts";
import { faultsOf, mod } from "../../tests/support/games.ts";

function rates(length) {
  const definition = `{
    state: { total: 0 },
    content: { rate: { schema: t.list(t.number()) } },
    systems: [{ run(ctx) {
      ctx.state.total += ctx.content("rate", "bank:tax")[0];
    } }],
    queries: {
      read: { description: "", run: (ctx) => [ctx.content("rate", "tax")[0], Object.keys(ctx.content("rate"))] },
      same: { description: "", run: (ctx) => ctx.content("rate") === ctx.content("rate") },
      spoil: { description: "", run: (ctx) => Reflect.set(ctx.content("rate", "bank:tax"), 0, 9) },
    },
  }`;
  const files = { "content/rates.yaml": `rate: { tax: [${Array(length).fill(1)}] }` };
  return createEngine({ mods: [mod("bank", definition, { files })] });
}

Deno.test("a mod's own content stays in its sandbox, frozen, and each world reads its own", async () => {
  const world = (await rates(3)).createWorld();
  ok(world.call("bank.same"));
  equal(world.call("bank.spoil"), false);
  const fork = world.fork();
  fork.put("bank:rate", "bank:tax", [10]);
  for (let i = 0; i < 3; i++) [world, fork].forEach((it) => it.step());
  deepEqual([world.state("bank").total, fork.state("bank").total], [3, 30]);
  deepEqual(fork.call("bank.read"), [10, ["bank:tax"]]);
  deepEqual(faultsOf(world, "bank"), []);
});

Deno.test("a table too large to keep in the sandbox is handed over when asked for", async () => {
  const world = (await rates(9000)).createWorld();
  equal(world.call("bank.same"), false);
  deepEqual(world.call("bank.read"), [1, ["bank:tax"]]);
});

Deno.test("an entry that outgrows the room leaves the others of its kind as cheap to read", async () => {
  const world = (await rates(1000)).createWorld();
  const fuelOfTick = () => {
    let burnt;
    world.observe(() => (fuel) => burnt = fuel);
    world.step();
    return burnt;
  };
  const before = fuelOfTick();
  world.put("bank:rate", "levy", Array(9000).fill(1));
  ok(fuelOfTick() < 1.5 * before);
  deepEqual(world.call("bank.read"), [1, ["bank:tax", "levy"]]);
});
