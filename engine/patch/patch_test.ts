import { deepEqual, equal, match, ok } from "node:assert/strict";
import { createEngine } from "../../mod.ts";
import { builtIn, eventsOf, faultsOf, loadErrors, mod } from "../../tests/support/games.ts";
import { decodePng, encodePng } from "../render/png.ts";

const game = builtIn("farm");
const data = (id, yaml, manifest, files) =>
  mod(id, null, { manifest, files: { "content/a.yaml": yaml, ...files } });
const load = (...mods) => createEngine({ game, mods });
const get = (from, kind, id) => from.bundle.content.get(kind, id, {});
const messages = ({ warnings }) => warnings.map(({ message }) => message);

Deno.test("two mods that edit different fields of one thing both work, and explain says who set what", async () => {
  const engine = await load(
    data("a", "patch:\n  - crop: turnip\n    set: { regrow: 2, stages.0: 4 }"),
    data(
      "b",
      "item: { gem: { name: Gem } }\npatch:\n  - crop: turnip\n    set: { yields: gem }\n    add: { seasons: [autumn] }",
    ),
  );
  deepEqual(messages(engine), []);
  const lines = engine.createWorld().explain("crop", "turnip")
    .map((it) =>
      `${it.path} ${JSON.stringify(it.value)} ${
        it.default ? "default" : `${it.by} ${it.file}:${it.line}`
      }`
    );
  deepEqual(lines, [
    "count 1 default",
    `name "Turnip" game farm/content/crops.yaml:9`,
    "regrow 2 a a/content/a.yaml:3",
    `seasons[0] "spring" game farm/content/crops.yaml:12`,
    `seasons[1] "autumn" b b/content/a.yaml:5`,
    `seed "turnip-seeds" game farm/content/crops.yaml:10`,
    `sprite "crop-turnip" game farm/content/crops.yaml:14`,
    "stages[0] 4 a a/content/a.yaml:3",
    "stages[1] 1 game farm/content/crops.yaml:13",
    "stages[2] 1 game farm/content/crops.yaml:13",
    `yields "b:gem" b b/content/a.yaml:4`,
  ]);
});

Deno.test("two mods that set one field get a warning that names both, and the user's order decides", async () => {
  const price = (id, value) => data(id, `patch: [{ item: egg, set: { price: ${value} } }]`);
  const mods = [price("a", 1), price("b", 2)];
  for (const [order, expected] of [[[], 2], [["b", "a"], 1]]) {
    const engine = await createEngine({ game, mods, choices: { order } });
    equal(get(engine, "item", "egg").price, expected);
    match(
      messages(engine).join(),
      /"[ab]" \([ab]\/content\/a.yaml:1\) and "[ab]" both change price of item "egg"/,
    );
  }
  deepEqual(messages(await load(price("a", 1), price("b", 1))), []);
});

Deno.test("patches add to and drop from one list without getting in each other's way", async () => {
  const engine = await load(
    data(
      "a",
      "patch: [{ shop: store, add: { sells: [{ item: turnip }] }, drop: { sells: [{ item: wide-can }] } }]",
    ),
    data("b", "patch: [{ shop: store, add: { sells: [{ item: egg }] }, unset: [sells.0.when] }]"),
  );
  const { sells } = get(engine, "shop", "store");
  deepEqual([sells.length, sells[0], ...sells.slice(-2)], [10, { item: "turnip-seeds" }, {
    item: "turnip",
  }, { item: "egg" }]);
  const added = engine.createWorld().explain("shop", "store").find(({ path }) =>
    path === "sells[8].item"
  );
  equal(added.by, "a");
});

Deno.test("a region redraws part of a map, with its own legend, and only overlapping ones clash", async () => {
  const pond = (id, x) =>
    data(
      id,
      `tile: { mud: {} }\npatch: [{ map: valley, region: { x: ${x}, y: 9, legend: { T: mud, w: water }, rows: ["Tw", " w"] } }]`,
    );
  const engine = await load(pond("a", 3), pond("b", 5));
  const world = engine.createWorld();
  const tile = ([x, y]) => world.call("map.at", { map: "valley", x, y }).tile;
  deepEqual([[3, 9], [4, 9], [3, 10], [5, 9], [1, 10]].map(tile), [
    "a:mud",
    "water",
    "field",
    "b:mud",
    "tree",
  ]);
  deepEqual(messages(engine), []);
  equal(messages(await load(pond("a", 3), pond("b", 4))).length, 1);
});

