/** Speed and away time, on a real clock that is told a made-up time of day. */
import { deepEqual, equal, ok, rejects, throws } from "node:assert/strict";
import { Caller } from "../../rpc/caller.ts";
import { Clock } from "../../rpc/clock.ts";
import { Host } from "../../rpc/host.ts";
import { apiary, APIARY_FILES, apiaryEngine, apiaryWith, catchUp } from "../support/apiary.ts";
import { eventsOf, faultsOf, mod, worldWith } from "../support/games.ts";

const HOUR = 3_600_000;
const NOON = 1_800_000_000_000;
const owed = (world) => world.call("away.owed");
const dialog = (world) => world.scene().panels["away.report"];

/** A host's clock over a world. No tick falls due unless a test waits. */
function sitting(world, time = NOON) {
  const it = { world, time, steady: 0 };
  const clock = new Clock(world, (error) => {
    throw error;
  }, () => ({ now: it.time, steady: it.steady }));
  clock.run(false, "absent");
  return Object.assign(it, {
    clock,
    arrive: () => clock.run(true, "present"),
    hold: () => clock.run(false, "present"),
    leave: () => clock.run(false, "absent"),
    save() {
      clock.mark();
      return world.save();
    },
    [Symbol.dispose]: () => clock.run(false),
  });
}

async function playing() {
  const world = await apiary();
  world.step();
  const it = sitting(world);
  it.arrive();
  return it;
}

async function resumed(save, time) {
  const world = await apiary();
  world.load(save);
  const it = sitting(world, time);
  it.arrive();
  return it;
}

function until(world, holds) {
  const { promise, resolve } = Promise.withResolvers();
  const stop = world.subscribe(() => queueMicrotask(() => holds() && resolve(stop())));
  return promise;
}

Deno.test("a debt is paid in strides of 60 at 80%, with a bar and then a summary", async () => {
  const world = await apiary();
  world.call("away.owe", { ticks: 310 });
  const events = eventsOf(world, () => {
    equal(world.call("away.pay"), 70);
    equal(dialog(world).children[0].detail, "4m of 5m 10s");
    throws(() => world.call("away.dismiss"), /no summary/);
    equal(world.call("away.pay"), 0);
  });
  deepEqual(
    events.filter(({ type }) => type === "awayStride").map(({ data }) => data.ticks),
    [60, 60, 60, 60, 60, 10],
  );
  deepEqual([world.tick, world.call("game.clock"), world.state("bees").coins], [0, 310, 224]);
  equal(dialog(world).children[1].children[0].text, "+$124");
  deepEqual(world.call("history.get", { history: "coins" })[0], [60, 124]);
  world.call("away.dismiss");
  equal(dialog(world), undefined);
});

Deno.test("a save or a replay from the middle of a catch-up ends where an unbroken one does", async () => {
  const [whole, broken] = [await apiary(), await apiary()];
  catchUp(whole, 900);
  broken.call("away.owe", { ticks: 900 });
  while (owed(broken) > 0) {
    broken.call("away.pay", { strides: 3 });
    broken.load(broken.save());
  }
  equal(broken.hash(), whole.hash());
  equal((await (await apiaryEngine()).replay(broken.replay())).hash(), whole.hash());
});

Deno.test("every stride of a step has a handler's whole fuel, and a loss ends the debt", async () => {
  const burner = mod(
    "burner",
    `{ state: { n: 0 }, hooks: { onAwayStride(ctx) {
      ctx.spend(2_300_000);
      if (++ctx.state.n === 6) ctx.call("game.end", { outcome: "lost" });
    } } }`,
    { manifest: `requires: { away: "*" }` },
  );
  const world = await worldWith({ game: apiaryWith(), mods: [burner] });
  catchUp(world, 6000);
  deepEqual([faultsOf(world, "burner"), world.call("game.clock")], [[], 360]);
  equal(world.call("away.accrues"), false);
});

Deno.test("a player cannot make or pay a debt", async () => {
  const [engine, world] = [await apiaryEngine(), await apiary()];
  const host = new Host({ engine, world, storage: {}, onError: console.error });
  const player = new Caller(
    host,
    { role: "player", actor: "player" },
    new AbortController().signal,
  );
  const calls = { owe: { ticks: 60 }, mark: { time: 1, absent: true }, pay: {}, stride: {} };
  for (const name in calls) {
    await rejects(async () => await player.call(`away.${name}`, calls[name]), /author/);
  }
  await player.call("speed.set", { speed: 2 });
});

