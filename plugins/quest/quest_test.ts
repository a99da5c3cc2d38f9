import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { faultsOf, loadErrors, mod } from "../../tests/support/games.ts";
import { glenEngine, glenWith, warp } from "../../tests/support/glen.ts";
import { act, madeFrom } from "../../tests/support/play.ts";

const engine = await glenEngine(`
quest:
  chores:
    title: Chores
    phases:
      - objectives: [{ event: flagChange, when: event.name == "lever", count: 2 }, { have: tonic }]
      - objectives: [{ talk: warden }]
      - objectives: [{ event: itemAcquire, amount: count, count: 5, early: false }]
  toll:
    title: Toll
    auto: true
    when: flag.get("toll")
    objectives: [{ when: flag.get("toll") == 2, progress: { value: flag.get("toll"), max: 2 } }]
    do: [{ item.give: { item: pelt } }, { item.take: { item: coin } }]
`);

const status = (world, quest) => world.call("quest.status", { quest });
const count = (world, item) => world.call("item.count", { item });
const slay = (world) =>
  world.call("combat.damage", { entity: madeFrom(world, "wolf"), amount: 99 });

function visit(world, template, tab) {
  warp(world, template === "board" ? 4 : 2, 3);
  world.call("popup.open", { entity: madeFrom(world, template), tab });
}

const markOver = (world, template) =>
  world.scene().sprites[`map.things.${madeFrom(world, template)}`].marks?.quest?.text;

Deno.test("a quest is taken, tracked, handed in and paid for once, from world.actions", async () => {
  const world = engine.createWorld({});
  deepEqual([markOver(world, "warden"), markOver(world, "board")], ["!", undefined]);
  visit(world, "warden", "missions");
  act(world, "Accept: The wolf");
  warp(world, 15, 1);
  const tracked = () => world.scene().panels["quest.tracker"].children.map(({ text }) => text);
  deepEqual(tracked(), ["The wolf", "✓ Go through the gap", "Defeat the wolf"]);
  slay(world);
  world.call("item.give", { item: "pelt", count: 2 });
  deepEqual(tracked(), ["The wolf", "✓ Bring Pelt", "Go to the warden"]);
  const early = { quest: "wolf", entity: madeFrom(world, "warden") };
  throws(() => world.call("quest.deliver", early), /Go to the warden/);
  visit(world, "warden", "missions");
  equal(markOver(world, "warden"), "?");
  act(world, "Hand in: The wolf");
  throws(() => world.call("quest.deliver", early), /not on that quest/);
  throws(() => world.call("quest.accept", early), /not on offer/);
  deepEqual([status(world, "wolf"), count(world, "pelt"), count(world, "sword")], ["done", 1, 1]);
  world.call("item.give", { item: "pelt", count: 3 });
  visit(world, "board");
  for (let round = 0; round < 2; round++) {
    act(world, "Accept: Pelts wanted");
    act(world, "Hand in: Pelts wanted");
  }
  act(world, "Accept: Pelts wanted");
  deepEqual([status(world, "pelts"), count(world, "coin")], ["active", 20]);
  equal((await engine.replay(world.replay())).hash(), world.hash());
});

Deno.test("whatever the order of taking, slaying, looting and dying, the quest can be finished", () => {
  const deeds = [
    (world) => world.call("quest.start", { quest: "wolf" }),
    slay,
    (world) => world.call("item.give", { item: "pelt" }),
    (world) => world.call("combat.damage", { amount: 99 }),
    (world) => world.step(45),
  ];
  const orders = fc.shuffledSubarray(deeds, { minLength: deeds.length });
  fc.assert(
    fc.property(orders, (order) => {
      const world = engine.createWorld({});
      for (const deed of order) deed(world);
      world.step(45);
      warp(world, 15, 1);
      visit(world, "warden", "missions");
      act(world, "Hand in: The wolf");
    }),
    { seed: 6, numRuns: 20 },
  );
});

Deno.test("earlier events and items count, earlier talk does not, and a field can be added up", () => {
  const world = engine.createWorld({});
  const phase = () => world.call("quest.phase", { quest: "chores" });
  for (const name of ["lever", "other"]) world.call("flag.add", { name });
  world.call("item.give", { item: "tonic", count: 9 });
  world.call("item.take", { item: "tonic", count: 9 });
  visit(world, "warden");
  world.call("popup.close");
  world.call("quest.start", { quest: "chores" });
  deepEqual(world.call("quest.list").active[0].objectives.map(({ value }) => value), [1, 1]);
  world.call("flag.add", { name: "lever" });
  equal(phase(), 2);
  visit(world, "warden");
  world.call("item.give", { item: "coin", count: 4 });
  equal(phase(), 3);
  world.call("item.give", { item: "coin", count: 4 });
  equal(status(world, "chores"), "done");
});

