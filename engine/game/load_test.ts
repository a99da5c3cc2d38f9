import { deepEqual, equal, match, notEqual, throws } from "node:assert/strict";
import { createEngine, folderOf } from "../../mod.ts";
import { builtIn, farm, loadErrors, mod, withFiles } from "../../tests/support/games.ts";

const MANIFEST = "id: g\ntitle: G\nplugins:\n  map:\n";
const game = (content, manifest = MANIFEST) =>
  folderOf("g", { "game.yaml": manifest, "content/a.yaml": content });

const YARD = `tile: { rock: { solid: true }, dirt: {} }
map:
  yard: { legend: { "#": rock, ".": dirt }, rows: ["####", "#..#", "####"] }
`;

Deno.test("all errors come at once, each with file, line, column and the likely fix", async () => {
  const broken = `tile:
  rock: { solid: yes }
  dirt: { soild: true }
  sand:
map:
  yard:
    legend: { "#": rok }
    rows: ["#"]
  lawn:
    legend: { ".": sand }
    rows:
      - "..."
      - ".."
      - ".x."
  bare: {}
mapp: {}
`;
  deepEqual(await loadErrors({ game: game(broken) }), [
    `g/content/a.yaml:2:18  tile "rock": solid: expected true or false, found "yes"`,
    `g/content/a.yaml:3:11  tile "dirt": soild: unknown field. Did you mean "solid"?`,
    `g/content/a.yaml:7:20  map "yard": legend.#: unknown tile "rok". Did you mean "rock"?`,
    `g/content/a.yaml:13:9  map "lawn": rows[1]: expected 3 characters, as in the first row, found 2`,
    `g/content/a.yaml:14:9  map "lawn": rows[2]: character 2 is "x", not one of: .`,
    `g/content/a.yaml:15:3  map "bare": legend: expected an object, found nothing`,
    `g/content/a.yaml:15:3  map "bare": rows: expected a list of 1 to 4096, found nothing`,
    `g/content/a.yaml:16:1  unknown kind of content "mapp". Did you mean "map"?`,
  ]);
});

Deno.test("files that cannot be read are refused with the place and the cause", async () => {
  const bomb = "a: &a [1,1,1,1,1,1,1,1,1]\n" +
    [..."bcdefgh"].map((k, i) => `${k}: &${k} [${`*${"abcdefg"[i]},`.repeat(9)}]`).join("\n");
  const cases = [
    ["tile:\n\trock: {}", /a.yaml:2:1 .*Tabs/],
    ["tile:\n  rock: {}\n  rock: {}", /a.yaml:3:3 .*"rock" is given twice/],
    ["tile: {}\n---\ntile: {}", /a.yaml:2:1 .*multiple documents/],
    ["- tile", /expected content by kind, found a list/],
    ["tile: { rock: { tags: [.inf] } }", /a.yaml:1:24 .*found Infinity/],
    ["tile: { 'a b': {} }", /expected an id/],
    [new Uint8Array([0xff, 0xfe, 0x74, 0]), /UTF-8/],
    [bomb, /alias/],
    ["a: " + "[".repeat(20_000) + "]".repeat(20_000), /a.yaml:1/],
    ["#".repeat(4_000_001), /at most 4000000 characters/],
  ];
  for (const [content, expected] of cases) {
    match((await loadErrors({ game: game(content) }))[0], expected);
  }
});

Deno.test("an id defined in two files names both", async () => {
  const twice = withFiles(game(YARD), { "content/b.yml": "tile:\n  rock:" });
  deepEqual(await loadErrors({ game: twice }), [
    `g/content/b.yml:2:3  tile "rock": is already defined at g/content/a.yaml:1`,
  ]);
});

Deno.test("mistakes in game.yaml are named", async () => {
  const errorOf = async (manifest) => (await loadErrors({ game: game("", manifest) }))[0];
  match(await errorOf(MANIFEST + "  tiem:"), /game.yaml:5:3 .*Did you mean "time"/);
  match(
    await errorOf(MANIFEST + "  time: { seasons: [wet] }"),
    /game.yaml:5:21 .*unknown season "wet"/,
  );
  match(await errorOf(MANIFEST + "score: shop.earned"), /game.yaml:5:8 .*unknown query/);
  match(
    (await loadErrors({ game: folderOf("g", { "Game.yml": "" }) }))[0],
    /expected the name "game.yaml"/,
  );
});

