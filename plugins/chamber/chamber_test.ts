import { deepEqual, equal, notEqual, throws } from "node:assert/strict";
import { builtIn, worldWith } from "../../tests/support/games.ts";

Deno.test("a chamber follows from the seed, and a malformed layout is refused", async () => {
  const world = await worldWith({ game: builtIn("gems") });
  const drawn = (seed) => {
    world.reset({ seed });
    return JSON.stringify(world.call("sight.things"));
  };
  equal(drawn(1), drawn(1));
  notEqual(drawn(1), drawn(2));
  equal(world.call("collect.standing").left, 9);
  const lay = (layout) => () => world.reset({ options: { layout } });
  throws(lay("#R.#"), /one start for "blue", found 0/);
  throws(lay("#RB#\n#?.#"), /row 2: character 2 is "\?"/);
  throws(lay(""), /malformed/);
});

Deno.test("the last gem ends the game, and playing again clears the points", async () => {
  const world = await worldWith({ game: builtIn("gems") }, { options: { layout: "R*B" } });
  world.call("player.move", { direction: "left" }, "blue");
  deepEqual(world.call("collect.standing"), { points: 0, lead: -1, left: 0 });
  const title = (actor) => world.scene(actor).ending.title;
  deepEqual([title("red"), title("blue")], ["You lose.", "You win!"]);
  world.call("chamber.restart");
  deepEqual(world.call("collect.standing"), { points: 0, lead: 0, left: 1 });
});
