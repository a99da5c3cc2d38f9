import { deepEqual, equal, notEqual, ok, throws } from "node:assert/strict";
import { eventsOf, mod, withFiles, worldWith } from "../../tests/support/games.ts";
import { GLEN, glenEngine, glenWith, spawn, warp } from "../../tests/support/glen.ts";
import { act, madeFrom, until } from "../../tests/support/play.ts";

const EXTRA = `
entity:
  guard: { body: {}, health: { max: 50, faction: folk }, attack: { damage: 6 } }
  tower: { solid: {}, health: { max: 3, faction: beasts }, attack: { shot: spark, range: 4 } }
  dummy: { look: { sprite: dummy }, body: {}, health: { max: 30, faction: beasts, armor: 1 } }
`;
const engine = await glenEngine(EXTRA);
const fresh = () => engine.createWorld({});
const vitals = (world, entity) => world.call("combat.vitals", { entity });
const placeOf = (world, entity) => world.call("motion.where", { entity });
const typesOf = (events, ...types) =>
  events.map((it) => it.type).filter((it) => types.includes(it));
const defeats = (world, template) => world.call("combat.defeats", { template });

function eventsUntil(world, type) {
  const events = [];
  const stop = world.subscribe((batch) => events.push(...batch));
  until(world, () => events.some((event) => event.type === type));
  stop();
  return events;
}

Deno.test("a shield takes blows first and recharges after a calm, and health does not", () => {
  const world = fresh();
  world.call("combat.damage", { amount: 7 });
  const seen = [0, 80, 30, 30].map((ticks) => {
    if (ticks) world.step(ticks);
    return [vitals(world).health, vitals(world).shield];
  });
  deepEqual(seen, [[17, 0], [17, 0], [17, 2], [17, 4]]);
});

Deno.test("a tonic heals up to the most, and is not wasted at full health", () => {
  const world = fresh();
  world.call("item.give", { item: "tonic", count: 2 });
  world.call("combat.damage", { amount: 7 });
  act(world, "Drink");
  throws(() => world.call("item.use", { item: "tonic" }), /no hurt/);
  deepEqual([vitals(world).health, world.call("item.count", { item: "tonic" })], [20, 1]);
});

Deno.test("a swing hurts foes in its arc, knocks them back and shows it, and spares friends", () => {
  const world = fresh();
  warp(world, 8, 3);
  world.call("player.move", { direction: "right" });
  world.step(10);
  const { x } = world.call("player.where");
  const [front, behind] = [spawn(world, "dummy", x + 1, 3), spawn(world, "dummy", x - 1, 3)];
  const friend = spawn(world, "dummy", x + 1, 4, { health: { faction: "folk" } });
  deepEqual(world.call("combat.attack"), { hit: [front] });
  deepEqual(world.call("combat.attack"), { hit: [] });
  deepEqual([front, behind, friend].map((id) => vitals(world, id).health), [28, 30, 30]);
  const { animation, marks } = world.scene().sprites[`map.things.${front}`];
  deepEqual([animation, marks.health.bar, marks["number-0"].text], ["hurt", 28 / 30, "2"]);
  world.step(20);
  ok(placeOf(world, front).x > x + 1.4);
  deepEqual(Object.keys(world.scene().sprites[`map.things.${front}`].marks), ["health"]);
});

Deno.test("a press just before the cooldown ends is held over, once", () => {
  const world = fresh();
  const events = eventsOf(world, () => {
    world.call("combat.attack");
    world.step(6);
    world.call("combat.attack");
    world.call("combat.attack");
    world.step(40);
  });
  deepEqual(events.filter(({ type }) => type === "attack").map(({ tick }) => tick), [0, 8]);
});

Deno.test("a foe notices, chases, winds up and bites; a bite can be dodged; outrun, it goes home", () => {
  const world = fresh();
  const wolf = madeFrom(world, "wolf");
  warp(world, 20, 3);
  const order = ["combatNotice", "windup", "attack", "hurt"];
  deepEqual(typesOf(eventsUntil(world, "hurt"), ...order), order);
  eventsUntil(world, "windup");
  world.call("motion.steer", { x: -1, y: 0 });
  deepEqual(typesOf(eventsUntil(world, "combatGiveUp"), "attack", "hurt"), ["attack"]);
  world.step(150);
  equal(Math.round(placeOf(world, wolf).x), 24);
});

Deno.test("a wall hides the player, and idle foes change nothing and have no timers", () => {
  const world = fresh();
  warp(world, 12, 1);
  spawn(world, "imp", 14, 1);
  world.step(10);
  const before = world.snapshot();
  world.step(100);
  const after = world.snapshot();
  deepEqual([after.entities, after.plugins.combat], [before.entities, before.plugins.combat]);
});

Deno.test("a shot flies, hurts, and survives a save in mid-air", async () => {
  const world = fresh();
  spawn(world, "imp", 8, 3);
  eventsUntil(world, "attack");
  world.step(2);
  ok(Object.values(world.scene().sprites).some(({ sprite }) => sprite === "spark"));
  const copy = engine.createWorld({ snapshot: JSON.parse(JSON.stringify(world.snapshot())) });
  for (const each of [world, copy]) each.step(20);
  deepEqual([vitals(world).health, copy.hash()], [19, world.hash()]);
  equal((await engine.replay(world.replay())).hash(), world.hash());
});

