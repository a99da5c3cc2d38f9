import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { cottage, replies } from "../../tests/adventure/typing.ts";
import { eventsOf } from "../../tests/support/games.ts";

const after = (...lines) => {
  const world = cottage.createWorld();
  replies(world, ...lines.slice(0, -1));
  return replies(world, lines.at(-1));
};

Deno.test("case, articles, accents, punctuation, spacing and word order make no difference", () => {
  for (
    const line of [
      "take brass key",
      "  TAKE   the Brass KEY!!\r",
      '\uFEFFget "a shiny key"...',
      "please pick the brass key up",
      "pick up, the shiny brass-key",
      "ｔａｋｅ\tbrass",
      "grab brass keys",
    ]
  ) deepEqual(after(line), ["You take the brass key."], line);
  deepEqual(after("take CREME brulee"), ["You take the fish."]);
});

Deno.test("an opening such as `I want to` is passed over", () => {
  for (
    const line of ["I want to take the fish", "can I take fish?", "let's get fish", "I take fish"]
  ) {
    deepEqual(after(line), ["You take the fish."], line);
  }
  deepEqual(after("I'd like to frobnicate"), ["I do not know the word “frobnicate”."]);
});

Deno.test("a full stop inside a name does not end the command", () => {
  const world = cottage.createWorld();
  world.put("noun", "troll", { name: "Dr Troll", person: true });
  deepEqual(replies(world, "give Dr. Troll the fish. i"), [
    "You take the fish.",
    "Munch.",
    "[+3 points]",
    "You are carrying nothing.",
  ]);
});

Deno.test("scenery and directions may be named after where they are", () => {
  const world = cottage.createWorld();
  world.put("noun", "wall", { in: "hall" });
  for (const line of ["open the wall safe", "open hall safe"]) {
    equal(replies(world.fork(), line)[0], "You open the safe.", line);
  }
  match(after("use fish safe")[0], /^I followed you as far as “use”/);
  for (const line of ["leave the hall", "get out of here", "exit room"]) {
    deepEqual(after(line), after("out"), line);
  }
});

Deno.test("two things may come in either order, and what must be in hand is picked up", () => {
  for (
    const line of ["give the fish to the troll", "give troll the fish", "feed troll with fish"]
  ) {
    deepEqual(after(line), ["You take the fish.", "Munch.", "[+3 points]"], line);
  }
  deepEqual(after("take fish", "put it in box"), ["You put the fish in the box."]);
  deepEqual(after("take fish", "give him it"), ["Munch.", "[+3 points]"]);
});

Deno.test("an ambiguous noun is asked about, and the next line answers or changes the subject", () => {
  deepEqual(after("take key"), ["Do you mean the brass key or the iron key?"]);
  for (const answer of ["iron", "the iron one", "iron key", "second", "2", "take iron key"]) {
    deepEqual(after("take key", answer), ["You take the iron key."], answer);
  }
  deepEqual(after("take key", "irno", "iron"), ["You take the iron key."]);
  deepEqual(after("take key", "i"), ["You are carrying nothing."]);
  match(after("take key", "i", "iron")[0], /what to do with the iron key/);
  deepEqual(after("take iron key", "take key"), ["You take the brass key."]);
  deepEqual(after("take all", "put key in box", "shiny"), ["You put the brass key in the box."]);
});

Deno.test("a missing noun is asked for", () => {
  deepEqual(after("take"), ["What do you want to take?"]);
  deepEqual(after("take fish", "put it"), ["What do you want to put the fish in?"]);
  deepEqual(after("take fish", "put", "fish", "in the box"), ["You put the fish in the box."]);
  equal(after("go", "north")[0], "Yard");
});

Deno.test("again repeats the last command, and it is the last thing named", () => {
  deepEqual(after("again"), ["There is nothing to repeat yet."]);
  deepEqual(after("open it"), ["I am not sure what “it” stands for."]);
  deepEqual(after("take fish", "score", "g"), ["You already have the fish."]);
  deepEqual(after("x safe", "n", "open it"), ["You see no “safe” here."]);
});

