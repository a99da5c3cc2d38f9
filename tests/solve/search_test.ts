import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { ACTIONS_CAP, Board } from "../../engine/solve/board.ts";
import { Search } from "../../engine/solve/search.ts";
import { createEngine, definePlugin, t } from "../../mod.ts";
import { builtIn, mod, worldWith } from "../support/games.ts";
import { finish, house, labelsOf, PIT, PLAN, solve, WELL } from "./games.ts";

const inHouse = async (variant, question, options) =>
  solve((await house(variant, options)).createWorld(), question);
const DEAD_ENDS = { deadEnds: true };
const sokoban = await createEngine({ game: builtIn("sokoban") });

Deno.test("a win comes with a replay that wins, and the world searched is left as it was", async () => {
  const engine = await house();
  const world = engine.createWorld({ seed: 3 });
  world.call("player.move", { direction: "down" });
  const before = world.replay();
  const { verdict, steps, shortest, replay } = solve(world);
  deepEqual([verdict, steps.length, shortest], ["won", 8, true]);
  deepEqual(world.replay(), before);
  equal((await engine.replay(replay)).status().outcome, "won");
});

Deno.test("a world that keeps no log still gets a replay", async () => {
  const engine = await house();
  const { replay } = solve(engine.createWorld({ log: false }));
  equal((await engine.replay(replay)).status().outcome, "won");
});

Deno.test("the key-and-door game has no dead end", async () => {
  const { verdict, states, doubts } = await inHouse({}, DEAD_ENDS);
  deepEqual([verdict, states, doubts], ["no-dead-end", 28, []]);
});

Deno.test("a key that can be lost down a well is a silent dead end, by the shortest way", async () => {
  const found = await inHouse({ triggers: WELL }, DEAD_ENDS);
  deepEqual([found.verdict, found.shortest], ["dead-end", true]);
  deepEqual(labelsOf(found), ["down", "down", "right", "right"]);
  equal((await inHouse({ triggers: WELL })).verdict, "won");
});

Deno.test("a loss is told from a silent dead end, and can be ignored", async () => {
  const ignoring = { ...DEAD_ENDS, ignoreLosses: true };
  const triggers = { ...WELL, ...PIT };
  const loss = await inHouse({ triggers }, DEAD_ENDS);
  deepEqual([loss.verdict, loss.steps.length], ["loss", 3]);
  equal((await inHouse({ triggers }, ignoring)).verdict, "dead-end");
  equal((await inHouse({ triggers: PIT }, ignoring)).verdict, "no-dead-end");
});

Deno.test("a game with no win is said to be unwinnable, whichever is asked", async () => {
  const triggers = { out: { on: { event: "gameEnd" }, do: [] } };
  for (const question of [{}, DEAD_ENDS]) {
    equal((await inHouse({ triggers }, question)).verdict, "unwinnable");
  }
});

Deno.test("a search that is one state short, or is stopped, claims nothing", async () => {
  const world = (await house()).createWorld();
  const short = solve(world, { ...DEAD_ENDS, states: 27 });
  deepEqual([short.verdict, short.stopped, short.states], ["out-of-budget", "states", 27]);
  equal(solve(world, { ...DEAD_ENDS, states: 28 }).verdict, "no-dead-end");
  for (const after of [0, 1, 40]) {
    const search = new Search(world, DEAD_ENDS);
    const work = search.run();
    for (let i = 0; i < after; i++) work.next();
    search.stop("cancelled");
    const { verdict, stopped } = finish({ run: () => work });
    deepEqual([verdict, stopped], ["out-of-budget", "cancelled"]);
  }
});

Deno.test("a search with room for few checkpoints comes to the same answer", async () => {
  const world = (await house({ triggers: WELL })).createWorld();
  deepEqual(solve(world, { ...DEAD_ENDS, checkpoints: 1 }), solve(world, DEAD_ENDS));
});

Deno.test("with nothing declared, a win is found and no proof is claimed", async () => {
  const world = (await house({ solve: null })).createWorld();
  equal(solve(world).steps.length, 9);
  equal(solve(world, { ...DEAD_ENDS, states: 300 }).verdict, "out-of-budget");
});