Deno.test("a region redraws a sprite's pixels, and paint replaces part of an image", async () => {
  const red = encodePng({
    width: 2,
    height: 1,
    pixels: new Uint8Array([255, 0, 0, 255, 0, 0, 0, 0]),
  });
  const engine = await load(data(
    "a",
    `patch:
  - { sprite: hoe, set: { colors.@: "#ff0000" }, region: { at: frames.idle, x: 1, y: 2, rows: ["@@"] } }
  - { image: assets/trees.png, paint: { from: assets/red.png, x: 16, y: 16 } }`,
    "",
    { "assets/red.png": red },
  ));
  equal(get(engine, "sprite", "hoe").frames.idle.rows[2].slice(1, 3), "@@");
  const before = decodePng(game.read("assets/trees.png"));
  before.pixels.set([255, 0, 0, 255, 0, 0, 0, 0], (16 * before.width + 16) * 4);
  deepEqual(decodePng(engine.bundle.content.assets.get("assets/trees.png")()), before);
});

Deno.test("a removal must take with it whatever needs the entry", async () => {
  const remove = "patch:\n  - { item: wide-can, remove: true }";
  match(
    (await loadErrors({ game, mods: [data("a", remove)] }))[0],
    /farm\/content\/items.yaml:\d+.*needs item "wide-can", which is removed at a\/content\/a.yaml:2/,
  );
  const engine = await load(
    data("a", `${remove}\n  - { shop: store, drop: { sells: [{ item: wide-can }] } }`),
  );
  equal(get(engine, "item", "wide-can"), undefined);
});

Deno.test("a patch with another mod applies only if that one is installed", async () => {
  const addOn = data(
    "b",
    `patch:
  - { item: "a:gem", with: a, set: { price: 9 } }
  - { item: ring, with: a, create: { name: Ring } }`,
    "optional: { a: '*' }",
  );
  equal(get(await load(addOn), "item", "b:ring"), undefined);
  const both = await load(addOn, data("a", "item: { gem: { name: Gem } }"));
  deepEqual([get(both, "item", "a:gem").price, get(both, "item", "b:ring").name], [9, "Ring"]);
});

Deno.test("a conditional patch holds while its condition does, across saves, forks and replays", async () => {
  const engine = await load(data(
    "fair",
    `patch:
  - { item: egg, when: time.now.season == "summer", set: { price: 50 } }
  - { map: valley, when: time.now.season == "summer", add: { things: [{ entity: well, x: 18, y: 9 }] } }`,
  ));
  const world = engine.createWorld();
  const state = (
    of,
  ) => [
    of.call("shop.price", { item: "egg", side: "sell" }),
    of.call("map.at", { map: "valley", x: 19, y: 9 }).blocked,
  ];
  const sleep = () => eventsOf(world, () => [...Array(7)].map(() => world.call("time.sleep")));
  const spring = world.checkpoint();
  equal(sleep().filter(({ type }) => type === "contentChange").length, 1);
  const loaded = engine.createWorld();
  loaded.load(world.save());
  for (const each of [world, world.fork(), loaded, await engine.replay(world.replay())]) {
    deepEqual(state(each), [50, true]);
  }
  equal(world.explain("item", "egg").find(({ path }) => path === "price").by, "fair");
  const summer = world.checkpoint();
  sleep();
  deepEqual(state(world), [15, false]);
  world.restore(summer);
  deepEqual(state(world), [50, true]);
  world.restore(spring);
  deepEqual(state(world), [15, false]);
});

Deno.test("conditional patches that turn out not to fit together are a fault, and the game goes on", async () => {
  const well = (id, day) =>
    data(
      id,
      `patch: [{ map: valley, when: time.now.day >= ${day}, add: { things: [{ entity: well, x: 18, y: 9 }] } }]`,
    );
  const world = (await load(well("a", 2), well("b", 3))).createWorld();
  for (let day = 0; day < 3; day++) world.call("time.sleep");
  match(faultsOf(world, "b")[0].message, /overlaps another footprint/);
  deepEqual([faultsOf(world, "a"), world.call("time.now").day], [[], 4]);
});