Deno.test("a dangling reference in an effect, a condition or a component is found", async () => {
  const extra = `trigger:
  a: { on: { event: dayStrt }, do: [item.give: { item: eg }] }
  b: { on: { key: KeyB }, when: item.count("eg") > 1, do: [item.giv: {}] }
entity:
  c: { look: { sprite: hen }, produce: { item: eg }, wandr: {} }
sprite:
  d: { frames: { idle: { image: assets/Trees.png } } }
`;
  const errors = await loadErrors({
    game: withFiles(builtIn("farm"), { "content/z.yaml": extra }),
  });
  deepEqual(errors.map((line) => line.match(/:(\d+):.*Did you mean "(.*)"/).slice(1).join(" ")), [
    "2 dayStart",
    "2 egg",
    "3 egg",
    "3 item.give",
    "5 egg",
    "5 wander",
    "7 assets/trees.png",
  ]);
});

Deno.test("a game saved with CRLF, a BOM and blank lines is the same game", async () => {
  for (const name of ["farm", "sokoban"]) {
    const clean = builtIn(name);
    const texts = clean.paths.filter((path) => /\.(yaml|ts)$/.test(path)).map((path) => [
      path,
      "\ufeff" + new TextDecoder().decode(clean.read(path)).replaceAll("\n", "\r\n") +
      (path.endsWith(".yaml") ? "\r\n\r\n" : ""),
    ]);
    const engines = await Promise.all(
      [clean, withFiles(clean, Object.fromEntries(texts))].map((game) => createEngine({ game })),
    );
    equal(engines[0].bundle.digest, engines[1].bundle.digest);
  }
});

Deno.test("a mod's content is named after it, and its short names mean its own", async () => {
  const mods = [mod("garden", null, { files: { "content/a.yaml": YARD } })];
  const world = (await createEngine({ game: game("tile: { rock: {} }"), mods })).createWorld();
  equal(world.call("map.at", { map: "garden:yard", x: 0, y: 0 }).tile, "garden:rock");
  equal(world.call("map.path", { map: "yard", from: { x: 1, y: 1 }, to: { x: 2, y: 1 } }).cost, 1);
});

Deno.test("content.put changes one world, is checked whole, and goes in saves and replays", async () => {
  const engine = await createEngine({ game: builtIn("farm") });
  const [world, other] = [engine.createWorld(), await farm()];
  const price = (of) => of.call("shop.price", { item: "egg", side: "sell" });
  const before = world.checkpoint();
  throws(
    () => world.put("crop", "bean", { name: "Bean", seed: "bean-seeds" }),
    /unknown item "bean-seeds"/,
  );
  throws(() => world.put("palette", "farm", {}), /sprite ".*not one of/);
  world.put("item", "egg", { name: "Egg", price: 99 });
  notEqual(world.hash(), engine.createWorld().hash());
  deepEqual([price(world), price(other), price(await engine.replay(world.replay()))], [99, 15, 99]);
  other.load(world.save());
  deepEqual([price(other), other.hash()], [99, world.hash()]);
  world.restore(before);
  equal(price(world), 15);
});

Deno.test("in a mod's code, its own component comes before a built-in one of the same name", async () => {
  const run = `run(ctx) {
    const ids = [ctx.spawn({ name: 1 }), ctx.call("entity.spawn", { from: "cat", components: { name: 2 } }).entity];
    return ids.map((id) => [ctx.get(id, "name"), ctx.get(id, "game:name") ?? null]);
  }`;
  const mods = [
    mod("m", `{ components: { name: { schema: t.integer() } }, commands: { go: { ${run} } } }`),
  ];
  const world = (await createEngine({ game: builtIn("farm"), mods })).createWorld();
  deepEqual(world.call("m.go"), [[1, null], [2, "the cat"]]);
});

Deno.test("lone CRs are line breaks, and a tab or no-break space that breaks a file is named", async () => {
  const [clean, old] = await Promise.all(
    [YARD, YARD.replaceAll("\n", "\r")].map((text) => createEngine({ game: game(text) })),
  );
  equal(old.bundle.digest, clean.bundle.digest);
  const errorsOf = async (text) => (await loadErrors({ game: game(text) })).join("\n");
  match(await errorsOf("tile:\n  a:\n    solid: true\n  \ttags: []"), /:4:3 .*found a tab/);
  match(
    await errorsOf("tile:\n  a:\n    solid:\u00a0true\n    tags: []"),
    /:3:11 .*found a no-break space/,
  );
});

Deno.test("a colon in plain text is the one error, not all that names the file's entries", async () => {
  const manifest = `${MANIFEST}  player: { entity: me, start: { map: yard, x: 1, y: 1 } }\n`;
  const errors = await loadErrors({
    game: game(`${YARD}entity:\n  me:\n    name: Me: the hero\n`, manifest),
  });
  equal(errors.length, 1);
  match(errors[0], /a.yaml:6:11 .*Put text that has ": " in quotes/);
});