Deno.test("an agent wins from world.actions alone, and the wolf drops loot and comes back", () => {
  const world = fresh();
  const wolf = madeFrom(world, "wolf");
  warp(world, 16, 3);
  act(world, "Fight the wolf");
  eventsUntil(world, "defeat");
  deepEqual([defeats(world, "wolf"), world.call("growth.now").experience], [1, 10]);
  equal(world.find(["pile"]).length, 1);
  warp(world, 3, 3);
  eventsUntil(world, "respawn");
  deepEqual([placeOf(world, wolf).x, vitals(world, wolf).health], [24, 12]);
});

Deno.test("a solid turret shoots from its tile, and can be walked up to and felled", () => {
  const world = fresh();
  const target = spawn(world, "tower", 7, 3);
  eventsUntil(world, "hurt");
  world.call("combat.engage", { target });
  eventsUntil(world, "defeat");
  equal(defeats(world, "tower"), 1);
});

Deno.test("a foe stands still as it winds up, and is not shaken off while it is being hurt", () => {
  const world = fresh();
  const wolf = spawn(world, "wolf", 10, 3, { attack: { leash: 1 } });
  world.call("combat.damage", { entity: wolf, amount: 1, by: madeFrom(world, "hero") });
  eventsUntil(world, "windup");
  const { x } = placeOf(world, wolf);
  world.call("motion.stroll", { entity: wolf, x: 12, y: 3 });
  eventsUntil(world, "attack");
  equal(placeOf(world, wolf).x, x);
});

Deno.test("steering breaks off an engagement", () => {
  const world = fresh();
  const dummy = spawn(world, "dummy", 10, 3);
  world.call("combat.engage", { target: dummy });
  world.step(3);
  world.call("motion.steer", { x: 0, y: 1 });
  world.call("motion.steer", { x: 0, y: 0 });
  world.step(60);
  equal(vitals(world, dummy).health, 30);
});

Deno.test("an ally fights, and the player shares the experience; a truce ends a fight", () => {
  const world = fresh();
  spawn(world, "guard", 9, 3);
  spawn(world, "wolf", 11, 3);
  eventsUntil(world, "hurt");
  const truce = world.fork();
  truce.call("combat.relate", { faction: "beasts", toward: "folk", hostile: false });
  for (const each of [world, truce]) each.step(100);
  deepEqual([defeats(world, "wolf"), defeats(truce, "wolf")], [1, 0]);
  equal(world.call("growth.now").experience, 10);
});

Deno.test("a fallen player can do nothing, and gets up whole at the checkpoint with everything", () => {
  const world = fresh();
  world.call("item.give", { item: "pelt" });
  world.call("combat.checkpoint", { map: "glen", x: 7, y: 5 });
  world.call("motion.steer", { x: 1, y: 0 });
  world.call("combat.damage", { amount: 99 });
  throws(() => world.call("combat.attack"), /down/);
  world.call("motion.steer", { x: 1, y: 0 });
  world.step(20);
  equal(world.call("player.where").x, 3);
  eventsUntil(world, "respawn");
  const { x, y } = world.call("player.where");
  deepEqual([x, y, vitals(world).health, world.call("item.list").length], [7, 5, 20, 1]);
});

Deno.test("a defeat's effects run once, past one that is refused", () => {
  const world = fresh();
  const effects = [{ "item.take": { item: "coin" } }, { "flag.add": { name: "slain" } }];
  const entity = spawn(world, "dummy", 9, 3, { health: { do: effects } });
  for (const amount of [99, 99]) world.call("combat.damage", { entity, amount });
  world.step(20);
  deepEqual([world.call("flag.list"), madeFrom(world, "dummy")], [{ slain: 1 }, undefined]);
});

Deno.test("a mod can refuse a blow without stopping the fight", async () => {
  const ward = mod(
    "ward",
    `{ hooks: { beforeCombatDamage(ctx, { entity }) { if (ctx.get(entity, "avatar")) ctx.refuse("No."); } } }`,
  );
  const world = (await glenEngine(EXTRA, [ward])).createWorld({});
  warp(world, 23, 3);
  eventsUntil(world, "attack");
  equal(vitals(world).shield, 4);
  notEqual(world.call("combat.attack").hit.length, 0);
});

Deno.test("a foe neither trades nor crafts, until peace is made", async () => {
  const content = `
shop: { stall: { name: Stall, currency: coin, sells: [{ item: tonic, price: 1 }] } }
recipe: { brew: { takes: [{ item: coin }], makes: [{ item: tonic }] } }
entity:
  pedlar: { health: { max: 5, faction: beasts }, seller: { shop: stall }, crafter: { recipes: [brew] } }
`;
  const manifest = `${GLEN["game.yaml"].trimEnd()}\n  shop:\n  craft:\n`;
  const world = await worldWith({ game: withFiles(glenWith(content), { "game.yaml": manifest }) });
  const entity = spawn(world, "pedlar", 4, 3);
  const tabs = () => world.call("popup.tabs", { entity }).map(({ id }) => id).sort();
  world.call("item.give", { item: "coin", count: 2 });
  deepEqual(tabs(), []);
  throws(() => world.call("shop.buy", { item: "tonic" }), /not beside/);
  throws(() => world.call("craft.make", { recipe: "brew" }), /not beside/);
  world.call("combat.relate", { faction: "folk", toward: "beasts", hostile: false });
  deepEqual(tabs(), ["buy", "craft"]);
  world.call("shop.buy", { item: "tonic" });
  world.call("craft.make", { recipe: "brew" });
  equal(world.call("item.count", { item: "tonic" }), 2);
});
