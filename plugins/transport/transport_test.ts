import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { country, countryWorld, field, thing } from "../../tests/support/country.ts";
import { eventsOf, loadErrors } from "../../tests/support/games.ts";
import { madeFrom, until } from "../../tests/support/play.ts";

const stairs = (x, y, map, to, more) =>
  thing("stairs", x, y, { transport: { to: { map, ...to }, ...more } });
const FERRY = {
  on: "use",
  label: "Take the ferry",
  when: `flag.get("calm")`,
  refusal: "Not in this wind.",
  do: [{ "item.take": { item: "coin" } }],
};

const isles = (hero = { body: {} }) =>
  countryWorld({
    town: {
      rows: field(12, 5),
      things: [
        stairs(4, 1, "cellar", { x: 2, y: 2, facing: "up" }),
        thing("ferry", 10, 3, { transport: { to: { map: "isle", x: 1, y: 1 }, ...FERRY } }),
      ],
    },
    cellar: { rows: field(5, 5), things: [stairs(2, 2, "town", { x: 4, y: 1 })] },
    isle: {
      rows: field(9, 5),
      things: [thing("walker", 7, 3, { name: "the hermit", talk: { lines: ["At last."] } })],
    },
  }, {
    plugins: { transport: {}, flag: {} },
    item: { coin: { name: "Coin" } },
    area: { cellar: { name: "the cellar" } },
    entity: { hero, stairs: {}, ferry: { solid: {} } },
  });

const mapOf = (world) => world.call("player.where").map;
const said = (world, act) =>
  eventsOf(world, act).filter(({ type }) => type === "message").map(({ data }) => data.text);

function act(world, label) {
  const { method, params } = world.actions().find((action) => action.label === label);
  world.call(method, params);
  until(world, () => !world.call("player.walking"));
}

Deno.test("stairs take whoever walks onto them at any speed, but not one who arrives on them", async () => {
  for (const speed of [4, 150]) {
    const world = await isles({ body: { speed } });
    world.call("motion.steer", { x: 1, y: 0 });
    until(world, () => mapOf(world) === "cellar", 20);
    world.call("motion.steer", { x: 0, y: 0 });
    world.step(5);
    equal(mapOf(world), "cellar");
  }
});

Deno.test("a walk keeps off stairs that lie in its way, with a body or without", async () => {
  for (const hero of [{ body: {} }, {}]) {
    const world = await isles(hero);
    world.call("player.goto", { x: 8, y: 1 });
    until(world, () => !world.call("player.walking"));
    const { map, x } = world.call("player.where");
    deepEqual([map, x], ["town", 8]);
    world.call("player.goto", { x: 4, y: 1 });
    until(world, () => mapOf(world) === "cellar");
    equal(world.call("player.where").facing, "up");
  }
});

Deno.test("a ferry says why it will not sail, and takes its fare only when it does", async () => {
  const world = await isles();
  const entity = madeFrom(world, "ferry");
  throws(() => world.call("transport.use", { entity }), /out of reach/);
  deepEqual(said(world, () => act(world, "Take the ferry")), ["Not in this wind."]);
  deepEqual(world.scene().panels["player.prompt"].children[0], {
    text: "[E] Take the ferry",
    tone: "muted",
    type: "text",
  });
  world.call("flag.set", { name: "calm", value: true });
  throws(() => world.call("player.interact"), /Coin/);
  world.call("item.give", { item: "coin", count: 2 });
  world.call("player.interact");
  deepEqual([mapOf(world), world.call("item.count", { item: "coin" })], ["isle", 1]);
});

Deno.test("a door that is shut says so once, and leaves the avatar where it is", async () => {
  const things = [stairs(2, 1, "yard", { x: 5, y: 1 }, { when: "false", refusal: "Locked." })];
  things[0].components.footprint = { width: 2, height: 1 };
  const world = await countryWorld({ yard: { rows: field(7, 3), things } }, {
    plugins: { transport: {} },
    entity: { stairs: {} },
  });
  world.call("motion.steer", { x: 1, y: 0 });
  deepEqual(said(world, () => world.step(10)), ["Locked."]);
  equal(world.call("player.where").x, 3);
});

Deno.test("an agent with only world.actions goes through every area and uses what is there", async () => {
  const world = await isles();
  world.call("flag.set", { name: "calm", value: true });
  world.call("item.give", { item: "coin" });
  act(world, "Move down");
  equal(world.call("player.where").y, 2);
  const visited = ["Go to the cellar", "Go to town", "Take the ferry"].map((label) => {
    act(world, label);
    return mapOf(world);
  });
  deepEqual(visited, ["cellar", "town", "isle"]);
  deepEqual(said(world, () => act(world, "Go to the hermit")), ["At last."]);
  ok(world.actions().some(({ label }) => label === "Talk to the hermit"));
});

Deno.test("a transport that leads into a wall is an error at load", async () => {
  const things = [stairs(2, 1, "yard", { x: 0, y: 0 })];
  const more = { plugins: { transport: {} }, entity: { stairs: {} } };
  const [error] = await loadErrors({
    game: country({ yard: { rows: field(4, 3), things } }, more),
  });
  match(error, /"stairs" must lead to walkable ground, but 0, 0 on the map "yard" is the solid/);
});

Deno.test("of two things on one tile, a walk to one uses that one", async () => {
  const things = [3, 5].map((x) =>
    stairs(2, 1, "yard", { x, y: 2 }, { on: "use", label: `To ${x}` })
  );
  const world = await countryWorld({ yard: { rows: field(7, 4), things } }, {
    plugins: { transport: {} },
    entity: { stairs: {} },
  });
  const entity = world.find(["transport"])[1];
  world.call("player.goto", { x: 2, y: 1, entity, use: true });
  until(world, () => !world.call("player.walking"));
  equal(world.call("player.where").x, 5);
});

Deno.test("two stairs side by side that lead to each other take a step once, at once", async () => {
  const things = [stairs(2, 1, "yard", { x: 3, y: 1 }), stairs(3, 1, "yard", { x: 2, y: 1 })];
  const world = await countryWorld({ yard: { rows: field(7, 3), things } }, {
    plugins: { transport: {} },
    entity: { hero: {}, stairs: {} },
  });
  world.call("player.move", { direction: "right" });
  equal(world.call("player.where").x, 3);
});

Deno.test("without a body, a walk into a shut door says why, and the step is not offered", async () => {
  const shut = { when: `flag.get("key") and player.where.facing == "right"`, refusal: "Locked." };
  const things = [stairs(3, 1, "yard", { x: 5, y: 1 }, shut)];
  const world = await countryWorld({ yard: { rows: field(7, 4), things } }, {
    plugins: { transport: {}, flag: {} },
    entity: { hero: {}, stairs: {} },
  });
  world.call("player.goto", { x: 3, y: 1 });
  deepEqual(said(world, () => world.step(20)), ["Locked."]);
  deepEqual([world.call("player.where").x, world.call("player.walking")], [2, false]);
  ok(!world.actions().some(({ label }) => label === "Move right"));
  world.call("flag.set", { name: "key" });
  world.call("player.move", { direction: "down" });
  world.call("player.move", { direction: "up" });
  act(world, "Move right");
  equal(world.call("player.where").x, 5);
});