Deno.test("a declaration that leaves out the key gives doubt instead of a false proof", async () => {
  const state = { components: ["avatar", "position.x", "position.y"], plugins: ["map"] };
  const { verdict, doubts } = await inHouse({ solve: { state } });
  equal(verdict, "unsure");
  match(doubts[0], /Add what differs to solve.state/);
});

Deno.test("a fault, or a list of actions cut at its cap, rules out a proof", async () => {
  const faulty = mod("m", `{ hooks: { onItemAcquire() { throw new Error("boom"); } } }`);
  const found = await inHouse({}, DEAD_ENDS, { mods: [faulty] });
  deepEqual([found.verdict, labelsOf(found)], ["unsure", ["down", "down"]]);
  match(found.doubts[0], /mod "m".*boom/);

  const world = await worldWith({
    plugins: [definePlugin({
      id: "many",
      commands: { go: { description: "", role: "player", params: { n: t.integer() }, run() {} } },
      actions: () =>
        Array.from({ length: 999 }, (_, n) => ({ method: "many.go", params: { n }, label: "Go" })),
    })],
  });
  equal(world.actions().length, ACTIONS_CAP);
  const { verdict, doubts } = solve(world, {
    plan: { state: { components: [], plugins: [], expressions: [] } },
  });
  equal(verdict, "unsure");
  match(doubts[0], /cap/);
});

Deno.test("a walk settles before the next step, and its ticks are in the replay", async () => {
  const things = [[1, 3], [3, 1], [6, 1]].map(([x, y]) => ({ entity: "sign", x, y }));
  const engine = await house({ things, solve: { skip: ["player.move"] } });
  const world = engine.createWorld();
  const { steps, replay } = solve(world);
  deepEqual(
    steps.map(({ method, ticks }) => [method, ticks > 0]),
    Array(2).fill(["player.goto", true]),
  );
  equal((await engine.replay(replay)).status().outcome, "won");

  const hasty = solve(world, {
    plan: { settle: { while: "player.walking", ticks: 0, limit: 2 } },
    ...DEAD_ENDS,
  });
  match(hasty.doubts[0], /had not settled after 2 ticks/);

  world.call("player.goto", { x: 1, y: 3 });
  deepEqual(solve(world).steps.map(({ method }) => method), ["world.step", "player.goto"]);
});

Deno.test("a game that is won by waiting needs a wait, and says so without one", async () => {
  const world = await worldWith({
    plugins: [definePlugin({
      id: "kettle",
      hooks: { onWorldStart: (ctx) => ctx.after(30, "boil") },
      timers: { boil: (ctx) => ctx.call("game.end", { outcome: "won" }) },
    })],
  });
  const state = { components: [], plugins: ["kettle"], expressions: [] };
  match(solve(world, { plan: { state } }).doubts[0], /solve.wait/);
  deepEqual(labelsOf(solve(world, { plan: { state, wait: [20] } })), [
    "Wait 20 ticks",
    "Wait 10 ticks",
  ]);
});

Deno.test("a name that the game lacks is refused", async () => {
  const world = (await house()).createWorld();
  const state = { components: ["postion", "position.z"], plugins: ["map.size"], expressions: [] };
  throws(
    () => new Search(world, { plan: { state, skip: ["player.where"] } }),
    /Did you mean "position".*unknown field "z".*Did you mean "sizes".*unknown command/,
  );
});

Deno.test("two crates that have changed places are the same state", () => {
  const world = sokoban.createWorld({ options: { firstLevel: "two-bays" } });
  const keyOf = () => new Board(world.checkpoint(), sokoban.bundle.game.solve).key;
  const before = keyOf();
  const crates = world.find(["pushable"]);
  const [one, other] = crates.map((id) => world.entity(id).position);
  const put = (entity, { map, x, y }) => world.call("map.place", { entity, map, x, y });
  put(crates[0], other);
  ok(keyOf() !== before);
  put(crates[1], one);
  equal(keyOf(), before);
});

Deno.test("the built-in puzzles can be won, and pruning loses no shortest win", async () => {
  for (const firstLevel of sokoban.bundle.game.plugins.level.order) {
    const { replay } = solve(sokoban.createWorld({ options: { firstLevel } }));
    equal((await sokoban.replay(replay)).status().outcome, "won", firstLevel);
  }
  const world = sokoban.createWorld({ options: { firstLevel: "corner" } });
  const [pruned, whole] = [{}, { hopeless: "false" }]
    .map((plan) => solve(world, { shortest: true, plan }));
  equal(pruned.steps.length, whole.steps.length);
  ok(pruned.states < whole.states);
  const doorkey = await worldWith({ game: builtIn("doorkey") }, { options: { size: 5 } });
  equal(solve(doorkey, DEAD_ENDS).verdict, "no-dead-end");
});

