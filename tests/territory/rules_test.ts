import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { eventsOf } from "../support/games.ts";
import { duel, engine, means } from "./lands.ts";

const WIDE = [{ x: 10, y: 9 }, { x: 88, y: 9 }];

Deno.test("a lone player may change the map until they settle, and only on empty land", () => {
  const world = engine.createWorld({ options: { scenario: "skirmish" } });
  equal(world.call("realm.list").length, 5);
  world.call("realm.choose", { scenario: "drawn" });
  world.step(300);
  deepEqual([world.call("realm.list"), world.call("realm.progress").phase], [[], "muster"]);
  throws(() => world.call("council.click", { x: 70, y: 9 }), /on land/);
  world.call("council.click", { x: 10, y: 9 });
  equal(world.call("realm.progress").phase, "war");
  throws(() => world.call("realm.settle", { x: 30, y: 9 }), /already/);
  throws(() => world.call("realm.choose", { scenario: "drawn" }), /has begun/);
});

Deno.test("a match waits for everyone to settle, but not for ever", () => {
  const world = engine.createWorld({ options: { scenario: "drawn" } });
  for (const who of ["player", "guest-1"]) world.call("party.join", { who, name: who });
  world.call("realm.settle", { x: 10, y: 9 });
  throws(() => world.call("realm.attack", { target: 0 }), /not begun/);
  throws(() => world.call("realm.settle", { x: 10, y: 9 }, "guest-1"), /taken/);
  world.step(200);
  equal(world.call("realm.progress").phase, "war");
  ok(world.call("realm.settle", { x: 30, y: 9 }, "guest-1"));
});

Deno.test("a front advances tile by tile, slower in mountains, and land brings troops and gold", () => {
  const { world, ash, elm } = duel({ x: 16, y: 24 }, { x: 47, y: 25 });
  const before = world.call("realm.rates", { realm: ash });
  for (const actor of world.actors) world.call("realm.attack", { target: 0, share: 100 }, actor);
  equal(means(world, ash).troops, 0);
  const lands = Array.from({ length: 25 }, () => (world.step(), means(world, ash).land));
  ok(new Set(lands).size > 15);
  ok(means(world, ash).land > 1.3 * means(world, elm).land);
  ok(world.call("realm.rates", { realm: ash }).gold > before.gold);
  ok(world.call("realm.capacity", { realm: ash }) > world.call("realm.capacity", { realm: elm }));
});

Deno.test("opposing attacks cancel, and a retreat costs a fifth", () => {
  const { world, ash, elm } = duel();
  world.call("realm.attack", { target: elm, share: 60 });
  world.call("realm.attack", { target: ash, share: 20 }, "guest-1");
  world.call("realm.retreat", { target: elm });
  deepEqual([means(world, ash).troops, means(world, elm).troops], [1000 + 800, 2000]);
});

Deno.test("a beaten realm gives up its land, cities and gold, and each player gets their own ending", () => {
  const { world, ash, elm } = duel(undefined, undefined, { goal: 0.055 });
  const city = world.call("structure.build", { structure: "city", x: 19, y: 9 }, "guest-1");
  const land = means(world, ash).land + means(world, elm).land;
  world.call("realm.give", { realm: ash, troops: 20_000 });
  world.call("realm.attack", { target: elm, share: 100 });
  world.step(100);
  deepEqual([means(world, elm), means(world, ash).land], [undefined, land]);
  equal(world.entity(city).building.realm, ash);
  ok(means(world, ash).gold > 99_000);
  const endings = world.actors.map((actor) => world.scene(actor).ending);
  deepEqual(endings.map((it) => [it.outcome, it.title]), [
    ["won", "The world is yours"],
    ["lost", "Ash has won"],
  ]);
});

Deno.test("a lone player whose realm falls has lost", () => {
  const world = engine.createWorld({ options: { scenario: "drawn" } });
  world.call("realm.settle", { x: 10, y: 9 });
  world.call("realm.raze", { x: 10, y: 9, radius: 8 });
  world.step(5);
  deepEqual([world.status().outcome, world.scene().ending.title], [
    "lost",
    "Your realm has fallen",
  ]);
  deepEqual(world.actions(), []);
});

