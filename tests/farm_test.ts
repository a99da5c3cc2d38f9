import { deepEqual, equal, ok } from "node:assert/strict";
import { builtIn, farm, mod, visit, worldWith } from "./support/games.ts";

const FIELD = Array.from({ length: 20 }, (_, i) => ({ x: 3 + i % 10, y: 9 + Math.floor(i / 10) }));

/** What to sow on the first days of each season. */
const PLAN = {
  spring: ["turnip", 4],
  summer: ["melon", 2],
  autumn: ["pumpkin", 2],
  winter: ["frostberry", 2],
};

/** One day of a plain player's, using player commands only. */
function workDay(world) {
  const count = (item) => world.call("item.count", { item });
  const plantAt = ({ x, y }) => world.call("crop.list").find((it) => it.x === x && it.y === y);
  const use = (item, { x, y }) => {
    world.call("item.hold", { item });
    visit(world, x, y);
  };
  const { season, day } = world.call("time.now");
  const [crop, lastDay] = PLAN[season];
  const seed = `${crop}-seeds`;

  for (const tile of FIELD) if (plantAt(tile)?.ripe || plantAt(tile)?.withered) use("hoe", tile);
  const hen = world.call("behavior.list").find(({ name }) => name === "a hen");
  use("hoe", hen);
  visit(world, 19, 5);
  for (const { method, params } of world.actions()) {
    if (method === "shop.sell" && params.count === count(params.item)) world.call(method, params);
  }
  const free = day <= lastDay ? FIELD.filter((tile) => !plantAt(tile)) : [];
  const price = world.call("shop.price", { item: seed, side: "buy" });
  const wanted = Math.min(free.length - count(seed), Math.floor(count("gold") / price));
  if (wanted > 0) world.call("shop.buy", { item: seed, count: wanted });
  for (const tile of free.slice(0, count(seed))) {
    const { entities } = world.call("map.at", { map: "valley", ...tile });
    if (!entities.some((id) => world.entity(id).soil)) use("hoe", tile);
    use(seed, tile);
  }
  for (const tile of FIELD) if (plantAt(tile)?.wet === false) use("watering-can", tile);
  if (count("gold") >= 7500) visit(world, 34, 5);
  visit(world, 6, 5);
}

Deno.test("a third of the field, tended daily, mends the mill within the first year", async () => {
  const world = await farm(5);
  while (world.status().outcome === null && world.call("time.now").year === 1) workDay(world);
  equal(world.status().outcome, "won");
  ok(world.call("time.now").elapsed > 14, "it should take more than two seasons");
  world.step(50);
  deepEqual(world.call("quest.list").active, []);
  deepEqual(world.call("mod.list")[0].faults, []);
});

Deno.test("a mod hears every one of the farm's hooks", async () => {
  const names =
    "DayStart SeasonChange CropGrow CropHarvest ItemAcquire ItemUse Transaction TriggerFire".split(
      " ",
    );
  const hooks = names.map((name) => `on${name}(ctx, event) { ctx.state.${name} = event; }`);
  const world = await worldWith({
    game: builtIn("farm"),
    mods: [mod("ear", `{ hooks: { ${hooks} } }`)],
  });
  for (let day = 0; day < 7; day++) workDay(world);
  const heard = world.state("ear");
  deepEqual(Object.keys(heard), names.toSorted());
  deepEqual([heard.SeasonChange.season, heard.CropHarvest.crop, heard.DayStart.elapsed], [
    "summer",
    "turnip",
    7,
  ]);
});

Deno.test("the tracker teaches a first crop step by step, and the journal repeats nothing", async () => {
  const world = await farm();
  const hint = () => world.scene().panels["quest.tracker"].children.at(-1).text;
  const hints = [hint()];
  for (const item of ["hoe", "turnip-seeds"]) {
    world.call("item.hold", { item });
    world.call("player.interact");
    hints.push(hint());
  }
  deepEqual(hints.map((text) => text.split(" ")[0]), ["Till", "Pick", "Water"]);
  const value = { title: "Sleep", auto: true, objectives: [{ event: "dayStart" }] };
  world.put("quest", "nap", value);
  world.step(10);
  const page = JSON.stringify(world.call("popup.content", { tab: "journal" }));
  equal(page.match(/"text":"Sleep"/g).length, 1);
});
