/** Behaviours that meet on one entity or one tile, and the slips that authors make with them. */
import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { loadErrors, withFiles } from "../support/games.ts";
import { GLEN, glenWith, spawn, warp } from "../support/glen.ts";
import { createEngine } from "../../mod.ts";
import { bagOf, popupOf } from "../support/market.ts";
import { act, labelsOf, until } from "../support/play.ts";

const gameWith = (content, files = {}) =>
  withFiles(glenWith(content), {
    "game.yaml": `${GLEN["game.yaml"]}  transport:\n  shop:\n  trigger:\n`,
    ...files,
  });

const engine = await createEngine({
  game: gameWith(`
entity:
  ferryman:
    name: the ferryman
    dialogue: warden
    transport:
      { on: use, label: Sail, to: { map: glen, x: 10, y: 5 }, do: [item.take: { item: coin }] }
  mimic: { loot: { items: [{ item: sword }] }, health: { max: 1, faction: beasts } }
  chest: { name: the chest, loot: { items: [{ item: pelt }] } }
  gate: { transport: { on: use, to: { map: glen, x: 10, y: 5 }, when: "false" } }
quest:
  rest:
    title: Rest
    objectives: [{ have: pelt }]
    do: [combat.heal: { amount: 5 }, item.give: { item: coin }]
trigger:
  eat: { on: { key: KeyF }, when: "false", refusal: No food., do: [] }
`),
});
const fresh = () => engine.createWorld({});
const vitals = (world) => world.call("combat.vitals");

Deno.test("a ferryman who talks offers the trip in his popup, or says why not", () => {
  const world = fresh();
  warp(world, 8, 3);
  spawn(world, "ferryman", 8, 4);
  world.call("player.interact");
  match(popupOf(world).children.at(-1).note, /Not enough coins/);
  world.call("item.give", { item: "coin" });
  const { label, call } = popupOf(world).children.at(-1);
  world.call(call.method, call.params);
  deepEqual([label, world.call("player.where").x, popupOf(world)], ["Sail", 10, undefined]);
});

Deno.test("a walk to one of two things on a tile never uses the other", () => {
  for (const hasBody of [true, false]) {
    const world = fresh();
    if (!hasBody) {
      const { body: _, ...hero } = world.bundle.content.get("entity", "hero", {});
      world.put("entity", "hero", hero);
    }
    const things = ["chest", "gate", "ferryman"].map((from) => spawn(world, from, 7, 3));
    const opened = things.map((entity) => {
      const walker = world.fork();
      walker.call("player.goto", { x: 7, y: 3, entity, use: true });
      until(walker, () => !walker.call("player.walking"));
      return walker.call("popup.current")?.entity;
    });
    deepEqual(opened, [things[0], undefined, things[2]]);
  }
});

Deno.test("a defeated holder of loot leaves it on the ground, once", () => {
  const world = fresh();
  warp(world, 8, 3);
  world.call("combat.damage", { entity: spawn(world, "mimic", 8, 4), amount: 1 });
  world.step(60);
  world.call("player.interact");
  act(world, "Take all");
  deepEqual(bagOf(world), { sword: 1 });
});

Deno.test("an avatar that is down can use nothing", () => {
  const world = fresh();
  const entity = spawn(world, "ferryman", 3, 4);
  world.call("popup.open", { entity });
  world.call("combat.damage", { amount: 99 });
  equal(popupOf(world), undefined);
  throws(() => world.call("transport.use", { entity }), /out of reach/);
  ok(!labelsOf(world).includes("Talk to the ferryman"));
});

Deno.test("a reward that heals is given to one who is unhurt, and heals one who is hurt", () => {
  for (const [amount, health] of [[0, 20], [14, 15]]) {
    const world = fresh();
    world.call("combat.damage", { amount });
    world.call("item.give", { item: "pelt" });
    world.call("quest.start", { quest: "rest" });
    deepEqual([bagOf(world).coin, vitals(world).health], [1, health]);
  }
});

Deno.test("a fight waits while a popup is open, unless the avatar fights on", () => {
  for (const foe of ["wolf", "imp"]) {
    const world = fresh();
    warp(world, 8, 3);
    spawn(world, foe, 10, 3, { health: { max: 9999, faction: "beasts", steady: true } });
    until(world, () => vitals(world).shield < 4);
    world.call("popup.open");
    const before = vitals(world);
    world.step(150);
    deepEqual(vitals(world), before);
    const cheat = world.fork();
    until(cheat, () => cheat.call("combat.attack") && vitals(cheat).health < before.health);
    world.call("popup.close");
    until(world, () => vitals(world).health < before.health, 60);
  }
});

Deno.test("a key's trigger says why it did not fire", () => {
  throws(() => fresh().call("trigger.press", { id: "eat" }), /No food/);
});

Deno.test("slips that would do nothing, or give things away, are errors at load", async () => {
  const ask =
    `popup.ask: { text: T, choices: [{ text: =actor, do: [flag.set: { name: =actor }] }] }`;
  const font = "font: { f: { file: assets/f.ttf } }";
  const manifest = GLEN["game.yaml"].replace(
    "combat:",
    "combat: { respawn: { map: glen, x: 0, y: 0 } }",
  );
  const cases = [
    [
      `quest: { q: { title: Q, taker: warden, objectives: [bring: pelt, bring: pelt] } }`,
      /already asks/,
    ],
    [`quest: { q: { title: Q, objectives: [reach: { map: glen, x: 30, y: 1 }] } }`, /off the map/],
    [`shop: { s: { name: S, currency: coin, sells: [item: pelt] } }`, /a price for "pelt"/],
    [`shop: { s: { name: S, currency: coin, buys: [pelt] } }`, /tags, found the item "pelt"/],
    [`patch: [{ entity: warden, set: { attack: {} } }]`, /needs health/],
    [`item: { i: { name: I, use: [${ask}] } }`, /choices\[0\].text: only a whole param/],
    [`entity: { e: { fishing: {} } }`, /needs the plugin "fishing"/],
    [`recipe: {}`, /needs the plugin "craft"/],
    [`item: { i: { name: I, use: [time.skip: {}] } }`, /needs the plugin "time"/],
    [font, /not a TrueType/, { "assets/f.ttf": "<html>" }],
    [font, /cut short/, { "assets/f.ttf": "OTTO\0\x09\0\0\0\0\0\0" }],
    ["{}", /respawn.*solid tile/, { "game.yaml": manifest }],
  ];
  for (const [content, pattern, files] of cases) {
    const errors = await loadErrors({ game: gameWith(content, files) });
    equal(errors.length, 1, errors.join("\n"));
    match(errors[0], pattern);
  }
});
