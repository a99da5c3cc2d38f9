import { deepEqual, equal, throws } from "node:assert/strict";
import { enterRoom, roomMeaning } from "../../cli/room_sheet.ts";
import { EGA } from "../../engine/picture/colors.ts";
import { exampleGame } from "../support/examples.ts";
import { worldWith } from "../support/games.ts";

const ruin = () => worldWith({ game: exampleGame("ruin") });

Deno.test("the example game ruin is won through world.actions, in the kit's EGA colours", async () => {
  const world = await ruin();
  for (const wanted of ["Walk to the plate", "Go east", "Walk to hoard"]) {
    const { method, params } = world.actions().find(({ label }) => label === wanted);
    world.call(method, params);
  }
  equal(world.call("game.outcome"), "won");
  deepEqual({ ...world.content.get("palette", "ega", {}) }, EGA);
});

Deno.test("a room's meaning shows its floor, walls, water, triggers and depths apart", async () => {
  const world = await ruin();
  throws(() => enterRoom(world, "feld"), /Did you mean "field"/);
  enterRoom(world, "field");
  const { width, pixels } = roomMeaning(world, 1);
  const at = ([x, y]) => pixels.subarray(4 * (y * width + 2 * x)).slice(0, 3).toHex();
  deepEqual(
    [[5, 160], [55, 119], [120, 150], [22, 101], [60, 90], [100, 90]].map(at),
    ["000000", "ffffff", "3377ff", "55ff55", "8c2f6b", "5b2a86"],
  );
});
