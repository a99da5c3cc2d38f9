import { deepEqual, equal, throws } from "node:assert/strict";
import { createEngine } from "../../mod.ts";
import { builtIn } from "../../tests/support/games.ts";
import { act } from "../../tests/support/play.ts";

const engine = await createEngine({ game: builtIn("gems") });
const options = { layout: "#######\n#R.*.B#\n#...*.#\n#######" };

Deno.test("the computer takes the gems from a lone player who asks for a race and stands still", () => {
  const world = engine.createWorld({ options });
  world.step(100);
  equal(world.call("collect.standing").left, 2);
  act(world, "Race the computer");
  world.step(100);
  deepEqual(world.call("collect.standing"), { points: 0, lead: -2, left: 0 });
  world.call("chamber.restart");
  act(world, "Race the computer");
});

Deno.test("the computer leaves a seat to whoever moves in it, and takes none in a match", () => {
  const world = engine.createWorld({ options });
  world.call("collect.race");
  world.call("player.move", { direction: "down" }, "blue");
  world.step(100);
  equal(world.call("collect.standing").left, 2);
  world.call("party.join", { who: "red", name: "Red" });
  throws(() => world.call("collect.race"), /No race/);
});
