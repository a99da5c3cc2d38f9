import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { createEngine, Fault, Refusal } from "../../mod.ts";
import { builtIn, faultsOf, loadErrors, mod, worldWith } from "../../tests/support/games.ts";

const bystander = mod(
  "bystander",
  `{ state: { ticks: 0, pings: 0 },
     hooks: { onPing(ctx) { ctx.state.pings += 1; } },
     systems: [{ run(ctx) { ctx.state.ticks += 1; } }] }`,
);

/** Each is one line of a system, with what the fault must say. */
const MISDEEDS = {
  "a throw": [`throw new Error("oops");`, /:4 .*oops/],
  "a thrown value that is no error": [`throw { a: 1 };`, /:3 .*threw \{"a":1\}/],
  "the console": [`console.log(1);`, /:4 .*use ctx.log/],
  "an endless loop": [`while (true) {}`, /:4 .*budget/],
  "an endless loop that catches": [`for (;;) try { for (;;); } catch {} finally {}`, /:4 .*budget/],
  "endless recursion": [`const f = () => 1 + f(); try { f(); } catch {}`, /:4 .*too deeply/],
  "a huge allocation": [`try { new Uint8Array(1e9); } catch {}`, /:4 .*memory/],
  "allocation without end": [
    `const all = []; for (;;) all.push("x".repeat(1e5) + all.length);`,
    /:4 .*(memory|budget)/,
  ],
  "a slow regular expression": [`/(a+)+$/.test("a".repeat(60) + "b");`, /:4 .*budget/],
  "a slow sort": [
    `Array.from({ length: 3e5 }, (_, i) => "" + i * 7919 % 1e5).sort().sort();`,
    /:4 .*budget/,
  ],
  "an event storm": [`ctx.emit("ping");`, /:2 .*nested more than/],
  "a flood of events": [`for (;;) ctx.emit("noise");`, /:4 .*budget/],
  "a flood of entities": [`for (;;) ctx.spawn();`, /:4 .*budget/],
  "a flood of log lines": [`for (;;) ctx.log("x");`, /:4 .*budget/],
  "calls that it catches without end": [
    `for (;;) try { ctx.call("bad.again"); } catch {}`,
    /nested more than/,
  ],
  "a huge state": [`ctx.state.big = Array(5).fill("x".repeat(4e6));`, /memory|budget|bytes/],
  "a promise": [`return Promise.resolve();`, /promise/],
  "a clock": [`ctx.state.n = Date.now();`, /:4 .*Date/],
  "unseeded luck": [`Math.random();`, /:4 .*ctx.random/],
  "reaching for the host": [`Deno.readTextFileSync("x");`, /:4 .*not defined/],
  "a write to another's component": [
    `ctx.set(ctx.spawn(), "template", {});`,
    /:4 .*belongs to "entity"/,
  ],
  "a forged event": [`ctx.emit("gameEnd", { outcome: "won" });`, /:4 .*only "game" may emit/],
  "switching another mod off": [
    `ctx.call("rule.run", { effects: [{ "mod.disable": { id: "bystander" } }] });`,
    /:4 .*only the host/,
  ],
  "a call that only the host may send": [
    `ctx.call("mod.disable", { id: "bystander" });`,
    /:4 .*only the host/,
  ],
  "a request that is not for mods": [`ctx.port.spend = null; ctx.port.member(99, "x");`, /./],
};