Deno.test("a restart is owed the time since its save, once, and a day at most", async () => {
  using first = await playing();
  first.time += 2000;
  const save = first.save();
  using second = await resumed(save, first.time + HOUR);
  equal(owed(second.world), 3600);
  second.world.call("away.pay");
  using third = await resumed(second.save(), second.time);
  equal(owed(third.world), 3360);
  using late = await resumed(third.save(), third.time + 100 * HOUR);
  equal(owed(late.world), 86_400);
});

Deno.test("a closed page is owed its time, but not a moment's, a menu's or a pause's", async () => {
  using it = await playing();
  const away = (go, ms) => {
    go();
    it.time += ms;
    it.arrive();
    return owed(it.world);
  };
  equal(away(it.leave, 30_000), 0);
  equal(away(it.hold, HOUR), 0);
  equal(away(() => it.clock.run(false, "frozen"), HOUR), 0);
  it.world.call("speed.set", { speed: 0 });
  equal(away(it.leave, HOUR), 0);
  it.time += HOUR;
  it.world.call("speed.set", { speed: 5 });
  equal(away(it.arrive, 0), 0);
  it.save();
  equal(owed(it.world), 0);
  equal(away(it.leave, HOUR), 3600);
});

Deno.test("a sleep is owed, whether a beat, a save or a dropped page is the first to see it", async () => {
  for (const wake of [(it) => it.save(), (it) => it.leave()]) {
    using it = await playing();
    it.time += HOUR;
    wake(it);
    equal(owed(it.world), 3600);
  }
  using it = await playing();
  it.world.call("speed.set", { speed: 5 });
  it.arrive();
  it.time += HOUR;
  await until(it.world, () => it.world.state("away").paid === 3600);
  equal(dialog(it.world).title, "While you were away");
  it.hold();
  equal((await (await apiaryEngine()).replay(it.world.replay())).hash(), it.world.hash());
});

Deno.test("a clock set back gives nothing, and set forward again gives nothing twice", async () => {
  using it = await playing();
  it.leave();
  it.time += HOUR;
  it.arrive();
  it.leave();
  using back = await resumed(it.save(), NOON - HOUR);
  using forward = await resumed(back.save(), NOON + HOUR);
  deepEqual([owed(back.world), owed(forward.world)], [3600, 3600]);
  forward.time -= 5 * HOUR;
  // Two minutes are played meanwhile, and those must not be owed when the clock is put right.
  for (let second = 0; second < 120; second++) {
    forward.time += 1000;
    forward.steady += 1000;
    forward.clock.mark();
  }
  forward.time += 5 * HOUR;
  forward.save();
  equal(owed(forward.world), 3600);
});

Deno.test("loading an old save is owed nothing, then or at the next restart", async () => {
  using it = await playing();
  const old = it.save();
  it.hold();
  for (const isWatched of [true, true, false, false]) {
    it.time += HOUR;
    it.save();
    if (!isWatched) it.leave();
    it.world.load(old);
    using restarted = await resumed(it.save(), it.time);
    it.hold();
    deepEqual([owed(it.world), owed(restarted.world)], [0, 0]);
  }
});

Deno.test("a new game that nobody has played stays untouched", async () => {
  using it = sitting(await apiary());
  it.hold();
  it.save();
  deepEqual(it.world.replay().log, []);
});

Deno.test("the clock follows the speed, and a tick is the same at any", async () => {
  const game = APIARY_FILES["game.yaml"].replace(
    "  speed:",
    "  speed: { speeds: [1, 100], start: 0 }",
  )
    .replace("tickRate: 1", "tickRate: 0.2");
  using it = sitting(await worldWith({ game: apiaryWith({ "game.yaml": game }) }));
  const { world } = it;
  it.arrive();
  throws(() => world.call("speed.set", { speed: 3 }), /can be 0, 1, 100/);
  const stepped = world.fork();
  world.call("speed.set", { speed: 100 });
  // At 1× this would take 25 s.
  const began = performance.now();
  await until(world, () => world.tick >= 5);
  ok(performance.now() - began < 20_000);
  world.call("speed.set", { speed: 0 });
  const { tick } = world;
  // Set after any timer of the clock's, and due later than it.
  await new Promise((resolve) => setTimeout(resolve, 120));
  equal(world.tick, tick);
  stepped.step(tick);
  deepEqual(stepped.state("bees"), world.state("bees"));
});
