import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { folderOf, Refusal } from "../../mod.ts";
import { COTTAGE, cottage, replies } from "../../tests/adventure/typing.ts";
import { faultsOf, loadErrors, mod, worldWith } from "../../tests/support/games.ts";

const where = (world, noun) => world.call("story.where", { noun });

Deno.test("a closed container hides what it holds, and none goes inside itself", () => {
  const world = cottage.createWorld();
  throws(() => world.call("story.do", { verb: "take", noun: "sceptre" }), /no such thing/);
  deepEqual(
    replies(world, "take box. open safe. put sceptre in box. close box. x sceptre").slice(-3),
    [
      "You put the sceptre in the box.",
      "You close the box.",
      "You see no “sceptre” here.",
    ],
  );
  deepEqual(replies(world, "open box", "put box in box", "put box in safe").slice(-2), [
    "The box does not belong in the box.",
    "The box does not belong in the safe.",
  ]);
  replies(world, "n");
  ok(world.call("story.sees", { noun: "sceptre" }));
});

Deno.test("a drawn noun leaves the stage when taken, and is drawn where it is dropped", () => {
  const world = cottage.createWorld();
  ok(replies(world, "look").includes("A fish is on the slab."));
  replies(world, "take fish");
  deepEqual([where(world, "fish"), world.call("room.things")], ["carried", ["troll"]]);
  replies(world, "n. drop fish");
  deepEqual([where(world, "fish"), world.call("room.things")], ["yard", ["fish"]]);
  ok(replies(world, "look").includes("You can see a fish and a light here."));
  world.call("item.give", { item: "fish" });
  deepEqual(world.call("room.things"), []);
});

Deno.test("a character is seen to leave, and is found in the next room", () => {
  const world = cottage.createWorld();
  replies(world, "push troll");
  const told = world.step(100).events.filter(({ type }) => type === "transcriptLine");
  deepEqual(told.map(({ data }) => data.text), ["The troll stumps off."]);
  equal(replies(world, "n", "ask troll about weather").at(-1), "Damp.");
});

Deno.test("conditions hide nouns, and what is far can be seen but not reached", () => {
  const world = cottage.createWorld();
  equal(replies(world, "n", "take sun").at(-1), "The sun is out of reach.");
  deepEqual(replies(world, "x sun"), ["You see nothing special about the sun."]);
  equal(replies(world, "frotz", "x sun").at(-1), "You see no “sun” here.");
});

Deno.test("a response whose effect is refused says nothing, and the next is tried", () => {
  deepEqual(replies(cottage.createWorld(), "take box", "give box to troll").slice(1), [
    "He spurns the box.",
  ]);
});

Deno.test("an award is given once, toward a known maximum", () => {
  const world = cottage.createWorld();
  deepEqual(replies(world, "frotz", "frotz", "score"), ["[+1 point]", "You have 1 of 4 points."]);
});

Deno.test("a death is undone whole, after a save and a load too, and the log replays", async () => {
  const world = cottage.createWorld();
  replies(world, "frotz. take fish. eat it");
  equal(world.status().outcome, "lost");
  deepEqual(world.actions().map(({ method }) => method), ["story.undo"]);
  match(replies(world, "north")[0], /You are dead/);
  equal(world.scene().ending.text, "A bone.");
  const loaded = cottage.createWorld();
  loaded.load(world.save());
  for (const each of [world, loaded]) equal(replies(each, "undo")[0], "Undone: eat fish");
  deepEqual([loaded.status().outcome, where(loaded, "fish")], [null, "carried"]);
  equal(loaded.hash(), world.hash());
  deepEqual(replies(loaded, "undo", "again", "undo").at(-1), "There is nothing to undo.");
  deepEqual([where(loaded, "fish"), loaded.call("story.score").points], ["hall", 0]);
  equal((await cottage.replay(loaded.replay())).hash(), loaded.hash());
});

Deno.test("a hero who walks to her death comes back on safe ground with all that she had", () => {
  const world = cottage.createWorld();
  replies(world, "take fish");
  world.call("room.walk", { x: 1, y: 14 });
  world.step(30);
  equal(world.status().outcome, "lost");
  world.call("story.undo");
  world.step(30);
  const { x, y } = world.call("room.where");
  deepEqual([world.status().outcome, x, y, where(world, "fish")], [null, 8, 8, "carried"]);
});

