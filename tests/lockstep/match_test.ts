import { deepEqual, equal, match, ok, rejects, throws } from "node:assert/strict";
import { conductedAccess } from "../../rpc/conductor.ts";
import { readMessage } from "../../rpc/envelope.ts";
import { hostOfMatch, hostOfReplay } from "../../rpc/lockstep/hosting.ts";
import { Session } from "../../rpc/session.ts";
import { createEngine } from "../../mod.ts";
import { builtIn, mod, withFiles } from "../support/games.ts";
import { breath, counting, Table } from "./table.ts";

const engine = await counting();
const allEqual = (hashes, count) => deepEqual(hashes, Array(count).fill(hashes[0]));

async function begun(...ids) {
  const table = new Table(engine);
  for (const id of ids) await table.join(id);
  table.match.begin();
  return table;
}

/** A viewer's connection to a host. */
function connect(host) {
  const heard = [];
  const send = (text) => heard.push(JSON.parse(text));
  const session = new Session(host, conductedAccess(host), { live: true, anyOrder: true, send });
  let id = 0;
  return {
    heard,
    ask(method, params = {}) {
      session.receive(readMessage(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })));
      const own = id;
      return () => heard.find((it) => it.id === own);
    },
    [Symbol.dispose]: () => session.close(),
  };
}

Deno.test("each command happens everywhere as its sender's, and the replay has only those that did", async () => {
  using table = await begun("ann", "bob");
  const [ann, bob] = table.clients;
  equal(await table.during(bob.submit("count.add", { n: 3 })), 3);
  await rejects(table.during(ann.submit("count.add", { n: -1 })), /Only upwards/);
  await rejects(ann.submit("count.add", { n: "x" }), /expected a whole number/);
  equal(await table.during(ann.submit("count.add", {})), 1);
  await table.beat(25);
  const hashes = await table.finish();
  allEqual(hashes, 2);
  deepEqual(ann.world.state("count").by, { "guest-1": 3, player: 1 });
  const { replay } = table.ending;
  deepEqual(replay.log.map((it) => it.method), [
    "party.join",
    "party.join",
    "count.add",
    "count.add",
  ]);
  equal((await engine.replay(JSON.parse(JSON.stringify(replay)))).hash(), hashes[0]);
  deepEqual(await table.during(bob.replay()), replay);
});

Deno.test("ten turns are a second of ticks, whatever the tick rate", async () => {
  for (const tickRate of [0, 3, 25, 60]) {
    const game = withFiles(builtIn("gems"), {
      "game.yaml": `{ id: a, title: A, tickRate: ${tickRate} }`,
    });
    const bare = { ...game, paths: ["game.yaml"] };
    using table = new Table(await createEngine({ game: bare }));
    const ann = await table.join("ann");
    table.match.begin();
    await table.beat(20);
    await table.finish();
    equal(ann.world.tick, 2 * tickRate);
  }
});

Deno.test("the game ends the match, with each player's score", async () => {
  using table = await begun("ann", "bob");
  const [ann, bob] = table.clients;
  await table.during(bob.submit("count.add", { n: 100 }));
  await table.until(() => ann.isOver && bob.isOver);
  deepEqual(table.ending.result, {
    outcome: "won",
    scores: [
      { id: "ann", name: "ANN", actor: "player", score: 0 },
      { id: "bob", name: "BOB", actor: "guest-1", score: 100 },
    ],
  });
  await rejects(ann.submit("count.add", {}), /The match is over/);
  const late = await table.join("cy");
  allEqual([table.ending.replay.hash, ann.world.hash(), late.world.hash()], 3);
});

Deno.test("a late joiner plays a short match from its seed, and a long one from a snapshot", async () => {
  using table = await begun("ann");
  const footings = [];
  for (const [id, turns] of [["bob", 30], ["cy", 330]]) {
    table.rigs[id] = ({ far }) =>
      far.tamper = (it) => (it.footing && footings.push(it.footing), it);
    await table.beat(turns);
    equal(await table.during((await table.join(id)).submit("count.add", {})), 1);
  }
  deepEqual(footings.map((it) => "packed" in it), [false, true]);
  allEqual(await table.finish(), 3);
  deepEqual(table.desyncs, []);
});

Deno.test("a dropped player keeps their seat, and a command in flight happens exactly once", async () => {
  using table = await begun("ann", "bob");
  const [ann, bob] = table.clients;
  for (const [total, loses] of [[1, "near"], [2, "far"]]) {
    table.wires.bob[loses].tamper = () => {};
    const sent = bob.submit("count.add", {});
    await table.beat(12);
    table.wires.bob.far.close();
    await table.beat(2);
    equal(bob.condition.match.line, "reconnecting");
    await table.until(() => !ann.world.call("party.members")[1].present);
    equal(await table.during(sent), total);
  }
  allEqual(await table.finish(), 2);
  deepEqual(ann.world.call("party.members")[1], { actor: "guest-1", name: "BOB", present: true });
  deepEqual([ann.world.state("count").by, table.desyncs], [{ "guest-1": 2 }, []]);
});

Deno.test("only the host pauses and kicks, and a kicked player's seat goes to the next to come", async () => {
  using table = new Table(engine, { seats: 2 });
  const [ann, bob, cy] = [await table.join("ann"), await table.join("bob"), await table.join("cy")];
  await rejects(table.during(bob.submit("count.add", {})), /has not begun/);
  throws(() => bob.direct({ type: "resume" }), /Only the host/);
  ann.direct({ type: "resume" });
  await rejects(table.during(cy.submit("count.add", {})), /A spectator cannot play/);
  ann.direct({ type: "pause" });
  await table.until(() =>
    bob.condition.match.phase === "paused" && bob.turn === table.match.state.turn
  );
  const { tick } = bob.world;
  await rejects(table.during(bob.submit("count.add", {})), /paused/);
  await table.beat(15);
  equal(bob.world.tick, tick);
  ann.direct({ type: "kick", id: "bob" });
  await table.until(() => bob.isClosed);
  await rejects(table.join("bob"), /removed you/);
  equal((await table.join("di")).actor, "guest-1");
  allEqual(await table.finish(), 3);
});

