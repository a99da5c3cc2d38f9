import { deepEqual, equal } from "node:assert/strict";
import { countryWorld, field, thing } from "../../tests/support/country.ts";

const count = (name) => [{ "flag.add": { name } }];

async function lane(zone, speed = 4) {
  const things = [
    thing("marsh", 3, 1, { zone: { width: 3, enter: count("in"), leave: count("out"), ...zone } }),
  ];
  const world = await countryWorld({ lane: { rows: field(10, 3), things } }, {
    plugins: { zone: {}, flag: {} },
    entity: { marsh: {}, hero: { body: { speed } } },
  });
  const cross = (x) => {
    world.call("motion.steer", { x, y: 0 });
    world.step(50);
    return ["in", "out"].map((name) => world.call("flag.get", { name }) || 0);
  };
  return { world, cross };
}

Deno.test("a zone fires once on the way in and once on the way out, even within one tick", async () => {
  for (const speed of [4, 1000]) {
    const { cross } = await lane({}, speed);
    deepEqual([cross(1), cross(-1)], [[1, 1], [2, 2]]);
  }
});

Deno.test("a zone for once waits until its condition holds", async () => {
  const { world, cross } = await lane({ once: true, when: `flag.get("armed")` });
  deepEqual(cross(1), [0, 0]);
  world.call("flag.set", { name: "armed", value: true });
  deepEqual([cross(-1), cross(1)], [[1, 1], [1, 1]]);
});

Deno.test("a zone whose effect is refused does nothing, and stops no one", async () => {
  const { world, cross } = await lane({
    enter: [...count("in"), { "entity.remove": { entity: 99 } }],
  });
  deepEqual(cross(1), [0, 1]);
  equal(world.call("player.where").x, 8);
});
