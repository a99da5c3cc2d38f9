/** Pages and their plugins, played in the example game `apiary`. */
import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { renderText } from "../../engine/render/mod.ts";
import { mergeDiff } from "../../rpc/merge_diff.ts";
import {
  apiary,
  APIARY_FILES,
  apiaryEngine,
  apiaryWith,
  catchUp,
  pageOf,
} from "../support/apiary.ts";
import { eventsOf, faultsOf, loadErrors, mod, worldWith } from "../support/games.ts";
import { act, labelsOf } from "../support/play.ts";

const navOf = (world) => pageOf(world).nav.map(({ label, fresh }) => fresh ? `${label}!` : label);
const messagesOf = (world, work) =>
  eventsOf(world, work).filter(({ type }) => type === "message").map(({ data }) => data.text);

Deno.test("the example is won by its listed actions alone, and replays", async () => {
  const world = await apiary();
  for (const label of ["New hive", "Sell: 100%", "Open Craft", "Craft: Smoker"]) act(world, label);
  ok(!labelsOf(world).includes("Craft: Clover field"));
  world.step(80);
  act(world, "Craft: Clover field");
  const events = eventsOf(world, () => act(world, "Craft: Retire"));
  deepEqual(events.find(({ type }) => type === "scoreRecord").data, {
    name: "Hill Farm",
    note: "",
    outcome: "won",
    score: 0,
    seconds: 80,
  });
  deepEqual(faultsOf(world, "bees"), []);
  equal((await (await apiaryEngine()).replay(world.replay())).hash(), world.hash());
});

Deno.test("a page comes when its condition holds, and is new until it is opened", async () => {
  const world = await apiary();
  deepEqual(navOf(world), ["Yard", "Achievements", "Scores", "Settings"]);
  throws(() => world.call("page.open", { page: "craft" }), /not open to you/);
  act(world, "New hive");
  equal(navOf(world)[1], "Craft!");
  act(world, "Open Craft");
  act(world, "Open Yard");
  equal(navOf(world)[1], "Craft");
});

Deno.test("a page that is alone hides the others and their header while it is there", async () => {
  const world = await apiary();
  world.put("page", "gate", { label: "Gate", alone: true, when: "tick < 2" });
  deepEqual([pageOf(world).title, pageOf(world).nav, pageOf(world).header], [
    "Gate",
    undefined,
    undefined,
  ]);
  world.step(2);
  equal(pageOf(world).title, "Yard");
});

Deno.test("a hint stays on its page until it is dismissed, and can be brought back", async () => {
  const world = await apiary();
  const first = () => pageOf(world).children[0].type;
  equal(first(), "callout");
  act(world, "Dismiss: Welcome");
  equal(first(), "grid");
  for (const label of ["Open Settings", "Show hints again", "Open Yard"]) act(world, label);
  equal(first(), "callout");
});

Deno.test("an achievement is earned once, in a catch-up too, where it is kept but not shown", async () => {
  const [played, away] = [await apiary(), await apiary()];
  for (const world of [played, away]) for (let i = 0; i < 5; i++) act(world, "Add a box to hive 1");
  deepEqual(messagesOf(played, () => played.step(400)), ["Liquid gold"]);
  deepEqual(played.call("achievement.list"), { rich: 340 });
  deepEqual(messagesOf(away, () => catchUp(away, 420)), []);
  deepEqual(away.call("notice.list").map(({ text, clock }) => [text, clock]), [[
    "Liquid gold",
    420,
  ]]);
  equal(navOf(away)[1], "Achievements!");
});

Deno.test("the inbox is bounded, and its count goes when it is read", async () => {
  const world = await apiary();
  for (let i = 0; i < 60; i++) world.call("notice.post", { text: `News ${i}` });
  const bell = () => pageOf(world).tools.at(-1).detail;
  deepEqual([bell(), world.call("notice.list")[0].text], ["50", "News 10"]);
  act(world, "Open Notifications");
  equal(bell(), undefined);
  match(renderText(world), /Notifications\nNews 59 \(0s ago\)/);
});

Deno.test("an unlock needs what it requires and its price, and a refusal costs nothing", async () => {
  const world = await apiary();
  throws(() => world.call("unlock.grant", { unlock: "clover" }), /still locked/);
  world.call("unlock.take", { unlock: "smoker" });
  const hash = world.hash();
  throws(() => world.call("unlock.take", { unlock: "smoker" }), /already/);
  throws(() => world.call("unlock.take", { unlock: "clover" }), /costs \$200/);
  equal(world.hash(), hash);
  deepEqual(world.call("unlock.list"), { smoker: "done", clover: "open", retire: "locked" });
});

