import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { folderOf, readFolder } from "../../mod.ts";
import { panelLines } from "../../engine/render/panel_text.ts";
import { eventsOf, mod, ROOT, withFiles, worldWith } from "../../tests/support/games.ts";
import { bagOf, market, marketWith, popupOf } from "../../tests/support/market.ts";
import { act, labelsOf, madeFrom } from "../../tests/support/play.ts";

const tabsOf = (world) => popupOf(world).children[0].tabs.map(({ label }) => label);

Deno.test("an entity's tabs follow from its behaviours, and each is an action", async () => {
  const world = await market();
  world.call("player.interact");
  deepEqual(tabsOf(world), ["Craft", "Refine", "Buy", "Sell", "Exchange"]);
  act(world, "Show Buy");
  const text = panelLines(world.scene().panels).join("\n");
  match(text, /the smith\n\[Craft\] \[Refine\] \[Buy, selected\] \[Sell\] \[Exchange\]\n50 gold/);
  ok(labelsOf(world).includes("Buy Ore for 4 gold"));
  ok(!labelsOf(world).some((label) => label.startsWith("Buy Sword")));
  throws(() => world.call("popup.tab", { tab: "fish" }), /only craft, refine, buy, sell, exchange/);
  act(world, "Close");
  equal(popupOf(world), undefined);
});

Deno.test("one popup takes the place of another, and one tab has no strip", async () => {
  const world = await market();
  const [smith, pond] = [madeFrom(world, "smith"), madeFrom(world, "pond")];
  world.call("popup.open", { entity: smith });
  const events = eventsOf(world, () => world.call("popup.open", { entity: pond }));
  deepEqual(events.map(({ type }) => type), ["popupClose", "popupOpen", "popupTab"]);
  deepEqual([smith, pond].map((entity) => world.call("popup.inUse", { entity })), [false, true]);
  ok(popupOf(world).children.every(({ type }) => type !== "tabs"));
});

Deno.test("a popup closes when its entity is out of reach or gone, and stays closed", async () => {
  const world = await market();
  const entity = madeFrom(world, "smith");
  world.call("popup.open", { entity });
  const [walker, widow] = [world.fork(), world.fork()];
  walker.call("player.move", { direction: "up" });
  throws(() => walker.call("popup.open", { entity }), /out of reach/);
  walker.call("player.move", { direction: "down" });
  widow.call("entity.remove", { entity });
  world.call("map.place", { entity, map: "square", x: 6, y: 3 });
  world.step(4);
  world.call("map.place", { entity, map: "square", x: 3, y: 3 });
  deepEqual([walker, widow, world].map(popupOf), [undefined, undefined, undefined]);
});

Deno.test("questions wait their turn over a popup, and a refused answer changes nothing", async () => {
  const world = await market();
  world.call("popup.open", { tab: "bag" });
  const pay = (count) => ({ text: `Pay ${count}`, do: [{ "item.take": { item: "gold", count } }] });
  const choices = [pay(99), { text: "Never", when: "false" }, pay("=event.toll")];
  const toll = { text: "Toll?", required: true, event: { toll: 7 }, choices };
  for (const question of [toll, toll, { text: "More?", required: true, choices: [pay(99)] }]) {
    world.call("popup.ask", question);
  }
  const hash = world.hash();
  throws(() => world.call("popup.close"), /needs an answer/);
  throws(() => world.call("popup.answer", { choice: 1 }), /Not enough gold/);
  throws(() => world.call("popup.answer", { choice: 2 }), /not one of the choices/);
  equal(world.hash(), hash);
  act(world, "Pay =event.toll");
  deepEqual([bagOf(world).gold, popupOf(world).children[0].text], [43, "More?"]);
  // It is required, but has no answer that can be given.
  act(world, "Close");
  equal(popupOf(world).title, "Bag");
});

Deno.test("a bag and its popup work in a game with no map", async () => {
  const world = await worldWith({
    game: folderOf("tale", {
      "game.yaml": "{ id: tale, title: Tale, plugins: { item: { start: [item: bun] } } }",
      "content/a.yaml": `item:
        { bun: { name: Bun, verb: Eat, consumed: true, use: [item.give: { item: crumb }] },
          crumb: { name: Crumb } }`,
    }),
  });
  for (const label of ["Open Bag", "Look at Bun", "Eat"]) act(world, label);
  deepEqual(bagOf(world), { crumb: 1 });
});

Deno.test("a mod's behaviour gets its own tab and actions, and a popup outlasts the mod", async () => {
  const stash = withFiles(readFolder(`${ROOT}/examples/mods/stash`, "stash"), {
    "mod.yaml": "{ id: stash, version: 1.0.0 }",
    "content/places.yaml": `patch: [{ entity: smith, set: { stash: {} } }]
translation: { de: { Stash: Lager, "Put {what}": "{what} einlagern" } }`,
  });
  const world = await worldWith({ game: marketWith(), mods: [stash] });
  world.call("player.interact");
  act(world, "Show Stash");
  equal(world.scene(undefined, "de").panels["popup.window"].children[0].tabs[5].label, "Lager");
  ok(world.actions(undefined, "de").some(({ label }) => label === "2 × Worm einlagern"));
  act(world, "Put 2 × Worm");
  equal(bagOf(world).worm, undefined);
  act(world, "Take 2 × Worm");
  equal(bagOf(world).worm, 2);
  world.call("mod.disable", { id: "stash" });
  equal(world.call("popup.current").tab, "craft");
});

Deno.test("a mod's malformed widgets are its own fault, and leave the tab as it was", async () => {
  const rude = mod("rude", `{ adjust: { "popup.content": () => [{ type: "buton" }] } }`);
  const reports = [];
  const onReport = (report) => reports.push(report);
  const world = await worldWith({ game: marketWith(), mods: [rude], onReport });
  world.call("popup.open");
  ok(labelsOf(world).includes("Look at Worm"));
  match(reports[0].message, /rude.*expected one of text, .*tabs, found "buton"/);
});