Deno.test("a death can be undone even after the content has changed", () => {
  const world = cottage.createWorld();
  replies(world, "take fish. eat it");
  world.put("award", "extra", { points: 1 });
  replies(world, "undo");
  equal(world.status().outcome, null);
});

Deno.test("whatever any deed can change, one of world.actions changes too", () => {
  const world = cottage.createWorld();
  replies(world, "take fish and iron key. open safe");
  const start = world.checkpoint();
  const outcomeOf = (method, params) => {
    world.restore(start);
    try {
      world.call(method, params);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    const { places, flipped, awards } = world.state("story");
    const { flag, item, room, game } = world.hashes();
    return JSON.stringify([places, flipped, awards, flag, item, room, game]);
  };
  const offered = new Set(world.actions().map(({ method, params }) => outcomeOf(method, params)));
  world.restore(start);
  const nouns = [undefined, "north", "me", "fish", "iron-key", "box", "safe", "sceptre", "troll"];
  const reached = new Set();
  for (const [verb, { forms }] of world.content.ids("verb", {})) {
    for (const second of /second|topic/.test(forms.join()) ? nouns : [undefined]) {
      for (const noun of nouns) {
        const outcome = outcomeOf("story.do", { verb, noun, second });
        ok(offered.has(outcome), `${verb} ${noun} ${second}`);
        reached.add(outcome);
      }
    }
  }
  ok(reached.size > 15);
});

Deno.test("observing is refused where it would change something", () => {
  const world = cottage.createWorld();
  for (const params of [{ verb: "take", noun: "fish" }, { verb: "frotz" }, { verb: "undo" }]) {
    throws(() => world.call("story.observe", params), /would change/);
  }
});

Deno.test("a mod adds nouns and responses, and one that fails is its own fault", async () => {
  const files = {
    "content/a.yaml": `
item: { pebble: { name: pebble } }
noun: { pebble: { in: hall } }
response:
  skim: { verb: throw, noun: pebble, say: Plop. }
  broken: { verb: throw, noun: pebble, when: '"x" * 2', say: Never. }`,
  };
  const game = folderOf("cottage", COTTAGE);
  const world = await worldWith({ game, mods: [mod("beach", undefined, { files })] });
  deepEqual(replies(world, "throw pebble"), ["You take the pebble.", "Plop."]);
  match(faultsOf(world, "beach")[0].message, /response "beach:broken"/);
  const plain = cottage.createWorld();
  plain.load(world.save());
  deepEqual(replies(plain, "again", "i"), [
    "There is nothing to repeat yet.",
    "You are carrying nothing.",
  ]);
});

Deno.test("slips in a story are found at load, with their lines", async () => {
  const errorsOf = async (slips) =>
    (await loadErrors({ game: folderOf("c", { ...COTTAGE, "content/slips.yaml": slips }) })).join(
      "\n",
    );
  const errors = await errorsOf(`noun:
  mop: { in: hlal, replies: { sweep: No. } }
  sack: { in: sack, container: open }
response:
  a: { verb: take, noun: fsih }
  b: { verb: take, do: [story.move: { noun: fish, to: celar }] }`);
  for (
    const expected of [
      /slips.yaml:2:14 .*"hlal". Did you mean "hall"/,
      /slips.yaml:2:\d+ .*unknown verb "sweep"/,
      /slips.yaml:3:\d+ .*inside itself/,
      /slips.yaml:5:\d+ .*"fsih". Did you mean "fish"/,
      /slips.yaml:6:\d+ .*unknown room or container "celar"/,
    ]
  ) match(errors, expected);
  match(
    await errorsOf(`verb: { zap: { forms: ["zap {thing}"] } }`),
    /slips.yaml:1:\d+ .*found "\{thing\}"/,
  );
});

Deno.test("a misspelt id gets a suggestion where a list of ids would also do", () => {
  const put = (response) => () => cottage.createWorld().put("response", "slip", response);
  throws(put({ verb: "unlok" }), /unknown verb "unlok". Did you mean "unlock"/);
  throws(put({ verb: "look", room: "Yard" }), /Did you mean "yard"/);
});