Deno.test("a suggestion is never a secret verb or something unseen", () => {
  match(after("exmaine box")[0], /Did you mean “examine”/);
  deepEqual(after("frotx"), ["I do not know the word “frotx”."]);
  deepEqual(after("take sceptr"), ["I do not know the word “sceptr”."]);
  match(after("open safe", "take sceptr")[0], /Did you mean “sceptre”/);
  match(after("put fish troll safe")[0], /Try “put … in …”/);
});

Deno.test("all is whatever fits the verb, less what is excepted", () => {
  const carried = (...lines) => after(...lines, "i")[0];
  equal(
    carried("take everything except box and brass key"),
    "You are carrying a fish and an iron key.",
  );
  equal(carried("open safe", "take all from safe"), "You are carrying a sceptre.");
  equal(carried("take all", "put all in box"), "You are carrying a box.");
  deepEqual(after("drop all"), ["There is nothing here for that."]);
  deepEqual(after("eat all"), ["One thing at a time, please."]);
});

Deno.test("each command of a line sees what the last did, and a refusal ends the line", () => {
  deepEqual(after("take fish and n, take light then drop it").filter((it) => !/can see/.test(it)), [
    "You take the fish.",
    "Yard",
    "You take the light.",
    "You put the light down.",
  ]);
  deepEqual(after("take fish. n", "drop fish. take fish and light").slice(1), [
    "You take the fish.",
    "You take the light.",
  ]);
  deepEqual(after("west. take fish"), ["There is no way through there. You can go north."]);
  equal(after("n", "go to the great hall")[0], "Great Hall");
});

Deno.test("a topic may be anything, and need not be present", () => {
  deepEqual(after("ask the troll about this awful weather"), ["Damp."]);
  deepEqual(after("ask troll about plate tectonics"), ["The troll knows nothing about that."]);
});

Deno.test("a line over 200 characters is refused, and leaves no trace", () => {
  const world = cottage.createWorld();
  const before = world.hash();
  throws(() => world.call("parser.say", { text: "n. ".repeat(500_000) }), /200 characters/);
  equal(world.hash(), before);
});

Deno.test("save, restore, restart and quit are asked of the host, and end the line", () => {
  const world = cottage.createWorld();
  const lines = [
    "Save Before Lunch. n",
    "save a",
    "look. restore my_keys-2",
    "save my game",
    "quit",
  ];
  const events = eventsOf(world, () => replies(world, ...lines));
  deepEqual(events.filter(({ type }) => type === "playerRequest").map(({ data }) => data), [
    { slot: "before-lunch", wish: "save" },
    { slot: "a", wish: "save" },
    { slot: "my_keys-2", wish: "restore" },
    { wish: "save" },
    { wish: "quit" },
  ]);
  equal(world.call("room.current"), "hall");
});

Deno.test("any line gets a reply, agrees with its preview, and replays", async () => {
  const words = ("take drop put give open ask go undo again all but and then it him one in to " +
    "about up key brass iron fish box safe troll sceptre me north s 1 eat save , . ! # #fish " +
    "__proto__ constructor {noun} $& =1 é 鍵 \u202e \ud800").split(" ");
  const token = fc.oneof({ arbitrary: fc.constantFrom(...words), weight: 12 }, {
    arbitrary: fc.string({ unit: "binary", maxLength: 4 }),
    weight: 1,
  });
  const line = fc.array(token, { maxLength: 6 }).map((tokens) => tokens.join(" "));
  let world;
  fc.assert(
    fc.property(fc.array(line, { minLength: 25, maxLength: 25 }), (lines) => {
      world = cottage.createWorld();
      for (const text of lines) {
        const preview = world.call("parser.read", { text });
        let result;
        const events = eventsOf(world, () => result = world.call("parser.say", { text }));
        const told = events.filter(({ type, data }) =>
          type === "transcriptLine" && data.tone !== "typed" || type === "playerRequest" ||
          type === "storyDeed"
        );
        ok(told.length > 0 && !events.some(({ type }) => type === "fault"), text);
        equal(result.understood, preview.understood, text);
        if (preview.reply) equal(told[0].data.text, preview.reply);
      }
    }),
    { seed: 7, numRuns: 40 },
  );
  equal((await cottage.replay(world.replay())).hash(), world.hash());
});