for (const [name, [line, expected]] of Object.entries(MISDEEDS)) {
  Deno.test(`${name} is undone and blamed on its mod, and the game goes on the same everywhere`, async () => {
    const bad = mod(
      "bad",
      `{ state: { n: 0 }, hooks: { onPing(ctx) { ctx.emit("ping"); ctx.emit("ping"); } },
        commands: { again: { run: (ctx) => ctx.call("bad.again") } }, systems: [{ run(ctx) { ctx.state.n += 1; ctx.spawn();
          ${line}
        } }] }`,
    );
    const engine = await createEngine({ mods: [bad, bystander] });
    const world = engine.createWorld();
    world.step(2);
    const [fork, loaded] = [world.fork(), engine.createWorld()];
    loaded.load(world.save());
    for (const each of [world, fork, loaded]) each.step(8);

    const [report, other] = world.call("mod.list");
    match(report.faults[0].message, /mod "bad"/);
    match(report.faults[0].message, expected);
    deepEqual(report.faults.map(({ tick }) => tick), [1, 2, 3, 4, 5]);
    deepEqual([report.enabled, other.enabled, other.faults], [false, true, []]);
    deepEqual([world.state("bad"), world.find()], [{ n: 0 }, []]);
    deepEqual(world.state("bystander"), { ticks: 10, pings: 0 });
    for (const each of [fork, loaded, await engine.replay(world.replay())]) {
      equal(each.hash(), world.hash());
    }
  });
}

Deno.test("a mod's state stops growing at its quota", async () => {
  const hoarder = mod(
    "m",
    `{ systems: [{ run(ctx) { ctx.state["k" + ctx.tick] = "x".repeat(5e5); } }] }`,
  );
  const world = await worldWith({ mods: [hoarder] });
  world.step(50);
  match(faultsOf(world, "m")[0].message, /may keep 16000000 bytes/);
  equal(Object.keys(world.state("m")).length, 31);
});

Deno.test("timers that breed cannot make a tick take for ever", async () => {
  const breeder = mod(
    "m",
    `{ hooks: { onWorldStart(ctx) { ctx.after(1, "breed"); } },
       timers: { breed(ctx) { for (let i = 0; i < 10; i++) ctx.after(1, "breed"); } } }`,
  );
  const world = await worldWith({ mods: [breeder] });
  world.step(10);
  equal(world.call("mod.list")[0].enabled, false);
});

Deno.test("nothing hidden in a closure, a prototype or a global outlives a handler", async () => {
  const sly = mod(
    "m",
    `(() => {
      const counter = (() => { const box = { n: 0 }; return () => ++box.n; })();
      return { state: { seen: [] }, systems: [{ run(ctx) {
        const proto = Object.getPrototypeOf([]);
        ctx.state.seen.push([counter(), proto.n = (proto.n ?? 0) + 1, globalThis.n = (globalThis.n ?? 0) + 1]);
      } }] };
    })()`,
  );
  const world = await worldWith({ mods: [sly] });
  world.step(2);
  deepEqual(world.state("m").seen, [[1, 1, 1], [1, 1, 1]]);
});

Deno.test("a runaway is blamed on the mod that ran away, not on the one that called it", async () => {
  const inner = mod(
    "inner",
    `{ commands: { spin: { run() { for (;;); } } }, hooks: { onPing() { for (;;); } } }`,
  );
  const outer = mod(
    "outer",
    `{ state: { n: 0 }, systems: [
      { run(ctx) { ctx.state.n += 1; ctx.emit("ping"); } },
      { run(ctx) { ctx.state.n += 10; ctx.call("inner.spin"); } },
    ] }`,
    { manifest: "requires: { inner: '*' }" },
  );
  const world = await worldWith({ mods: [inner, outer] });
  world.step();
  deepEqual([faultsOf(world, "inner").length, faultsOf(world, "outer"), world.state("outer").n], [
    2,
    [],
    1,
  ]);
});

Deno.test("a mod's failed command or query changes nothing, not even its count of faults", async () => {
  const run = `run(ctx) { for (;;); }`;
  const world = await worldWith({
    mods: [mod("m", `{ commands: { c: { ${run} } }, queries: { q: { ${run} } } }`)],
  });
  const hash = world.hash();
  for (const method of ["m.c", "m.q"]) throws(() => world.call(method), Fault);
  deepEqual([world.hash(), faultsOf(world, "m")], [hash, []]);
});

