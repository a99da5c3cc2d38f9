import { deepEqual, equal, throws } from "node:assert/strict";
import { countryWorld, field } from "../../tests/support/country.ts";
import { eventsOf, farm } from "../../tests/support/games.ts";

Deno.test("a day ends by itself at midnight, counted from the last waking", async () => {
  const world = await farm();
  world.step(1000);
  equal(world.call("time.now").hour, 13);
  world.call("time.sleep");
  world.step(2399);
  deepEqual(world.call("time.now"), {
    day: 2,
    elapsed: 1,
    hour: 23,
    minute: 59,
    season: "spring",
    year: 1,
  });
  world.step(1);
  deepEqual([world.call("time.now").day, world.call("time.now").hour], [3, 6]);
});

Deno.test("four seasons of seven days make a year", async () => {
  const world = await farm();
  const events = eventsOf(world, () => {
    for (let day = 0; day < 28; day++) world.call("time.sleep");
  });
  equal(events.filter(({ type }) => type === "dayStart").length, 28);
  deepEqual(
    events.filter(({ type }) => type === "seasonChange").map(({ data }) =>
      `${data.season} ${data.year}`
    ),
    ["summer 1", "autumn 1", "winter 1", "spring 2"],
  );
});

Deno.test("a skip goes on to the next such hour, and midnight still comes once", async () => {
  const time = { ticksPerDay: 180, sleep: false };
  const world = await countryWorld({ yard: { rows: field(3, 3) } }, { plugins: { time } });
  const shown = () => world.scene().panels["time.clock"].children.map(({ text }) => text);
  throws(() => world.call("time.sleep"), /cannot sleep/);
  world.call("time.skip", { hour: 23.5 });
  deepEqual([shown(), world.call("game.clock")], [["Day 1 · 23:30"], 175]);
  world.step(5);
  deepEqual(shown(), ["Day 2 · 6:00"]);
  world.step(179);
  deepEqual(shown(), ["Day 2 · 23:50"]);
  world.call("time.skip", { hour: 9 });
  deepEqual([shown(), world.call("game.clock")], [["Day 3 · 9:00"], 390]);
});