Deno.test("a mistaken patch is reported at its own line", async () => {
  const cases = {
    "{ crop: turnp, set: { regrow: 1 } }": /unknown crop "turnp". Did you mean "turnip"/,
    "{ crp: turnip, set: {} }": /unknown field or kind "crp". Did you mean "crop"/,
    "{ crop: turnip, set: { regrw: 1 } }": /unknown field "regrw". Did you mean "regrow"/,
    "{ crop: turnip, set: { regrow: 0 } }": /expected a whole number, at least 1, found 0/,
    "{ crop: turnip, set: { stages.7: 1 } }": /expected an index below 3/,
    "{ crop: turnip, unset: [seed] }": /seed: expected the id of some item, found nothing/,
    "{ crop: turnip, add: { name: [x] } }": /expected name to be a list/,
    "{ crop: turnip }": /expected either some of/,
    "{ set: { a: 1 } }": /expected one target/,
    "{ crop: turnip, when: time.nw, set: { regrow: 1 } }": /Did you mean "time.now"/,
    "{ crop: turnip, when: tick > 5, set: { seed: nothing } }": /unknown item "nothing"/,
    "{ crop: turnip, when: tick > 5, remove: true }": /cannot come and go/,
    "{ crop: turnip, with: other, set: { regrow: 1 } }": /not a declared dependency/,
    '{ sprite: "rain:sunshine", remove: true }': /not a declared dependency/,
    "{ map: valley, region: { x: 39, rows: ['..'] } }": /does not fit in 40 by 26/,
    "{ map: valley, region: { rows: ['?'] } }": /character 1 is "\?"/,
    "{ image: assets/trees.png, paint: { from: assets/a.txt } }": /expected a PNG/,
  };
  for (const [patch, expected] of Object.entries(cases)) {
    const [first] = await loadErrors({
      game,
      mods: [data("a", `patch:\n  - ${patch}`, "", { "assets/a.txt": "" })],
    });
    match(first, expected);
    match(first, /^a\/content\/a.yaml:2:/);
  }
});

Deno.test("writing the game's id in a mod warns that it makes something new", async () => {
  match(
    messages(await load(data("a", "item: { egg: { name: Egg } }")))[0],
    /new item "a:egg" beside the game's "egg"/,
  );
});

Deno.test("a mod generates content from the game's and other mods' content", async () => {
  const jam = mod(
    "jam",
    `{ generate(ctx) {
      const item = {};
      for (const [id, { name, yields }] of Object.entries(ctx.content("crop"))) {
        item[id.replace(":", "-")+ "-jam"] = { name: name + " jam", price: 2 * ctx.content("item", yields).price };
      }
      return { item, patch: [{ shop: "store", add: { sells: Object.keys(item).map((id) => ({ item: id })) } }] };
    } }`,
    {
      files: {
        "content/a.yaml":
          "shop: { stall: { name: Stall, currency: gold, sells: [item: turnip-jam] } }",
      },
    },
  );
  const beans = data(
    "zbeans",
    "crop: { bean: { name: Bean, seed: egg, yields: milk, seasons: [spring], stages: [1] } }",
  );
  const engine = await load(jam, beans);
  deepEqual([
    get(engine, "item", "jam:zbeans-bean-jam").price,
    get(engine, "shop", "store").sells.length,
  ], [90, 18]);
  match(
    (await loadErrors({ game, mods: [mod("m", "{ generate() { for (;;); } }")] }))[0],
    /main.ts:2 .*budget/,
  );
});

Deno.test("a mod replaces a built-in hook, which runs after all if the mod fails", async () => {
  const hasty = mod(
    "hasty",
    `{ replace: { "crop.onDayStart"(ctx, { day }) {
      if (day === 3) throw new Error("oops");
      for (const { entity } of ctx.call("crop.list")) ctx.call("crop.grow", { entity, days: 2 });
    } } }`,
  );
  const world = (await createEngine({ game, mods: [hasty], choices: { disabled: ["rain"] } }))
    .createWorld();
  for (const method of ["crop.till", "crop.water"]) world.call(method);
  world.call("crop.plant", { crop: "turnip" });
  const night =
    () => (world.call("time.sleep"), world.call("crop.list").map((it) => [it.daysLeft, it.wet])[0]);
  deepEqual([night(), night()], [[1, true], [0, false]]);
  ok(faultsOf(world, "hasty").length === 1);
  const typo = mod("m", `{ replace: { "crop.onDayStrt"() {} } }`);
  match((await loadErrors({ game, mods: [typo] }))[0], /Did you mean "crop.onDayStart"/);
});

Deno.test("an index means the same item whatever another mod drops, and a lost edit of a list is warned of", async () => {
  const drop = data("a", "patch: [{ shop: store, drop: { sells: [item: turnip-seeds] } }]");
  const hide = (index) =>
    data("b", `patch: [{ shop: store, set: { sells.${index}.when: "false" } }]`);
  const engine = await load(drop, hide(1));
  deepEqual([get(engine, "shop", "store").sells[0], messages(engine)], [{
    item: "strawberry-seeds",
    when: "false",
  }, []]);
  match(messages(await load(drop, hide(0))).join(), /"a".* and "b" both change/);
  const add = data("a", "patch: [{ shop: store, add: { sells: [item: egg] } }]");
  match(
    messages(await load(add, data("b", "patch: [{ shop: store, set: { sells: [] } }]"))).join(),
    /"a".* and "b" both change sells/,
  );
});