Deno.test("a broken panel, layer or action leaves the rest on show and the hash alone", async () => {
  const broken = mod(
    "m",
    `{ panels: { bad: () => ({ place: "top", children: [{ type: "txt" }] }), good: () => ({ place: "top", children: [] }) },
       actions: () => [{ method: "item.give", params: { item: "gold" }, label: "Cheat" }],
       adjust: { "shop.price": () => -1 } }`,
  );
  const reports = [];
  const world = await worldWith({
    game: builtIn("farm"),
    mods: [broken],
    onReport: (it) => reports.push(it.message),
  });
  const hash = world.hash();
  const { panels } = world.scene();
  ok(panels["m.good"] && panels["time.clock"] && !panels["m.bad"]);
  ok(world.actions().every(({ method }) => method !== "item.give"));
  equal(world.call("shop.price", { item: "egg", side: "sell" }), 15);
  equal(world.hash(), hash);
  match(reports.join("\n"), /panel bad: .*found "txt"[^]*role player[^]*at least 0, found -1/);
});

Deno.test("a mod that runs away in the scene is left out of the next frames", async () => {
  let reports = 0;
  const mods = [mod("m", `{ layers: { spin() { for (;;); } } }`)];
  const world = await worldWith({ mods, onReport: () => reports += 1 });
  for (let i = 0; i < 5; i++) world.scene();
  equal(reports, 1);
});

Deno.test("a mod's triggers are held to account as its code is", async () => {
  const loop =
    "trigger:\n  more: { on: { event: itemAcquire }, do: [item.give: { item: egg }, item.give: { item: egg }] }";
  const world = await worldWith({
    game: builtIn("farm"),
    mods: [mod("m", null, { files: { "content/a.yaml": loop } })],
  });
  world.call("item.give", { item: "milk" });
  match(faultsOf(world, "m")[0].message, /trigger "m:more".*nested more than/);
  deepEqual(["milk", "egg"].map((item) => world.call("item.count", { item })), [1, 0]);
});

Deno.test("a before hook may change or refuse a command, and one that throws is passed over", async () => {
  const rules = mod(
    "m",
    `{ hooks: { beforeItemGive(ctx, { item, count }) {
      if (item === "gold") ctx.refuse("No gold.");
      if (item === "milk") throw new Error("oops");
      return { count: count * 2 };
    } } }`,
  );
  const world = await worldWith({ game: builtIn("farm"), mods: [rules] });
  throws(() => world.call("item.give", { item: "gold" }), Refusal);
  const items = ["egg", "milk"];
  for (const item of items) world.call("item.give", { item });
  deepEqual(items.map((item) => world.call("item.count", { item })), [2, 1]);
  equal(faultsOf(world, "m").length, 1);
});

Deno.test("a mod that was switched off can be switched on again", async () => {
  const world = await worldWith({ mods: [bystander] });
  world.call("mod.disable", { id: "bystander" });
  world.step(3);
  world.call("mod.enable", { id: "bystander" });
  world.step(2);
  equal(world.state("bystander").ticks, 2);
});

Deno.test("a call into a mod that is not a declared dependency is a fault that says so", async () => {
  const mods = [
    mod("a", `{ queries: { q: { run: () => 1 } } }`),
    mod("b", `{ systems: [{ run: (ctx) => ctx.call("a.q") }] }`),
  ];
  const world = await worldWith({ mods });
  world.step();
  match(faultsOf(world, "b")[0].message, /"a", which is not a declared dependency/);
});

