import { deepEqual, equal } from "node:assert/strict";
import { eventsOf, worldWith } from "./support/games.ts";
import { exampleGame } from "./support/examples.ts";
import { until } from "./support/play.ts";

Deno.test("the example game hamlet can be played through by world.actions", async () => {
  const world = await worldWith({ game: exampleGame("hamlet") });
  const walk = ({ method, params }) =>
    eventsOf(world, () => {
      world.call(method, params);
      until(world, () => !world.call("player.walking"));
    }).filter(({ type }) => type === "message").map(({ data }) => data.text);
  const act = (label) => walk(world.actions().find((action) => action.label === label));

  deepEqual(walk({ method: "player.goto", params: { x: 2, y: 8 } }), ["Nettles!"]);
  deepEqual(act("Cross to the island"), ["The tunnel is flooded until evening."]);
  until(world, () => world.call("time.now").hour === 8);
  act("Go to The Cellar");
  deepEqual(act("Go to the keeper"), ["I work below from seven until noon."]);
  act("Go to The Green");
  world.call("time.skip", { hour: 18 });
  act("Cross to the island");
  equal(world.status().outcome, "won");
});
