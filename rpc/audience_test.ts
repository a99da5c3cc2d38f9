import { deepEqual, equal, rejects } from "node:assert/strict";
import { createEngine, definePlugin } from "../mod.ts";
import { t } from "../engine/plugin/schema.ts";
import { Caller, messageFor } from "./caller.ts";
import { conditionOf } from "./condition.ts";
import { Host } from "./host.ts";
import { Session } from "./session.ts";

const stick = { up: [], down: [], left: [], right: [] };
const kite = definePlugin({
  id: "kite",
  state: { x: 0, y: 0 },
  commands: {
    steer: {
      description: "Steers.",
      role: "player",
      params: { x: t.number(), y: t.number() },
      run: (ctx, to) => void Object.assign(ctx.state, to),
    },
  },
  controls: () => ({ fly: { label: "Fly", keys: [], stick, method: "kite.steer", params: {} } }),
});
const engine = await createEngine({ plugins: [kite] });
const storage = { list: () => [], read: () => undefined, write() {}, delete() {} };
const PLAYER = { role: "player", actor: "player" };

/** A host as `play` sets it up. */
function played() {
  const host = new Host({ engine, world: engine.createWorld(), storage, onError: console.error });
  host.audience.title = host.audience.paces = true;
  function viewer(held) {
    const session = new Session(host, PLAYER, { send() {} });
    const call = (method, params) => session.receive(messageFor(method, params));
    call("world.subscribe", { scene: true, held });
    return { call, close: () => session.close(), [Symbol.dispose]: () => session.close() };
  }
  const script = new Caller(host, { ...PLAYER, role: "author" }, new AbortController().signal);
  return { host, audience: host.audience, viewer, script };
}

Deno.test("time stops only while every viewer has a menu open, and a closed page has no say", () => {
  const { audience, viewer } = played();
  using first = viewer(true);
  deepEqual([audience.title, audience.wantsTime], [true, false]);
  first.call("world.hold", { held: false });
  deepEqual([audience.title, audience.wantsTime], [false, true]);
  const second = viewer(true);
  equal(audience.wantsTime, true);
  first.call("world.hold", { held: true });
  equal(audience.wantsTime, false);
  second.close();
  first.call("world.hold", { held: false });
  deepEqual([audience.size, audience.wantsTime], [1, true]);
});

Deno.test("a script that plays ends the title and the pause; one that looks does not", async () => {
  const { host, audience, viewer, script } = played();
  using _page = viewer(true);
  await script.call("world.status");
  await script.call("world.fork");
  await rejects(script.call("world.hold", { held: true }), /Subscribe/);
  deepEqual([audience.title, audience.wantsTime], [true, false]);
  await script.call("kite.steer", { x: 1, y: 0 });
  const { title, held, shared } = conditionOf(host, "player");
  deepEqual([title, held, shared, audience.wantsTime], [false, false, true, true]);
});

Deno.test("a viewer that is cut off lets go of its own stick, and of nobody else's", async () => {
  const { host, viewer, script } = played();
  const x = () => host.worlds.main.state("kite").x;
  const page = viewer(false);
  page.call("kite.steer", { x: 1, y: 0 });
  page.call("world.subscribe", { scene: true, language: "de" });
  equal(x(), 1);
  page.close();
  equal(x(), 0);
  await script.call("kite.steer", { x: -1, y: 0 });
  viewer(false).close();
  equal(x(), -1);
});

Deno.test("a save lets go of a viewer's stick, and leaves the world and a script's alone", async () => {
  const { host, viewer, script } = played();
  async function savedAndLive() {
    const loaded = engine.createWorld();
    loaded.load(await script.call("save.export"));
    equal((await engine.replay(loaded.replay())).hash(), loaded.hash());
    return [loaded, host.worlds.main].map((world) => world.state("kite").x);
  }
  using page = viewer(false);
  await script.call("kite.steer", { x: -1, y: 0 });
  deepEqual(await savedAndLive(), [-1, -1]);
  page.call("kite.steer", { x: 1, y: 0 });
  deepEqual(await savedAndLive(), [0, 1]);
});

Deno.test("only an author is offered the tools, and not in a shipped game", () => {
  const offers = (given, role) =>
    conditionOf(new Host({ engine, world: engine.createWorld(), storage, ...given }), role).tools;
  deepEqual(
    [offers({}, "author"), offers({}, "player"), offers({ tools: false }, "author")],
    [true, false, false],
  );
});

Deno.test("a shipped game does not warn its player of a mere release", () => {
  const missing = `the mod "m" 1.0.0 is missing`;
  const differences = [`"${engine.bundle.game.id}" was 1.0.0 and is now 2.0.0`, missing];
  const told = (tools) => {
    const host = new Host({ engine, world: engine.createWorld(), storage, tools });
    host.differences = differences;
    return conditionOf(host, "author").differences;
  };
  deepEqual([told(true), told(false)], [differences, [missing]]);
});