Deno.test("a goal starts by itself, and a refused reward waits whole with its reason in the journal", () => {
  const world = engine.createWorld({});
  equal(status(world, "toll"), "locked");
  world.call("flag.set", { name: "toll" });
  world.step(10);
  deepEqual(world.scene().panels["quest.tracker"].children, [
    { type: "bar", label: "Toll", value: 1, max: 2 },
  ]);
  for (const value of [2, 3]) {
    world.call("flag.set", { name: "toll", value });
    world.step(10);
  }
  act(world, "Open Journal");
  match(JSON.stringify(world.scene().panels["popup.window"]), /Not enough coins/);
  deepEqual([status(world, "toll"), count(world, "pelt")], ["ready", 0]);
  world.call("item.give", { item: "coin" });
  world.step(30);
  deepEqual([status(world, "toll"), count(world, "pelt")], ["done", 1]);
});

Deno.test("the tracker leads with the latest quest, or with the one picked in the journal", () => {
  const world = engine.createWorld({});
  const first = () => world.scene().panels["quest.tracker"].children[0];
  for (const quest of ["wolf", "chores"]) world.call("quest.start", { quest });
  deepEqual(first(), { type: "bar", label: "Chores", value: 0, max: 2 });
  for (const label of ["Open Journal", "Follow The wolf"]) act(world, label);
  equal(first().text, "The wolf");
});

Deno.test("a quest whose phases an edit has cut short can still be finished", () => {
  const world = engine.createWorld({});
  world.call("quest.start", { quest: "wolf" });
  warp(world, 15, 1);
  slay(world);
  world.put("quest", "wolf", { title: "The wolf", objectives: [{ defeat: "wolf" }] });
  world.step(10);
  equal(status(world, "wolf"), "done");
});

Deno.test("an error in a mod's reward is that mod's fault, and other quests go on", async () => {
  const files = {
    "content/q.yaml": `quest:
  bad: { title: B, auto: true, objectives: [{ when: "true" }], do: [{ flag.add: { name: a, amount: ="x" } }] }`,
  };
  const good = `quest: { good: { title: G, auto: true, objectives: [{ when: tick > 5 }] } }`;
  const world = (await glenEngine(good, [mod("extra", undefined, { files })])).createWorld({});
  world.step(10);
  equal(status(world, "good"), "done");
  match(faultsOf(world, "extra")[0].message, /quest "extra:bad"/);
});

Deno.test("quests that could never be finished are errors at load", async () => {
  const errors = await loadErrors({
    game: glenWith(`quest:
  circle: { title: A, after: circle, objectives: [{ have: pelt }] }
  nowhere: { title: A, objectives: [{ bring: pelt }] }
  mortal: { title: A, giver: imp, objectives: [{ have: pelt }] }
  immortal: { title: A, objectives: [{ defeat: warden }] }
  mute: { title: A, objectives: [{ talk: board }] }
  both: { title: A, objectives: [{ have: pelt, defeat: wolf }] }
  empty: { title: A }`),
  });
  ["after itself", "no one to bring", "for good", "no health", "no dialogue", "one of", "one of"]
    .forEach((words, i) =>
      ok(errors.some((line) => line.includes(`x.yaml:${i + 2}:`) && line.includes(words)), words)
    );
});

Deno.test("an abandoned quest is offered again, and goes on where it was left", () => {
  const world = engine.createWorld({});
  visit(world, "warden", "missions");
  act(world, "Accept: The wolf");
  warp(world, 15, 1);
  slay(world);
  world.call("popup.open", { tab: "journal" });
  act(world, "Abandon: The wolf");
  deepEqual([status(world, "wolf"), markOver(world, "warden")], ["open", "!"]);
  equal(world.scene().panels["quest.tracker"], undefined);
  visit(world, "warden", "missions");
  act(world, "Accept: The wolf");
  equal(world.call("quest.phase", { quest: "wolf" }), 2);
  world.call("item.give", { item: "pelt" });
  act(world, "Hand in: The wolf");
  equal(status(world, "wolf"), "done");
  world.call("quest.start", { quest: "chores" });
  throws(() => world.call("quest.abandon", { quest: "chores" }), /cannot be abandoned/);
});

Deno.test("a hand-in finds its taker, and shuts the popup only if it ends the game", async () => {
  const world = (await glenEngine(`
quest:
  first: { title: First, auto: true, taker: warden, objectives: [{ bring: tonic }] }
  last:
    { title: Last, auto: true, taker: warden, objectives: [{ bring: tonic }],
      do: [game.end: { outcome: won }] }
`)).createWorld({});
  world.call("item.give", { item: "tonic", count: 2 });
  warp(world, 15, 1);
  throws(() => world.call("quest.deliver", { quest: "first" }), /Go to the warden/);
  visit(world, "warden", "missions");
  world.call("quest.deliver", { quest: "first" });
  equal(world.call("popup.current").tab, "missions");
  world.call("quest.deliver", { quest: "last" });
  deepEqual([world.call("game.outcome"), world.call("popup.current")], ["won", null]);
});
