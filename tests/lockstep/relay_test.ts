import { deepEqual, equal, match, ok } from "node:assert/strict";
import { ALLOWANCE, CONGESTED_BYTES, LOG, PATIENCE } from "../../hub/relay/limits.ts";
import { fingerprintOf } from "../../rpc/lockstep/fingerprint.ts";
import { counting, Table } from "./table.ts";

const engine = await counting();
const command = (id, params = {}, method = "count.add") => ({
  type: "command",
  id,
  method,
  params,
});
const reasons = (puppet) => puppet.heard("refused").map((it) => it.reason);
const entries = (puppet) =>
  puppet.heard("turn").flatMap((it) => it.entries ?? []).filter((it) => it.method);

Deno.test("the relay stamps the actor, and refuses an author's commands and a guest's orders", async () => {
  using table = new Table(engine);
  await table.join("ann");
  const bob = await table.puppet("bob");
  table.match.begin();
  bob.say({ ...command(1), actor: "player" });
  bob.say(command(2, {}, "count.wipe"));
  bob.say(command(3, { who: "guest-2", name: "X" }, "party.join"));
  bob.say({ type: "kick", id: "ann" });
  bob.say({ type: "pause" });
  await table.beat();
  deepEqual(entries(bob), [{ actor: "guest-1", id: 1, method: "count.add", params: {} }]);
  deepEqual(reasons(bob), [
    "count.wipe is not a player's command.",
    "party.join is not a player's command.",
    "Only the host may kick.",
    "Only the host may pause.",
  ]);
});

Deno.test("every client refuses an author's command that a relay has let through", async () => {
  const fingerprint = fingerprintOf(engine.bundle);
  fingerprint.commands.push("count.wipe", "content.put");
  using table = new Table(engine, { fingerprint });
  const ann = await table.join("ann");
  const bob = await table.puppet("bob");
  table.match.begin();
  bob.say(command(1));
  bob.say(command(2, {}, "count.wipe"));
  bob.say(command(3, { kind: "tile", id: "a", value: {} }, "content.put"));
  await table.beat();
  equal(entries(bob).length, 3);
  const [hash] = await table.finish();
  deepEqual(ann.world.state("count").by, { "guest-1": 1 });
  equal((await engine.replay(table.ending.replay)).hash(), hash);
});

Deno.test("a command past the limit of size, nesting or rate is refused, and a flood is cut off", async () => {
  using table = new Table(engine);
  const ann = await table.puppet("ann");
  table.match.begin();
  ann.say(command(1, { note: "x".repeat(5000) }));
  ann.say(command(2, { note: JSON.parse("[".repeat(20) + "]".repeat(20)) }));
  await table.beat(10);
  match(reasons(ann).join(), /may have 4096 characters.*may nest 16 deep/);
  for (let id = 3; id < 203; id++) ann.say(command(id));
  await table.beat();
  deepEqual([entries(ann).length, ann.near.readyState], [ALLOWANCE.most, 1]);
  for (let id = 203; id < 1000; id++) ann.say(command(id));
  await table.beat();
  deepEqual([entries(ann).length, ann.near.readyState], [ALLOWANCE.most, 3]);
});

Deno.test("a socket that sends what is no message, too much, or nothing is closed", async () => {
  using table = new Table(engine);
  const large = JSON.stringify({ type: "snapshot", turn: 10, packed: "x".repeat(70_000) });
  for (const data of ["{", "null", '{"type":"command"}', new Uint8Array(3), large]) {
    const ann = await table.puppet("ann");
    table.wires.ann.far.fire("message", data);
    await table.beat();
    equal(ann.near.readyState, 3);
  }
  const mute = table.dial("bob");
  for (let i = 0; i <= PATIENCE.hello; i++) table.match.beat();
  equal(mute.readyState, 3);
});

Deno.test("a slow reader is sent nothing until it drains, and is dropped if it never does", async () => {
  using table = new Table(engine);
  await table.join("ann");
  const bob = await table.puppet("bob");
  table.match.begin();
  const { far } = table.wires.bob;
  const before = bob.heard("turn").length;
  far.bufferedAmount = CONGESTED_BYTES + 1;
  await table.beat(20);
  equal(bob.heard("turn").length, before);
  far.bufferedAmount = 0;
  await table.beat();
  deepEqual(
    bob.heard("turn").map((it) => it.turn),
    Array.from({ length: before + 21 }, (_, i) => i + 1),
  );
  far.bufferedAmount = CONGESTED_BYTES + 1;
  await table.beat(PATIENCE.reader + 2);
  deepEqual(table.match.state.members.map((it) => it.connected), [true, false]);
  ok(table.clients[0].turn > PATIENCE.reader, "the others should not have waited");
});

Deno.test("a full log starts again from a snapshot, and its replay and late joiners still work", async () => {
  using table = new Table(engine);
  const ann = await table.join("ann");
  table.match.begin();
  const { characters } = LOG;
  LOG.characters = 4000;
  try {
    for (let i = 0; i < 30; i++) {
      await table.during(ann.submit("count.add", { note: "x".repeat(100) }));
    }
    await table.until(() => "snapshot" in table.match.replay().start);
  } finally {
    LOG.characters = characters;
  }
  await table.join("bob");
  const hashes = await table.finish();
  deepEqual(hashes, Array(2).fill((await engine.replay(table.ending.replay)).hash()));
  ok(table.ending.replay.log.length < 30);
});

Deno.test("time stands still with nobody there, another stands in for the host, and an empty match ends", async () => {
  using table = new Table(engine);
  const ann = await table.join("ann");
  table.match.begin();
  await table.beat(25);
  ann.leave();
  await table.beat(2);
  const { turn } = table.match.state;
  for (let i = 0; i < PATIENCE.host; i++) table.match.beat();
  equal(table.match.state.turn, turn);
  const bob = await table.join("bob");
  bob.direct({ type: "pause" });
  bob.direct({ type: "kick", id: "ann" });
  await table.beat(2);
  deepEqual([table.match.state.phase, table.match.state.members.length], ["paused", 2]);
  bob.leave();
  await table.beat();
  for (let i = 0; i < PATIENCE.empty; i++) table.match.beat();
  equal((await engine.replay(table.ending.replay)).hash(), table.match.state.result.hash);
});
