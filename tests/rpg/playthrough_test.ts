import { deepEqual, equal, notDeepEqual, ok } from "node:assert/strict";
import { createEngine } from "../../mod.ts";
import { builtIn, eventsOf } from "../support/games.ts";
import { Adventurer } from "./adventurer.ts";
import { glassworks, homecoming, lens, oil } from "./story.ts";

const engine = await createEngine({ game: builtIn("rpg") });

const heard = (type, test = () => true) => (event) => event.type === type && test(event.data);

/** For each behaviour, the event that shows that it was used. */
const SIGNS = {
  seller: heard("transaction", ({ side }) => side === "buy"),
  buyer: heard("transaction", ({ side }) => side === "sell"),
  exchange: heard("exchange"),
  dialogue: heard("dialogueChoice"),
  loot: heard("lootTake"),
  crafter: heard("craftMake"),
  refiner: heard("refineCollect"),
  plot: heard("cropHarvest"),
  fishing: heard("fishCatch"),
  board: heard("questFinish", ({ quest }) => quest === "slimes"),
  health: heard("defeat", ({ template }) => template === "moth-queen"),
  zone: heard("zoneEnter"),
  transport: heard("transportUse", ({ map }) => map === "isle"),
  schedule: heard("scheduleArrive", ({ map }) => map === "inn"),
  equipment: heard("equip", ({ item }) => item === "glass-sabre"),
  choice: heard("popupAnswer"),
};

Deno.test("the RPG is won from seed 1 with player commands only", async (t) => {
  const world = engine.createWorld({ seed: 1 });
  const wren = new Adventurer(world);
  const gulls = () => wren.all("gull").map(wren.where);
  const perches = gulls();
  let atTheNest;
  const events = eventsOf(world, () => {
    oil(wren);
    lens(wren);
    glassworks(wren);
    atTheNest = world.fork();
    homecoming(wren, /leave them the lantern/);
    world.step(20);
  });

  await t.step("all three quests are done, with no fault and no defeat", () => {
    equal(world.status().outcome, "won");
    deepEqual(["oil", "lens", "flame"].map((id) => wren.ask(`quest.done("${id}")`)), [1, 1, 1]);
    deepEqual(events.filter(heard("fault")), []);
    deepEqual(events.filter(heard("defeat", ({ player }) => player)), []);
  });

  await t.step("every logged command has the role player", () => {
    const { methods } = world.bundle.registry;
    const roles = new Set(world.replay().log.map(({ method }) => methods.get(method).role));
    deepEqual([...roles], ["player"]);
  });

  await t.step("every behaviour was used", () => {
    deepEqual(Object.keys(SIGNS).filter((name) => !events.some(SIGNS[name])), []);
    notDeepEqual(gulls(), perches);
  });

  await t.step("its replay gives the same hash", async () => {
    equal((await engine.replay(world.replay())).hash(), world.hash());
  });

  await t.step("the choice at the nest decides the ending", () => {
    homecoming(new Adventurer(atTheNest), /Take all of it/);
    deepEqual(
      [world, atTheNest].map((it) => it.scene().ending.title),
      ["Two lights", "The boats come home"],
    );
  });
});

Deno.test("a player who has lost everything can still get seeds, fish and money", () => {
  const world = engine.createWorld({ seed: 2 });
  const wren = new Adventurer(world);
  for (const name of ["odda", "tansy", "marl"]) wren.talkTo(name);
  for (const { item, count } of wren.ask("item.list")) {
    if (!world.content.get("item", item).bound) world.call("item.take", { item, count });
  }
  deepEqual(wren.ask("item.list"), [{ item: "fishing-rod", count: 1 }]);
  wren.talkTo("tansy");
  wren.fish("harbour-spot", () => wren.count("herring") > 0);
  wren.sell("marl", "herring");
  ok(wren.count("sunwort-seeds") > 0 && wren.count("crown") > 0);
});

Deno.test("a player who falls wakes at the inn with all that they had", () => {
  const world = engine.createWorld({ seed: 1 });
  const wren = new Adventurer(world);
  const bag = wren.ask("item.list");
  world.call("player.warp", { map: "nest", x: 12, y: 11 });
  wren.until(() => wren.ask("popup.current"));
  world.call("popup.close");
  wren.until(() => wren.ask("player.where.map") === "inn");
  deepEqual([wren.ask("item.list"), wren.ask("combat.vitals.health")], [bag, 22]);
});

Deno.test("the eat key spares the chowder that the first quest needs", () => {
  const world = engine.createWorld({ seed: 1 });
  const wren = new Adventurer(world);
  world.call("combat.damage", { amount: 20 });
  for (const item of ["chowder", "berries"]) world.call("item.give", { item });
  while (wren.try("trigger.press", { id: "snack" }));
  deepEqual(["chowder", "berries"].map(wren.count), [1, 0]);
});

Deno.test("every item has an icon, and every area a name and a tune", () => {
  const { content } = engine.createWorld();
  const lacking = (kind, test) => [...content.ids(kind).keys()].filter((id) => !test(id));
  deepEqual(lacking("item", (id) => content.get("sprite", id)), []);
  deepEqual(
    lacking("map", (id) => content.get("area", id)?.music && content.get("area", id).name),
    [],
  );
});

Deno.test("the purse shows a currency once the player has some", () => {
  const world = engine.createWorld({ seed: 1 });
  const purse = () => world.scene().panels["item.purse"].children.map(({ text }) => text);
  deepEqual(purse(), ["15 crowns"]);
  world.call("item.give", { item: "pearl" });
  deepEqual(purse(), ["15 crowns", "1 pearl"]);
});

Deno.test("keys are named in brackets, so that a phone or a gamepad shows its own", () => {
  const { content } = engine.createWorld();
  const text = JSON.stringify(["quest", "dialogue", "entity"].map((kind) => content.all(kind, {})));
  deepEqual(text.match(/([Pp]ress|with) ([B-HJ-Z]|Space|WASD)\b/g), null);
});
