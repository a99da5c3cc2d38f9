import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { createEngine, Refusal } from "../mod.ts";
import { builtIn, mod } from "./support/games.ts";

/** Uses every kind of state, and now and then throws or runs away. */
const gremlin = mod(
  "gremlin",
  `{ state: { notes: {} },
     components: { mark: { schema: t.object({ n: t.number() }) } },
     timers: { tidy(ctx, id) { ctx.remove(id); delete ctx.state.notes["n" + id]; } },
     hooks: { onPlayerMove(ctx, { x, y }) {
       const id = ctx.spawn({ mark: { n: ctx.math.sin(ctx.random()) } });
       ctx.state.notes["n" + id] = "visited ".repeat(x);
       ctx.grid("trodden").set(x, y, id % 3);
       ctx.after(1 + id * 37 % 400, "tidy", id);
       if (ctx.random() < 0.01) throw new Error("gremlin");
       if (ctx.random() < 0.002) for (;;);
     } } }`,
);

/** Each turn takes one of `world.actions`, tries a move that may be refused, and lets time pass. */
function play(world, turns, look = () => {}) {
  for (const [choice, direction, ticks] of turns) {
    const actions = world.actions();
    const action = actions[choice % actions.length];
    if (action) world.call(action.method, action.params);
    look(world);
    world.step(ticks);
    try {
      if (direction) world.call("player.move", { direction });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return world.hash();
}

const turns = fc.array(
  fc.tuple(
    fc.noBias(fc.nat(1000)),
    fc.constantFrom("up", "down", "left", "right", null, null),
    fc.constantFrom(0, 1, 7, 150),
  ),
  { minLength: 20, maxLength: 40 },
);

for (const name of ["farm", "sokoban"]) {
  Deno.test(`random play of ${name} gives one hash straight through, across a save, in a fork and in replay`, async () => {
    const faults = new Set();
    const onReport = ({ plugin }) => faults.add(plugin);
    const load = () => createEngine({ game: builtIn(name), mods: [gremlin], onReport });
    const [engine, elsewhere] = [await load(), await load()];
    const methods = new Set();
    await fc.assert(
      fc.property(fc.integer(), turns, turns, async (seed, early, late) => {
        const straight = engine.createWorld({ seed });
        const expected = play(straight, [...early, ...late]);

        // Being looked at, hashed and rewound along the way must make no difference.
        const world = engine.createWorld({ seed });
        play(world, early, () => [world.scene(), world.hash(), world.status()]);
        const [fork, checkpoint, loaded] = [
          world.fork(),
          world.checkpoint(),
          elsewhere.createWorld(),
        ];
        loaded.load(world.save());
        play(world, late.toReversed());
        world.restore(checkpoint);
        for (const each of [world, fork, loaded]) equal(play(each, late), expected);

        const replay = JSON.parse(JSON.stringify(loaded.replay()));
        equal((await elsewhere.replay(replay)).hash(), expected);
        for (const { method } of replay.log) methods.add(method);
      }),
      { seed: 2026, numRuns: 12 },
    );
    deepEqual([...faults], ["gremlin"]);
    ok(methods.size >= (name === "farm" ? 6 : 1), [...methods].join());
  });
}
