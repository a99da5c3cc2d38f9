import { deepEqual, equal, match } from "node:assert/strict";
import { pack, unpack } from "../../rpc/lockstep/packing.ts";
import { counting, Table } from "./table.ts";

const sound = await counting();
/** An engine with the same fingerprint, whose plugin `count` goes wrong at these ticks. */
const faulty = (isWrong) => counting({ leak: (tick) => Number(isWrong(tick)) });

/** Gives the final hashes, and the one that a sound engine comes to by the replay. */
async function playOut(table, turns = 40) {
  table.match.begin();
  await table.beat(turns);
  const hashes = await table.finish();
  return { hashes: [...new Set(hashes)], replay: table.ending.replay };
}

Deno.test("a client that diverges is named with its first bad tick and plugin, even the host, and recovers", async () => {
  using table = new Table(sound);
  await table.join("ann", { engine: await faulty((tick) => tick === 27) });
  await table.join("bob");
  await table.join("cy");
  const { hashes, replay } = await playOut(table);
  deepEqual(table.desyncs, [{ id: "ann", name: "ANN", turn: 20, tick: 27, plugins: ["count"] }]);
  deepEqual(hashes, [(await sound.replay(replay)).hash()]);
  deepEqual(table.clients[1].condition.match.desyncs, table.desyncs);
});

Deno.test("the host breaks a tie, whoever came first, and spectators have no vote", async () => {
  using table = new Table(sound);
  const engine = await faulty((tick) => tick === 5);
  await table.join("bob", { engine });
  await table.join("ann");
  await table.join("cy", { engine, spectator: true });
  const { hashes, replay } = await playOut(table);
  deepEqual(table.desyncs.map(({ id, tick }) => [id, tick]).sort(), [["bob", 5], ["cy", 5]]);
  deepEqual(hashes, [(await sound.replay(replay)).hash()]);
});

Deno.test("a snapshot that is not of the agreed hash is thrown away, and another player's is used", async () => {
  using table = new Table(sound);
  await table.join("ann");
  await table.join("bob");
  const cy = await table.join("cy", { engine: await faulty((tick) => tick === 5) });
  const { near } = table.wires.ann;
  let forged = 0;
  near.tamper = (message) => {
    if (message.type !== "snapshot" || forged++ > 0) return message;
    unpack(message.packed).then(async (snapshot) => {
      snapshot.plugins.count.state.by = { player: 99 };
      near.send(JSON.stringify({ ...message, packed: await pack(snapshot) }));
    });
  };
  const { hashes } = await playOut(table);
  deepEqual([forged, hashes.length, table.desyncs.length], [2, 1, 1]);
  deepEqual(cy.world.state("count").by, {});
});

Deno.test("a client that diverges in the match's last turns still ends with the agreed world", async () => {
  using table = new Table(sound);
  await table.join("ann");
  await table.join("bob", { engine: await faulty((tick) => tick === 23) });
  const { hashes, replay } = await playOut(table, 12);
  deepEqual([hashes, table.desyncs.length], [[replay.hash], 1]);
});

Deno.test("a client that keeps diverging is sent away, and the match goes on", async () => {
  using table = new Table(sound);
  await table.join("ann");
  const bob = await table.join("bob", { engine: await faulty(() => true) });
  table.match.begin();
  await table.until(() => bob.isClosed);
  match(bob.condition.match.farewell, /keeps going out of step/);
  const { hashes, replay } = await playOut(table, 10);
  equal(hashes[0], (await sound.replay(replay)).hash());
});
