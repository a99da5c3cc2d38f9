/** What the player has left in chests, with refiners and on the ground is not lost. */
import { deepEqual, equal, ok } from "node:assert/strict";
import { createEngine } from "../mod.ts";
import { mod, withFiles, worldWith } from "./support/games.ts";
import { bagOf, market, MARKET_FILES, marketWith, popupOf } from "./support/market.ts";
import { act, madeFrom } from "./support/play.ts";

Deno.test("random play in every popup gives the same world through saves and in a replay", async () => {
  const reports = [];
  const engine = await createEngine({ game: marketWith(), onReport: (it) => reports.push(it) });
  const [world, twin] = [engine.createWorld({ seed: 3 }), engine.createWorld({ seed: 3 })];
  const entities = ["smith", "chest", "bed", "pond", "smith"].map((name) => madeFrom(world, name));
  const used = new Set();
  const unused = () => ["loot", "crop", "fishing", "shop"].filter((plugin) => !used.has(plugin));
  // The choices follow the hash, so any change to the plugins deals a new hand.
  for (let turn = 0; turn < 150 || (turn < 1000 && unused().length > 0); turn++) {
    const offered = world.actions().filter(({ method }) => !/^player|close$/.test(method));
    const { method, params } = turn % 10 === 0
      ? { method: "popup.open", params: { entity: entities[turn / 10 % 5] } }
      : offered[parseInt(world.hash().slice(-6), 16) % offered.length];
    for (const each of [world, twin]) {
      each.call("item.give", { item: "gold" });
      // An emptied chest has no popup.
      if (method !== "popup.open" || each.call("popup.tabs", { entity: params.entity }).length) {
        each.call(method, params);
      }
      each.step(17);
    }
    used.add(method.split(".")[0]);
    if (turn % 7 === 0) twin.load(twin.save());
  }
  deepEqual(unused(), []);
  deepEqual([twin.hash(), reports], [world.hash(), []]);
  equal((await engine.replay(world.replay())).hash(), world.hash());
});

Deno.test("an area's reset takes neither a batch nor a bound item on the ground", async () => {
  const more =
    `area: { square: { reset: true } }\nmap: { lane: { legend: { g: grass }, rows: [g] } }`;
  const game = withFiles(marketWith(more), {
    "game.yaml": MARKET_FILES["game.yaml"] + "  area:\n",
  });
  const world = await worldWith({ game });
  const smith = madeFrom(world, "smith");
  world.call("item.give", { item: "ore", count: 2 });
  world.call("craft.refine", { recipe: "ingot" });
  const here = { map: "square", x: 3, y: 2 };
  for (const item of ["nail", "seal"]) world.call("loot.drop", { items: [{ item }], ...here });
  world.call("player.warp", { map: "lane", x: 0, y: 0 });
  world.step(100);
  world.call("player.warp", here);
  ok(madeFrom(world, "smith") !== smith);
  world.call("craft.collect");
  world.call("loot.take", { entity: world.find(["pile"])[0] });
  deepEqual(bagOf(world), { gold: 50, seed: 2, worm: 2, ingot: 1, seal: 1 });
});

Deno.test("a mod's items in a chest, a batch and a question leave with it and come back", async () => {
  const gems = mod("gems", undefined, {
    files: {
      "content/a.yaml": `item: { gem: { name: Gem } }
patch:
  - { loot: hoard, add: { always: [item: gem] } }
  - { recipe: ingot, set: { makes: [item: gem], takes: [item: worm], ticks: 1 } }`,
    },
  });
  const modded = await worldWith({ game: marketWith(), mods: [gems] });
  const entity = madeFrom(modded, "chest");
  modded.call("craft.refine", { recipe: "ingot" });
  modded.call("popup.open", { entity });
  const choices = [{ text: "Yes", do: [{ "item.give": { item: "gems:gem" } }] }];
  modded.call("popup.ask", { text: "A gem?", choices });
  const plain = await market();
  plain.load(modded.save());
  equal(popupOf(plain).title, "the chest");
  act(plain, "Take all");
  plain.step();
  modded.load(plain.save());
  act(modded, "Yes");
  modded.call("loot.take", { entity });
  modded.call("craft.collect");
  equal(bagOf(modded)["gems:gem"], 3);
});