Deno.test("joining with other mods, settings or content lists each difference", async () => {
  const base = { game: builtIn("gems") };
  const tweak = (n, version) => mod("tweak", `{ state: { n: ${n} } }`, { version });
  const theirs = [tweak(1, "1.0.0"), mod("extra")];
  using table = new Table(await createEngine({ ...base, mods: theirs }));
  const own = mod("own", undefined, { files: { "content/a.yaml": "tile: { lava: {} }" } });
  const game = withFiles(base.game, { "content/more.yaml": "tile: { ice: {} }" });
  const engine = await createEngine({ game, mods: [tweak(2, "1.1.0"), own] });
  await rejects(table.join("bob", { engine }), ({ message }) => {
    deepEqual(message.split("\n- "), [
      "Your copy of the game is not the same as the match's.",
      'the mod "extra" is in the match, and you lack it',
      'the mod "tweak" is 1.0.0 in the match, and yours is 1.1.0',
      'the mod "tweak": its code is not the same',
      'the mod "own" is not in the match',
      'the tile "ice" is not in the match',
    ]);
    return true;
  });
  deepEqual(table.match.state.members, []);
});

Deno.test("a viewer's queries overtake its commands, and it hears only its own messages", async () => {
  using table = await begun("ann", "bob");
  const [ann, bob] = table.clients;
  using viewer = connect(hostOfMatch(engine, bob, console.error));
  viewer.ask("world.subscribe", { scene: true, condition: true });
  const added = viewer.ask("count.add", { n: 2 });
  deepEqual([viewer.ask("count.mine")().result, added()], [0, undefined]);
  for (const method of ["count.wipe", "world.step", "world.reset", "save.load"]) {
    equal(viewer.ask(method)().error.code, -32003);
  }
  equal(viewer.ask("count.add", { actor: "player" })().error.code, -32003);
  await table.until(added);
  equal(added().result, 2);
  await table.during(ann.submit("count.add", { n: 1 }));
  await table.during(ann.submit("count.add", { n: 50 }));
  await table.until(viewer.ask("match.wait", { turns: 3 }));
  const events = viewer.heard.flatMap((it) => it.params?.events ?? []);
  deepEqual(events.filter((it) => it.type === "message").map((it) => it.data.text), ["2", "51"]);

  const alone = engine.createWorld();
  alone.load(viewer.ask("match.export")().result);
  deepEqual(alone.call("party.members").map((it) => it.present), [true, false]);
});

Deno.test("a replay shows the same world at a tick whichever way it is reached", async () => {
  using table = await begun("ann");
  const hashes = new Map();
  const [ann] = table.clients;
  for (let i = 0; i < 12; i++) {
    await table.during(ann.submit("count.add", {}));
    await table.beat(7);
    await table.until(() => ann.turn % 2 === 0);
    hashes.set(ann.world.tick, ann.world.hash());
    await table.beat(2);
  }
  await table.finish();
  const { replay } = table.ending;
  const seek = async ({ conductor, worlds }, tick) => {
    conductor.seek(tick);
    while (conductor.condition.replay.isSeeking) await breath();
    return worlds.main.hash();
  };
  const host = hostOfReplay(engine, replay, console.error);
  equal(await seek(host, 1e9), replay.hash);
  for (const [tick, hash] of [...hashes].reverse()) equal(await seek(host, tick), hash);
  host.conductor.play(64);
  while (host.conductor.condition.replay.speed > 0) await breath();
  deepEqual([host.worlds.main.hash(), host.conductor.condition.replay.problem], [
    replay.hash,
    null,
  ]);
  await rejects(host.conductor.submit("count.add", {}), /This is a replay/);

  const doctored = hostOfReplay(engine, { ...replay, log: replay.log.slice(0, -1) }, console.error);
  await seek(doctored, 1e9);
  match(doctored.conductor.condition.replay.problem, /does not end as it was recorded/);
  ok(hashes.size === 12);
});

Deno.test("a match that the host ends shows the scores as they stand", async () => {
  using table = await begun("ann", "bob");
  const [ann, bob] = table.clients;
  await table.during(bob.submit("count.add", { n: 7 }));
  await table.finish();
  const { outcome, scores } = ann.condition.match.result;
  deepEqual([outcome, scores.map(({ id, score }) => [id, score])], [null, [["ann", 0], [
    "bob",
    7,
  ]]]);
});

Deno.test("the seat of one who has gone is given away in a lobby, the host's last, and kept in play", async () => {
  using table = new Table(engine, { seats: 2 });
  const seats = () => Object.fromEntries(table.match.state.members.map((it) => [it.id, it.actor]));
  for (const id of ["ann", "bob"]) (await table.join(id)).leave();
  await table.beat();
  const cy = await table.join("cy");
  deepEqual(seats(), { ann: "player", cy: "guest-1" });
  const di = await table.join("di");
  table.match.begin();
  equal(await table.during(di.submit("count.add", {})), 1);
  cy.leave();
  await table.beat();
  await table.join("bob");
  deepEqual(seats(), { cy: "guest-1", di: "player", bob: null });
  allEqual(await table.finish(), 2);
});
