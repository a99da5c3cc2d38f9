import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { createEngine, folderOf } from "../../mod.ts";
import { eventsOf, faultsOf, loadErrors, mod } from "../../tests/support/games.ts";

const SMITH = `
entity:
  smith: { dialogue: smith }
dialogue:
  smith:
    start:
      branch: [{ when: flag.get("rude"), goto: sulk }]
      say:
        - Hello.
        - { text: "You again, {value} times now.", value: flag.get("met"), when: flag.get("met") }
      do: [{ flag.add: { name: met } }]
      choices:
        - { text: Any news?, once: true, say: Wolves., do: [{ flag.set: { name: wolves } }] }
        - { text: Wolves?, when: flag.get("wolves"), goto: wolves }
        - { text: You smell., do: [{ flag.set: { name: rude, value: true } }] }
    wolves: { say: In the north., goto: warning }
    warning: { say: [{ speaker: Cat, text: Miaow. }] }
    sulk: { say: Go away. }
`;

const game = (content, settings = "") =>
  folderOf("g", {
    "game.yaml": `id: g\ntitle: G\nplugins:\n  dialogue: { ${settings} }`,
    "content/talk.yaml": content,
  });
const engine = await createEngine({ game: game(SMITH) });

function meet(world = engine.createWorld({})) {
  const { entity } = world.call("entity.spawn", { from: "smith" });
  world.call("popup.open", { entity });
  return { world, entity };
}

const said = (world) => world.call("dialogue.now").lines.map(({ text }) => text);
const offered = (world) => world.call("dialogue.now").choices.map(({ text }) => text);

function pick(world, label) {
  const { method, params } = world.actions().find((action) => action.label === label);
  world.call(method, params);
}

Deno.test("choices come and go with flags, and the last reply closes the popup", async () => {
  const { world, entity } = meet();
  deepEqual([said(world), offered(world)], [["Hello."], ["Any news?", "You smell."]]);
  pick(world, "Any news?");
  deepEqual([said(world), offered(world)], [["Wolves."], ["Wolves?", "You smell."]]);
  for (const label of ["Wolves?", "Go on"]) pick(world, label);
  equal(world.scene().panels["popup.window"].children[0].text, "Cat: Miaow.");
  pick(world, "Goodbye");
  deepEqual([world.call("popup.current"), world.call("dialogue.now")], [null, null]);
  world.call("popup.open", { entity });
  deepEqual(said(world), ["Hello.", "You again, 1 times now."]);
  pick(world, "You smell.");
  world.call("popup.open", { entity });
  deepEqual(said(world), ["Go away."]);
  equal((await engine.replay(world.replay())).hash(), world.hash());
});

Deno.test("closing the popup ends the talk, and a reply that is not on offer is refused", () => {
  const { world } = meet();
  throws(() => world.call("dialogue.choose", { choice: 3 }), /from 1 to 2/);
  world.call("popup.close");
  throws(() => world.call("dialogue.choose", { choice: 1 }), /not talking/);
});

Deno.test("an effect begins a talk with no entity, over whatever popup was open", () => {
  const { world } = meet();
  world.call("dialogue.start", { dialogue: "smith", speaker: "A voice" });
  equal(world.scene().panels["popup.window"].title, "A voice");
  pick(world, "You smell.");
  equal(world.call("popup.current"), null);
});

Deno.test("with no popup the lines are events, and the last of them ends the talk", async () => {
  const world = (await createEngine({ game: game(SMITH, "popup: false") })).createWorld({});
  const events = eventsOf(world, () => {
    world.call("dialogue.start", { dialogue: "smith" });
    for (const label of ["Any news?", "Wolves?", "Go on"]) pick(world, label);
  });
  deepEqual(
    events.filter(({ type }) => type === "dialogueSay").map(({ data }) => data.text),
    ["Hello.", "Wolves.", "In the north.", "Miaow."],
  );
  deepEqual([events.at(-1).type, world.call("dialogue.now")], ["dialogueEnd", null]);
});

Deno.test("a choice whose effect is refused is greyed out with the reason, and is not spent", () => {
  const world = engine.createWorld({});
  const choices = [{ text: "Pay", once: true, do: [{ "flag.add": { name: "purse" } }] }];
  world.put("dialogue", "smith", { start: { say: "Well?", choices } });
  world.call("flag.set", { name: "purse", value: "lint" });
  meet(world);
  const [button] = world.scene().panels["popup.window"].children[1].children;
  ok(button.disabled);
  match(button.note, /holds text/);
  world.call("flag.clear", { name: "purse" });
  pick(world, "Pay");
  deepEqual(world.call("flag.list"), { purse: 1 });
});

Deno.test("an edit that takes away the current node leaves a way to talk afresh", () => {
  const { world } = meet();
  for (const label of ["Any news?", "Wolves?"]) pick(world, label);
  world.put("dialogue", "smith", { start: { say: "New." } });
  pick(world, "Talk");
  deepEqual(said(world), ["New."]);
});

Deno.test("a save made in the middle of a mod's dialogue loads without the mod", async () => {
  const files = { "content/a.yaml": "dialogue: { a: { start: { say: Hi. } } }" };
  const mods = [mod("extra", undefined, { files })];
  const modded = (await createEngine({ game: game(SMITH), mods })).createWorld({});
  modded.call("dialogue.start", { dialogue: "extra:a" });
  const world = engine.createWorld({});
  world.load(modded.save());
  deepEqual(said(meet(world).world), ["Hello."]);
});

Deno.test("a condition that fails in a mod's dialogue is that mod's fault, and hides one choice", async () => {
  const files = {
    "content/a.yaml":
      `dialogue: { a: { start: { choices: [{ text: A, when: '"x" * 2' }, { text: B }] } } }`,
  };
  const mods = [mod("extra", undefined, { files })];
  const world = (await createEngine({ game: game(SMITH), mods })).createWorld({});
  world.call("dialogue.start", { dialogue: "extra:a" });
  deepEqual(offered(world), ["B"]);
  world.call("dialogue.choose", { choice: 1 });
  match(faultsOf(world, "extra")[0].message, /dialogue "extra:a"/);
});

Deno.test("dangling links, unreachable nodes and silent loops are found with their lines", async () => {
  const errors = await loadErrors({
    game: game(`dialogue:
  dangling:
    start:
      choices:
        - { text: Go, goto: nowere }
    nowhere: {}
  island:
    start: {}
    lost: { say: Help. }
  loop:
    start: { goto: start }
  headless:
    first: {}`),
  });
  for (
    const expected of [
      /talk.yaml:5:29 .*unknown node "nowere"/,
      /talk.yaml:9:\d+ .*nothing leads to this node/,
      /talk.yaml:11:\d+ .*back to itself/,
      /talk.yaml:1[23]:\d+ .*a node called "start"/,
    ]
  ) match(errors.join("\n"), expected);
});