Deno.test("a history keeps its latest samples, and a viewer is sent only the changed ends", async () => {
  const world = await apiary();
  for (let i = 0; i < 1010; i++) world.call("history.record", { values: { coins: i } });
  const samples = world.call("history.get", { history: "coins" });
  deepEqual([samples.length, samples[0][1], samples.at(-1)[1]], [1000, 10, 1009]);
  const before = world.scene();
  equal(Object.values(before.histories.coins).flat().length, 2000);
  world.step(59);
  equal(mergeDiff(before, world.scene()).histories, undefined);
  world.step();
  equal(Object.values(mergeDiff(before, world.scene()).histories.coins).flat().length, 2 * 20);
  throws(() => world.call("history.record", { values: { coin: 1 } }), /no history "coin"/);
  act(world, "Open Scores");
  equal(world.scene().histories, undefined);
});

Deno.test("what is kept for content that has gone does no harm", async () => {
  const world = await apiary();
  for (const label of ["New hive", "Dismiss: Welcome", "Open Craft", "Craft: Smoker"]) {
    act(world, label);
  }
  world.call("achievement.grant", { achievement: "rich" });
  world.step(60);
  const bare = await worldWith({
    game: apiaryWith({
      "content/apiary.yaml":
        "page: { only: { label: Only } }\nunlock: { clover: { name: Clover } }",
    }),
  });
  bare.load(world.save());
  bare.step(60);
  deepEqual([pageOf(bare).title, bare.call("achievement.list")], ["Only", {}]);
});

Deno.test("content that could never work is an error at its line", async () => {
  const errors = await loadErrors({
    game: apiaryWith({
      "game.yaml": APIARY_FILES["game.yaml"].replace(/ {2}score: \{.*\n/, ""),
      "content/z.yaml": "unlock:\n  a: { name: A, requires: [b] }\n  b: { name: B, requires: [a] }",
    }),
  });
  match(errors.join("\n"), /z\.yaml:2:\d+ .*requires itself/);
  match(errors.join("\n"), /apiary\.yaml:\d+:\d+ .*expected "score" among/);
});

Deno.test("an agent reads the page as text, in its own language, with no grid", async () => {
  const world = await apiary();
  world.step(120);
  world.put("translation", "de", {
    Yard: "Hof",
    "Hive {n}": "Stock {n}",
    Boxes: "Zargen",
    Sell: "Verkauf",
  });
  const text = renderText(world, { language: "de" });
  match(text, /^Apiary\n\n\[Hof, selected\] \[Achievements\]/);
  match(text, /Coins: \$130 at 1m, \$160 at 2m/);
  match(text, /\[Verkauf: 50% \(0 to 100 by 1\), bees.set \{"share":"…"\}\]/);
  match(text, /Hive \| Zargen \|\n +Stock 1 \| 1 \| \[Add a box\]/);
});

Deno.test("figures that cannot be worked out stop no catch-up, no page and no ending", async () => {
  const main = APIARY_FILES["mods/bees/main.ts"]
    .replace("hives: hives.length,", "hives: hives[9].length,");
  const game = APIARY_FILES["game.yaml"].replace("score: bees.facts.coins\n", "");
  const world = await worldWith({
    game: apiaryWith({ "mods/bees/main.ts": main, "game.yaml": game }),
    onReport() {},
  });
  throws(() => world.call("bees.facts"));
  world.call("page.open", { page: "feats" });
  equal(pageOf(world).title, "Achievements");
  catchUp(world, 600);
  world.call("game.end", { outcome: "won" });
  deepEqual([world.call("game.clock"), world.call("game.outcome")], [600, "won"]);
});

Deno.test("an error in an unlock's or a granted achievement's effects is its author's fault", async () => {
  const broken = '[{ bees.spend: { coins: "= event.none + 1" } }]';
  const extra = mod("extra", null, {
    manifest: 'requires: { bees: "*" }',
    files: {
      "content/a.yaml": `unlock:
  gift: { name: Gift, do: ${broken} }
  dear: { name: Dear, price: ${broken} }
achievement:
  odd: { name: Odd, do: ${broken} }`,
    },
  });
  const world = await worldWith({ game: apiaryWith(), mods: [extra], trust: ["bees"] });
  world.call("unlock.grant", { unlock: "extra:gift" });
  world.call("achievement.grant", { achievement: "extra:odd" });
  match(JSON.stringify(faultsOf(world, "extra")), /unlock \\"extra:gift.*achievement \\"extra:odd/);
  ok(world.call("unlock.has", { unlock: "extra:gift" }));
  throws(
    () => world.call("unlock.take", { unlock: "extra:dear" }),
    /mod "extra", unlock "extra:dear"/,
  );
});

Deno.test("a game translates the words that the viewer puts on its pages", async () => {
  const game = apiaryWith({ "content/de.yaml": "translation:\n  de: { New: Neu, Rank: Rang }" });
  const world = await worldWith({ game, trust: ["bees"] });
  deepEqual(world.scene(undefined, "de").words, { New: "Neu", Rank: "Rang" });
  equal(world.scene(undefined, "en").words, undefined);
});
