import { deepEqual, equal, notDeepEqual, ok } from "node:assert/strict";
import { createEngine } from "../../mod.ts";
import { builtIn, farm } from "../support/games.ts";
import { Table } from "./table.ts";

const GUEST = "guest-1";
const spotOf = (world, actor) =>
  (({ map, x, y }) => [map, x, y])(world.call("player.where", {}, actor));
const dayOf = (world) => world.call("time.now").elapsed;

function forTwo(world) {
  world.call("party.join", { who: "player", name: "Ann" });
  world.call("party.join", { who: GUEST, name: "Bob" });
  return world;
}

Deno.test("two share a farm: a bag and an avatar each, and one field", async () => {
  const world = forTwo(await farm());
  notDeepEqual(spotOf(world), spotOf(world, GUEST));
  const bed = { x: 6, y: 9 };
  world.call("player.goto", { x: 7, y: 9 }, GUEST);
  world.step(40);
  world.call("crop.till", bed, GUEST);
  world.call("crop.plant", { ...bed, crop: "turnip" }, GUEST);
  const seeds = (actor) => world.call("item.count", { item: "turnip-seeds" }, actor);
  deepEqual([seeds("player"), seeds(GUEST)], [8, 7]);
  const names = (actor) => JSON.stringify(world.scene(actor).sprites).match(/Ann|Bob/g);
  deepEqual([names("player"), names(GUEST)], [["Bob"], ["Ann"]]);

  world.call("party.leave", { who: GUEST });
  world.call("party.join", { who: GUEST, name: "Bob" });
  equal(seeds(GUEST), 7);
  world.call("crop.water", bed);
  const copy = await farm(2);
  copy.load(world.save());
  deepEqual([copy.hash(), copy.actors], [world.hash(), ["player", GUEST]]);
});

Deno.test("a shared day ends when all who are there sleep", async () => {
  const world = forTwo(await farm());
  const sleep = (actor) => (world.call("time.sleep", {}, actor), dayOf(world));
  deepEqual(["player", "player", GUEST, "player"].map(sleep), [0, 0, 0, 1]);
  equal(sleep("player"), 1);
  world.call("party.leave", { who: GUEST });
  deepEqual([dayOf(world), sleep("player")], [2, 3]);
});

Deno.test("an absent player's avatar is in nobody's way, and steps aside when they return", async () => {
  const world = forTwo(await farm());
  const there = spotOf(world, GUEST);
  world.call("party.leave", { who: GUEST });
  world.call("player.goto", { x: there[1], y: there[2] });
  world.step(20);
  deepEqual(spotOf(world), there);
  world.call("party.join", { who: GUEST, name: "Bob" });
  notDeepEqual(spotOf(world, GUEST), there);
  ok(world.entity(world.call("player.where", {}, GUEST).entity).solid);
});

Deno.test("two play the RPG at random in a match, one joining late and dropping, with equal hashes", async () => {
  const faults = [];
  const engine = await createEngine({ game: builtIn("rpg"), onReport: (it) => faults.push(it) });
  using table = new Table(engine);
  await table.join("ann");
  table.match.begin();
  await table.beat(15);
  const bob = await table.join("bob");
  for (let round = 0; round < 30; round++) {
    for (const [i, client] of table.clients.entries()) {
      const actions = client.world.actions(client.actor);
      const { method, params } = actions[(round * 7 + i * 3) % actions.length];
      client.submit(method, params).catch(() => {});
    }
    await table.beat(5);
  }
  await table.during(bob.submit("motion.steer", { x: 1, y: 0 }));
  bob.leave();
  await table.beat(3);
  const [{ world }] = table.clients;
  const { entity } = world.call("player.where", {}, GUEST);
  equal(world.call("motion.where", { entity }).busy, false);
  await table.join("bob");
  const hashes = await table.finish();
  deepEqual(hashes, Array(2).fill((await engine.replay(table.ending.replay)).hash()));
  deepEqual([table.desyncs, faults.filter((it) => it.kind === "fault")], [[], []]);
  ok(table.ending.replay.log.filter((it) => it.actor === GUEST).length > 15);
});
