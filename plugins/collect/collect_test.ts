import { deepEqual, equal } from "node:assert/strict";
import { countryWorld, field, thing } from "../../tests/support/country.ts";

const yardWith = (things) =>
  countryWorld({ yard: { rows: field(5, 3), things } }, {
    plugins: { collect: {} },
    entity: { hero: {}, gem: { prize: { points: 5 } } },
  });
const shown = (world) => world.scene().panels["collect.points"]?.children.map(({ text }) => text);

Deno.test("points are shown only in a game with prizes, and a lone player's without a name", async () => {
  equal(shown(await yardWith([])), undefined);
  const world = await yardWith([thing("gem", 2, 1)]);
  deepEqual(shown(world), ["0"]);
  world.call("player.move", { direction: "right" });
  deepEqual(shown(world), ["5"]);
});
