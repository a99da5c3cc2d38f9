import { deepEqual, equal, throws } from "node:assert/strict";
import { createEngine, readFolder } from "../../mod.ts";
import { builtIn, farm, ROOT } from "../../tests/support/games.ts";
import { bagOf, market } from "../../tests/support/market.ts";
import { act, madeFrom } from "../../tests/support/play.ts";

async function sown(crop) {
  const world = await farm();
  world.call("mod.disable", { id: "rain" });
  world.call("item.give", { item: `${crop}-seeds` });
  while (!world.call("crop.inSeason", { crop })) world.call("time.sleep");
  world.call("crop.till");
  world.call("crop.plant", { crop });
  return world;
}

function tend(world, days) {
  for (let day = 0; day < days; day++) {
    world.call("crop.water");
    world.call("time.sleep");
  }
}

const plantIn = (world) => world.call("crop.list")[0];

Deno.test("a crop left dry overnight does not grow", async () => {
  const world = await sown("turnip");
  tend(world, 1);
  world.call("time.sleep");
  deepEqual([plantIn(world).stage, plantIn(world).daysLeft, plantIn(world).wet], [1, 2, false]);
  throws(() => world.call("crop.harvest"), /needs 2 more watered days/);
});

Deno.test("each of the eight crops ripens within its first season, and pays for its seed", async () => {
  const crops = (await farm()).content.all("crop", {});
  equal(Object.keys(crops).length, 8);
  for (const [crop, { seed, yields }] of Object.entries(crops)) {
    const world = await sown(crop);
    for (let day = 1; day < 7 && plantIn(world); day++) {
      tend(world, 1);
      if (plantIn(world).ripe) world.call("crop.harvest");
    }
    const price = (item) => world.call("shop.price", { item, side: "sell" });
    const corn = crop === "corn" ? 2 : 1;
    equal(
      corn * world.call("item.count", { item: yields }) * price(yields) > price(seed),
      true,
      crop,
    );
  }
});

Deno.test("a crop that regrows stays and ripens again; any other is gone", async () => {
  const [berry, turnip] = [await sown("strawberry"), await sown("turnip")];
  for (const world of [berry, turnip]) {
    tend(world, 4);
    world.call("crop.harvest");
  }
  deepEqual([plantIn(berry).daysLeft, plantIn(turnip)], [1, undefined]);
  tend(berry, 1);
  berry.call("crop.harvest");
  equal(berry.call("item.count", { item: "strawberry" }), 2);
});

Deno.test("a new season withers what does not grow in it, and spares what does", async () => {
  const [melon, corn] = [await sown("melon"), await sown("corn")];
  for (const world of [melon, corn]) tend(world, 7);
  deepEqual([plantIn(melon).withered, plantIn(melon).ripe, plantIn(corn).ripe], [
    true,
    false,
    true,
  ]);
  melon.call("crop.harvest");
  deepEqual([plantIn(melon), melon.call("item.count", { item: "melon" })], [undefined, 0]);
});

Deno.test("sowing is refused, and costs no seed, on bare ground, out of season or twice", async () => {
  const world = await farm();
  world.call("item.give", { item: "melon-seeds" });
  throws(() => world.call("crop.plant", { crop: "turnip" }), /not tilled/);
  throws(() => world.call("crop.till", { x: 6, y: 7 }), /cannot be tilled/);
  world.call("crop.till");
  throws(() => world.call("crop.plant", { crop: "melon" }), /only in Summer/);
  throws(() => world.call("crop.plant", { crop: "strawberry" }), /Not enough Strawberry seeds/);
  world.call("crop.plant", { crop: "turnip" });
  throws(() => world.call("crop.plant", { crop: "turnip" }), /grows here already/);
  deepEqual(["turnip-seeds", "melon-seeds"].map((item) => world.call("item.count", { item })), [
    7,
    1,
  ]);
});

Deno.test("the rain mod waters crops on the days that it forecast", async () => {
  const world = await farm();
  world.call("crop.till");
  world.call("crop.plant", { crop: "turnip" });
  const days = Array.from({ length: 40 }, () => {
    const { tomorrow } = world.call("rain.forecast");
    world.call("time.sleep");
    equal(plantIn(world).wet, tomorrow);
    equal(Object.keys(world.scene().overlays).length, Number(tomorrow));
    return tomorrow;
  });
  deepEqual([...new Set(days)].sort(), [false, true]);
});

const daysLeft = (world) => world.call("crop.list")[0].daysLeft;

async function sownPlot() {
  const world = await market();
  world.call("player.interact", { x: 4, y: 1 });
  act(world, "Plant Cress");
  return world;
}

Deno.test("a plot is sown, watered and harvested from its popup, and grows only while wet", async () => {
  const world = await sownPlot();
  world.step(200);
  equal(daysLeft(world), 3);
  act(world, "Water");
  world.step(149);
  equal(daysLeft(world), 1);
  world.step(1);
  act(world, "Harvest Cress");
  deepEqual([bagOf(world).cress, bagOf(world).seed], [1, 1]);
  // The soil is still wet.
  act(world, "Plant Cress");
  world.step(50);
  equal(daysLeft(world), 2);
});

Deno.test("a crop that counts ticks grows through sleep, and is tended only from near by", async () => {
  const world = await sownPlot();
  act(world, "Water");
  world.call("time.sleep");
  equal(daysLeft(world), 0);
  world.call("player.move", { direction: "left" });
  throws(() => world.call("crop.harvest", { entity: madeFrom(world, "bed") }), /out of reach/);
});

Deno.test("a plant that comes back with its mod to a tile that is sown again goes in the bag", async () => {
  const mods = [readFolder(`${ROOT}/examples/mods/blueberries`, "blueberries")];
  const modded = await createEngine({ game: builtIn("farm"), mods });
  const world = modded.createWorld({ seed: 1 });
  const [crop, { seed }] = Object.entries(world.content.all("crop", {})).find(([id]) =>
    id.includes(":")
  );
  world.call("item.give", { item: seed });
  while (!world.call("crop.inSeason", { crop })) world.call("time.sleep");
  world.call("crop.till");
  world.call("crop.plant", { crop });
  const { map, x, y } = plantIn(world);
  world.reload((await farm()).bundle);
  const untouched = world.fork();
  world.call("entity.spawn", {
    components: { position: { map, x, y }, plant: { crop: "turnip" } },
  });
  const outcomes = [world, untouched].map((each) => {
    each.reload(modded.bundle);
    return [each.call("crop.list").map((it) => it.crop), each.call("item.count", { item: seed })];
  });
  deepEqual(outcomes, [[["turnip"], 1], [[crop], 0]]);
});