Deno.test("a mod that is broken from the start is refused at load, with its line", async () => {
  const source = (text) => mod("m", null, { files: { "main.ts": text } });
  const cases = [
    [
      source(`let n = 0;\nexport default { systems: [{ run() { n += 1; } }] };`),
      /main.ts:2:.*ctx.state/,
    ],
    [source(`\nfor (;;);`), /main.ts:2:.*budget/],
    [source(`\n\nthrow new Error("oops");`), /main.ts:3:.*oops/],
    [source(`export const a = 1;`), /expected `export default definePlugin/],
    [source(`import "https://example.invalid/x.ts";`), /main.ts:1:/],
    [source(`import "../other/main.ts";`), /main.ts:1:/],
    [
      mod(
        "m",
        `{ components: { c: { schema: t.list(t.json({ default: Array(1e4).fill(0) })) } } }`,
      ),
      /at most 4000 parts/,
    ],
    [mod("m", null, { files: { "index.ts": "" } }), /index.ts:1:1 .*starts from "main.ts"/],
    [mod("m", `{ hook: {} }`), /hook: unknown field. Did you mean "hooks"/],
    [mod("m", `{ hooks: { async onPing() {} } }`), /main.ts:2:.*async/],
    [mod("m", `{ state: { n: NaN } }`), /state.n: .*found NaN/],
    [
      mod("m", `{ commands: { go: { params: { n: "number" }, run() {} } } }`),
      /params.n: expected a schema/,
    ],
    [
      mod("m", `{ systems: [{ every: 0, run() {} }] }`),
      /every: expected a whole number, at least 1/,
    ],
  ];
  for (const [folder, expected] of cases) {
    match((await loadErrors({ mods: [folder] }))[0], expected);
  }
});

Deno.test("a hook whose name matches nothing is a warning with the likely fix", async () => {
  const { warnings } = await createEngine({ mods: [mod("m", `{ hooks: { onWorldStrat() {} } }`)] });
  match(warnings[0].message, /Did you mean "onWorldStart"/);
});

Deno.test("a mod whose calls another mod refuses is told so, at its own line, and stays on", async () => {
  const drought = mod(
    "drought",
    `{ hooks: { beforeCropIrrigate: (ctx) => ctx.refuse("Too dry.") } }`,
  );
  const waterer = mod("waterer", `{ hooks: { onDayStart: (ctx) => ctx.call("crop.irrigate") } }`);
  const world = await worldWith({ game: builtIn("farm"), mods: [drought, waterer] });
  for (let day = 0; day < 28; day++) world.call("time.sleep");
  ok(world.call("mod.list").every(({ enabled }) => enabled));
  match(faultsOf(world, "waterer")[0].message, /^waterer\/main.ts:2 .*Too dry/);
  deepEqual(faultsOf(world, "rain"), []);
});

Deno.test("a mod's timers wait while it is off, also across a save", async () => {
  const ticker = mod(
    "m",
    `{ state: { n: 0 }, hooks: { onWorldStart: (ctx) => ctx.after(10, "ring") },
       timers: { ring(ctx) { ctx.state.n += 1; ctx.after(10, "ring"); } } }`,
  );
  const engine = await createEngine({ mods: [ticker] });
  const [world, loaded] = [engine.createWorld(), engine.createWorld()];
  world.call("mod.disable", { id: "m" });
  world.step(50);
  loaded.load(world.save());
  equal(loaded.hash(), world.hash());
  loaded.call("mod.enable", { id: "m" });
  loaded.step(11);
  equal(loaded.state("m").n, 2);
});

Deno.test("an overrun that is mostly another mod's work names that mod", async () => {
  const caller = mod(
    "caller",
    `{ systems: [{ run(ctx) { for (let i = 0; i < 40; i++) ctx.emit("ping"); } }] }`,
  );
  const heavy = mod("heavy", `{ hooks: { onPing() { for (let i = 0; i < 1e5; i++); } } }`);
  const world = await worldWith({ mods: [caller, heavy] });
  world.step();
  match(faultsOf(world, "caller")[0].message, /^caller\/main.ts:2 .*handlers of mod "heavy"/);
});

Deno.test("a chosen setting that a mod no longer has is a warning, and the game starts", async () => {
  const mods = [mod("m", `{ settings: { every: t.integer({ default: 3 }) } }`)];
  const { warnings } = await createEngine({ mods, choices: { settings: { m: { evry: 2 } } } });
  match(warnings[0].message, /no setting "evry".*Did you mean "every"/);
});
