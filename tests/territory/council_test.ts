import { deepEqual, equal } from "node:assert/strict";
import { eventsOf } from "../support/games.ts";
import { duel, engine } from "./lands.ts";

const heard = (world, act) =>
  eventsOf(world, act).filter(({ type }) => type === "sound")
    .map(({ actor, data }) => `${actor} ${data.id}`);

function press(world, wanted) {
  const { method, params } = Object.values(world.scene().controls)
    .find(({ button }) => button === wanted);
  world.call(method, params);
}

Deno.test("each side of an attack, a pact and a missile hears its own sound", () => {
  const { world, ash, elm } = duel();
  const after = (...call) => heard(world, () => world.call(...call));
  deepEqual(after("alliance.offer", { other: elm }), ["guest-1 knock"]);
  deepEqual(after("alliance.offer", { other: ash }, "guest-1"), [
    "guest-1 accord",
    "player accord",
  ]);
  deepEqual(after("alliance.betray", { other: elm }), ["guest-1 alarm"]);
  world.call("structure.build", { structure: "silo", x: 10, y: 9 });
  deepEqual(heard(world, () => world.step(80)), ["player hammer"]);
  deepEqual(after("realm.attack", { target: ash, share: 5 }, "guest-1"), [
    "guest-1 drums",
    "player alarm",
  ]);
  deepEqual(after("missile.launch", { missile: "rocket", x: 0, y: 33 }), ["player whoosh"]);
  equal(heard(world, () => world.step(20)).filter((it) => it === "player boom").length, 1);
});

Deno.test("bots at war with each other make no sound", () => {
  const world = engine.createWorld({ seed: 1, options: { scenario: "skirmish" } });
  world.call("realm.begin");
  const types = new Set(eventsOf(world, () => world.step(40)).map(({ type }) => type));
  deepEqual([types.has("realmAttack"), types.has("sound")], [true, false]);
});

Deno.test("a gamepad's shoulder buttons go round the maps, and then round the tools", () => {
  const alone = engine.createWorld({ options: { scenario: "skirmish" } });
  press(alone, "RB");
  equal(alone.call("realm.progress").scenario, "drawn");
  const { world } = duel();
  const tools = ["LB", "RB", "RB"].map((
    button,
  ) => (press(world, button), world.state("council").tools.player));
  deepEqual(tools, ["ally", "march", "structure city"]);
});

Deno.test("B calls off the latest attack", () => {
  const { world, elm } = duel();
  for (const target of [0, elm]) world.call("realm.attack", { target });
  press(world, "B");
  deepEqual(world.find(["offensive"]).map((id) => world.entity(id).offensive.target), [0]);
});