Deno.test("on any graph and any budget, what is claimed is true", async () => {
  // Node 0 is the start, 1 a win and 2 a loss.
  const SIZE = 9;
  const maze = definePlugin({
    id: "maze",
    options: { ways: t.list(t.list(t.integer())) },
    state: { ways: [], at: 0 },
    hooks: { onWorldStart: (ctx, { options }) => void (ctx.state.ways = options.ways) },
    commands: {
      go: {
        description: "",
        role: "player",
        params: { to: t.integer() },
        run(ctx, { to }) {
          ctx.state.at = to;
          if (to === 1 || to === 2) ctx.call("game.end", { outcome: to === 1 ? "won" : "lost" });
        },
      },
    },
    actions: (ctx) =>
      ctx.state.ways[ctx.state.at].map((to) => ({
        method: "maze.go",
        params: { to },
        label: "Go",
      })),
  });
  const engine = await createEngine({ plugins: [maze] });
  const plan = { state: { components: [], plugins: ["maze.at"], expressions: [] } };
  const graphs = fc.array(fc.array(fc.nat(SIZE - 1), { minLength: 1, maxLength: 4 }), {
    minLength: SIZE,
    maxLength: SIZE,
  });
  const seen = new Set();
  const claim = (ways, states, ignoreLosses) => {
    const depthsFrom = (start) => {
      const depths = new Map([[start, 0]]);
      for (const [at, depth] of depths) {
        if (at === 1 || at === 2) continue;
        for (const to of ways[at]) if (!depths.has(to)) depths.set(to, depth + 1);
      }
      return depths;
    };
    const dead = new Map(
      [...depthsFrom(0)].filter(([at]) => !depthsFrom(at).has(1) && !(ignoreLosses && at === 2)),
    );
    const world = engine.createWorld({ options: { ways } });
    const { verdict, steps, shortest } = solve(world, { ...DEAD_ENDS, ignoreLosses, states, plan });
    seen.add(verdict);
    if (verdict === "no-dead-end") equal(dead.size, 0);
    else if (verdict === "unwinnable") ok(dead.has(0));
    else if (verdict === "out-of-budget") ok(states < depthsFrom(0).size);
    else {
      const { to } = steps.at(-1).params;
      deepEqual([dead.has(to), verdict], [true, to === 2 ? "loss" : "dead-end"]);
      if (shortest) equal(steps.length, Math.min(...dead.values()));
      else ok(states < depthsFrom(0).size);
    }
  };
  await fc.assert(fc.property(graphs, fc.integer({ min: 3, max: 12 }), fc.boolean(), claim), {
    seed: 1,
    numRuns: 120,
  });
  equal(seen.size, 5);
});

Deno.test("whatever changes and is neither declared nor ignored rules out a proof, by name", async () => {
  const { components, plugins } = PLAN.state;
  const triggers = { bell: { on: { event: "playerMove" }, do: [] } };
  const cases = [[{ components, plugins }, "trigger"], [
    { ...PLAN.state, components: ["avatar"] },
    "position",
  ]];
  for (const [state, name] of cases) {
    const { verdict, doubts } = await inHouse(
      { triggers, solve: { state, skip: ["player.goto"] } },
      DEAD_ENDS,
    );
    equal(verdict, "unsure");
    match(doubts[0], new RegExp(`differ in: ${name}`));
  }
});

Deno.test("a loss is no dead end if the declared command takes it back to where a win is left", async () => {
  const fall = (effects) => ({ pit: { ...PIT.pit, do: [...effects, ...PIT.pit.do] } });
  const ask = (triggers, undo) => inHouse({ triggers }, { ...DEAD_ENDS, plan: { undo } });
  equal((await ask(PIT, "game.resume")).verdict, "no-dead-end");
  equal((await ask(PIT, "player.stop")).verdict, "loss");
  const robbed = await ask(fall([{ "item.take": { item: "key" } }]), "game.resume");
  deepEqual([robbed.verdict, robbed.steps.at(-1).method], ["dead-end", "game.resume"]);
});