Deno.test("a city keeps more troops once it is built, and a post holds a front back", () => {
  const taken = (structure) => {
    const { world, ash, elm } = duel();
    const bare = world.call("realm.capacity", { realm: elm });
    world.call("structure.build", { structure, x: 21, y: 9 }, "guest-1");
    throws(() => world.call("structure.build", { structure, x: 21, y: 9 }), /your own land/);
    throws(() => world.call("structure.build", { structure, x: 20, y: 9 }, "guest-1"), /too close/);
    equal(world.call("realm.capacity", { realm: elm }), bare);
    world.step(30);
    const gain = world.call("realm.capacity", { realm: elm }) / bare;
    const before = means(world, ash).land;
    world.call("realm.attack", { target: elm, share: 50 });
    world.step(100);
    return [gain, means(world, ash).land - before];
  };
  const [[city, open], [post, held]] = ["city", "post"].map(taken);
  deepEqual([city.toFixed(2), post], ["1.15", 1]);
  ok(held < open / 2, `${held} of ${open}`);
});

Deno.test("a click on an island sends a boat, although empty land lies next door too", () => {
  const { world, ash } = duel({ x: 5, y: 9 });
  world.call("council.click", { x: 88, y: 20 });
  equal(world.find(["voyage"]).length, 1);
  equal(world.call("realm.owner", { x: 80, y: 20 }), 0);
  world.step(170);
  equal(world.call("realm.owner", { x: 83, y: 20 }), ash);
  throws(() => world.call("fleet.invade", { x: 95, y: 4 }, "guest-1"), /a coast to sail from/);
});

Deno.test("ports trade, and both ends are paid", () => {
  const { world, ash, elm } = duel({ x: 58, y: 9 }, { x: 83, y: 9 });
  world.call("structure.build", { structure: "port", x: 58, y: 9 });
  world.call("structure.build", { structure: "port", x: 83, y: 9 }, "guest-1");
  const idle = means(world, ash).gold + 60 * world.call("realm.rates", { realm: ash }).gold;
  const trades = eventsOf(world, () => world.step(600)).filter((it) => it.type === "fleetTrade");
  const earned = trades.reduce((sum, it) => sum + it.data.gold, 0);
  ok(earned > 0);
  ok(Math.abs(means(world, ash).gold - idle - earned) < 1);
  ok(means(world, elm).gold > idle + earned - 100);
});

Deno.test("a missile needs a loaded silo, flies for a time, and empties the land", () => {
  const { world, elm } = duel(...WIDE);
  const fire = () => world.call("missile.launch", { missile: "rocket", x: 88, y: 27 });
  throws(fire, /Build this first: Silo/);
  world.call("structure.build", { structure: "silo", x: 10, y: 9 });
  world.step(80);
  const { land } = means(world, elm);
  fire();
  throws(fire, /reloading/);
  world.step(20);
  equal(means(world, elm).land, land);
  world.step(40);
  ok(means(world, elm).land < land / 2);
  deepEqual([world.call("realm.owner", WIDE[1]), world.find(["flight"])], [0, []]);
});

Deno.test("allies cannot fight until the pact runs out or is broken, which weakens the traitor", () => {
  const { world, ash, elm } = duel();
  const attack = (it) => it.call("realm.attack", { target: elm });
  world.call("alliance.offer", { other: elm });
  throws(() => world.call("alliance.offer", { other: elm }), /only just asked/);
  world.call("alliance.offer", { other: ash }, "guest-1");
  throws(() => attack(world), /Elm is your ally/);
  const patient = world.fork();
  patient.step(1800);
  attack(patient);
  world.call("alliance.betray", { other: elm });
  attack(world);
  const defence = (it) => it.call("realm.defence", { realm: ash }).factor;
  deepEqual([defence(patient), defence(world)], [1, 0.5]);
});
