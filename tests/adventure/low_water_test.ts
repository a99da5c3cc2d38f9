import { deepEqual, equal, ok } from "node:assert/strict";
import { createEngine } from "../../mod.ts";
import { builtIn } from "../support/games.ts";
import { deadEnds, playLines, replies, WALKTHROUGH } from "./typing.ts";

const engine = await createEngine({ game: builtIn("adventure") });

/** The world as the walkthrough leaves it just before a line. */
function before(line) {
  const index = WALKTHROUGH.indexOf(line);
  ok(index >= 0, line);
  return playLines(engine.createWorld(), WALKTHROUGH.slice(0, index));
}

Deno.test("the walkthrough is understood throughout, wins with every point, and replays", async () => {
  const world = engine.createWorld();
  for (const text of WALKTHROUGH) {
    deepEqual(world.call("parser.read", { text }), { reply: "", understood: true }, text);
    playLines(world, [text]);
  }
  deepEqual([world.status().outcome, world.call("story.score")], ["won", {
    max: 100,
    points: 100,
  }]);
  equal((await engine.replay(world.replay())).hash(), world.hash());
});

Deno.test("no state of the game is a dead end", () => {
  const { verdict, states, doubts, stopped } = deadEnds(engine.createWorld());
  deepEqual([verdict, doubts, stopped], ["no-dead-end", [], undefined]);
  ok(states > 500);
});

Deno.test("in a copy where the goat eats the certificate, the solver finds that dead end", () => {
  const world = engine.createWorld();
  const effects = [{ "item.take": { item: "certificate" } }];
  world.put("response", "goat-paper", {
    verb: "give",
    noun: "certificate",
    second: "goat",
    do: effects,
  });
  const { verdict, steps } = deadEnds(world);
  deepEqual([verdict, steps.at(-1).label], ["dead-end", "give certificate to goat"]);
});

Deno.test("each death can be undone, by word or by foot", () => {
  const walkTo = (x, y) => (world) => {
    world.call("room.walk", { x, y });
    world.step(200);
  };
  for (
    const [line, ...deaths] of [
      ["lower it into the well", "jump in the well", "kick goat"],
      ["pour water on the whale", "enter whale", "jump into quicksand", walkTo(84, 158)],
      ["take salt", "jump down the plughole", walkTo(92, 121)],
      ["sprinkle salt on the brambles", "jump off cliff"],
    ]
  ) {
    const world = before(line);
    const was = [world.status().score, world.call("item.list"), world.call("room.current")];
    for (const death of deaths) {
      if (typeof death === "string") replies(world, death);
      else death(world);
      equal(world.status().outcome, "lost", String(death));
      playLines(world, ["undo"]);
      equal(world.status().outcome, null);
      deepEqual([world.status().score, world.call("item.list"), world.call("room.current")], was);
    }
  }
});

Deno.test("everything that can be named has a description of its own", () => {
  const items = engine.bundle.content.ids("item", {});
  const topics = ["song", "kippers"];
  const plain = [...engine.bundle.content.ids("noun", {})]
    .filter(([id, noun]) => !noun.description && !noun.container && !items.get(id)?.description);
  deepEqual(plain.map(([id]) => id).sort(), topics.sort());
});
