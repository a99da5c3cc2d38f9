import { deepEqual, equal, ok } from "node:assert/strict";
import { renderFrame } from "../../engine/render/mod.ts";
import { countryWorld, field, heroOf, thing } from "../../tests/support/country.ts";

const lane = (things) =>
  countryWorld({ lane: { rows: field(20, 12), things } }, {
    plugins: {
      light: {},
      time: { light: [{ hour: 12, color: "#ffffff" }, { hour: 20, color: "#202040" }] },
    },
    entity: { lamp: { light: { color: "#ff8000", radius: 3 } } },
    sprite: {
      dirt: { colors: { w: "#ffffff" }, frames: { a: { rows: Array(16).fill("w".repeat(16)) } } },
    },
  });

function colorAt(world, x, y) {
  const { width, pixels } = renderFrame(world);
  const at = 4 * ((y * 16 + 8) * width + x * 16 + 8);
  return [...pixels.subarray(at, at + 3)];
}

Deno.test("a lamp fades from its colour to the night's, and does not show by day", async () => {
  const world = await lane([thing("lamp", 8, 5)]);
  deepEqual(colorAt(world, 8, 5), [255, 255, 255]);
  world.call("time.skip", { hour: 22 });
  deepEqual([8, 11].map((x) => colorAt(world, x, 5)), [[255, 128, 64], [32, 32, 64]]);
  const [red] = colorAt(world, 10, 5);
  ok(red > 32 && red < 128);
});

Deno.test("a lamp burns while its condition holds, and one that is carried goes along", async () => {
  const world = await lane([thing("lamp", 8, 5, { light: { when: "time.now.hour >= 21" } })]);
  equal(world.scene().lamps, undefined);
  world.call("time.skip", { hour: 21 });
  world.call("light.set", { entity: heroOf(world), light: { radius: 2 } });
  world.call("motion.steer", { x: 1, y: 0 });
  world.step(2);
  const { lamps, sprites, stage } = world.scene();
  deepEqual(Object.values(lamps).map(({ x }) => x).sort(), [sprites[stage.follow].x, 8]);
  ok(Object.values(lamps).some(({ follow }) => follow === stage.follow));
});
