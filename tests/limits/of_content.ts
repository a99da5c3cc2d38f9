/** The limits on files, content and mods. `limits_test.ts` says what a row holds. */
import { zipSync } from "fflate";
import { openMod } from "../../cli/discovery.ts";
import { readZip } from "../../engine/content/zip.ts";
import { createEngine, folderOf, readFolder } from "../../mod.ts";
import { scratch } from "../cli/process.ts";
import { builtIn, faultsOf, mod, worldWith } from "../support/games.ts";
import { market } from "../support/market.ts";
import { png } from "../support/village.ts";

const over = (most, make) => Array.from({ length: most + 1 }, (_, i) => make(i));
const named = (most, value) => Object.fromEntries(over(most, (i) => [`n${i}`, value]));

function load(content, { plugins = "", files = {}, mods } = {}) {
  return createEngine({
    mods,
    game: folderOf("game", {
      "game.yaml": `{ id: limited, title: Limited, plugins: { ${plugins} } }`,
      "content/a.yaml": typeof content === "string" ? content : JSON.stringify(content),
      ...files,
    }),
  });
}

/** Files that take no room on the disk. */
function withHollowFiles(sizes, read) {
  using folder = scratch(Object.fromEntries(Object.keys(sizes).map((name) => [name, ""])));
  for (const name in sizes) Deno.truncateSync(`${folder.path}/${name}`, sizes[name]);
  read(folder.path);
}

function zipClaiming(entries) {
  const zip = zipSync({ a: new Uint8Array(1) });
  const end = new DataView(zip.buffer, zip.length - 22);
  for (const offset of [8, 10]) end.setUint16(offset, entries, true);
  return zip;
}

const voice = (notes) => load({ music: { a: { voices: [{ instrument: "piano", notes }] } } });
const picture = (it, files) => load({ picture: { a: it } }, { files });
const dots = (most, more) =>
  picture({
    height: 400,
    strokes: over(most, (i) => ({ rect: [i % 99, i / 99 | 0, 1, 1], ...more(i) })),
  });

function tiled(text, files = {}) {
  const content = { map: { a: { tiled: "assets/a.tmx" } } };
  return load(content, { plugins: "map:", files: { "assets/a.tmx": text, ...files } });
}

const plainMap = (body) =>
  `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">${body}</map>`;

/** A map that uses `count` tiles, each stretched to about a square of this side. */
function tilesOf(side, count) {
  const image = `<image source="a.png" width="1" height="1"/>`;
  const tiles = over(count - 1, (i) => `<tile id="${i}">${image}</tile>`).join("");
  const objects = over(
    count - 1,
    (i) => `<object gid="${i + 1}" width="${side}" height="${side - i}"/>`,
  ).join("");
  const tileset = `<tileset firstgid="1" tilewidth="16" tileheight="16">${tiles}</tileset>`;
  const files = { "assets/a.png": png(1, 1, () => [0, 0, 0, 255]) };
  return [plainMap(`${tileset}<objectgroup>${objects}</objectgroup>`), files];
}

/** Throws the fault that a line of a mod's system causes. */
async function running(line, more = "") {
  const world = await worldWith({
    mods: [mod("m", `{ ${more} systems: [{ run(ctx) { ${line} } }] }`)],
  });
  world.step(2);
  throw new Error(faultsOf(world, "m")[0]?.message);
}

async function drawing(children) {
  const panels = `{ panels: { p: () => ({ place: "top-left", children: ${children} }) } }`;
  const reports = [];
  (await worldWith({ mods: [mod("m", panels)], onReport: (it) => reports.push(it.message) }))
    .scene();
  throw new Error(reports.join());
}

const FOLDERS = "cli/folders.ts";
const ALIASES = "engine/content/aliases.ts";
const NOTATION = "engine/core/notation.ts";
const RASTER = "engine/picture/raster.ts";
const TILED = "plugins/map/tiled/limits.ts";
const BUDGET = "engine/sim/budget.ts";
const CONTAINMENT = "engine/mods/containment_test.ts";

// deno-fmt-ignore
export const CONTENT = {
  "A game's or mod's folder": [FOLDERS, "MAX_ENTRIES, MAX_TOTAL_MIB * MiB", (_, bytes) => withHollowFiles(named(32, bytes / 32), readFolder), /at most 1024 MiB/],
  "A file in it": [FOLDERS, "MAX_FILE_MIB * MiB", "tests/cli/folders_test.ts", "too large"],
  "A zip": ["cli/discovery.ts", "MAX_ZIP_MIB * MiB", (most) => withHollowFiles({ "a.zip": most + 1 }, (path) => openMod({ name: "a.zip", path: `${path}/a.zip` })), /at most 256 MiB/],
  "Entries in a zip": ["engine/content/zip_index.ts", "MAX_ENTRIES", (most) => readZip("a.zip", zipClaiming(most + 1))],
  "A zip, unpacked": ["engine/content/zip.ts", "FREE_MIB * MiB, MAX_RATIO, MAX_TOTAL_MIB * MiB, MAX_FILE_MIB * MiB", "tests/cli/zip_test.ts", "may unpack to at most"],
  "Mods in a game": ["engine/mods/order.ts", "MAX_MODS", (most) => load({}, { mods: over(most, (i) => mod(`m${i}`)) })],
  "Content files of one game, kit or mod": ["engine/content/entries.ts", "MAX_CONTENT_MIB * MiB", (most) => load({}, { files: { "content/b.yaml": new Uint8Array(most) } }), /at most 32 MiB/],
  "A YAML or JSON file": ["engine/content/source.ts", "MAX_CHARACTERS", "engine/game/load_test.ts", "4_000_001"],
  "Nesting of any value": ["engine/world/json.ts", "MAX_DEPTH", () => load("[".repeat(5000))],
  "Anchors and aliases in a file": [ALIASES, "MAX_ALIASES", (most) => load(`[&a a${", *a".repeat(most)}]`)],
  "What a file's aliases repeat": [ALIASES, "MAX_REPEATED", () => load(`a0: &a0 {}\n${over(40, (i) => `a${i + 1}: &a${i + 1} { <<: [*a${i}, *a${i}] }`).join("\n")}`)],
  "Errors in one load": ["engine/content/problem.ts", "MAX_ERRORS", (most) => load({ sound: named(most, 1) }), /and at least 800 more/],

  "An expression": ["engine/rules/expression.ts", "MAX_LENGTH", "engine/rules/expression_test.ts", "at most 1000"],
  "A typed line": ["plugins/parser/schema.ts", "MAX_LINE", "tests/adventure/terminal_test.ts", "A line may have"],
  "A level as text": ["plugins/level/text.ts", "MAX_SIDE", "plugins/level/level_test.ts", "rows and columns"],
  "A chamber's layout": ["plugins/chamber/plan.ts", "MAX_SIDE", (most) => worldWith({ game: builtIn("doorkey") }, { options: { layout: "#".repeat(most + 1) } })],
  "A map": ["plugins/map/geometry.ts", "MAX_SIDE", (most) => load({ tile: { a: {} }, map: { a: { legend: { a: "a" }, rows: ["a".repeat(most + 1)] } } }, { plugins: "map:" })],
  "A terrain": ["plugins/terrain/schemas.ts", "MAX_SIDE, MAX_TILES", async (side) => (await worldWith({ game: builtIn("territory") }, { options: { scenario: "skirmish" } })).put("terrain", "a", { generate: { width: side, height: side, scale: 9 } }), /at most 4200000 tiles/],
  "A room": ["plugins/room/check.ts", "MOST.exits, MOST.zones, MOST.things", (most) => load({ picture: { a: {} }, room: { a: { exits: named(most, { to: "a" }) } } }, { plugins: "room: { start: { room: a } }" })],
  "A dialogue": ["plugins/dialogue/script.ts", "MAX_NODES", (most) => load({ dialogue: { a: named(most, {}) } }, { plugins: "dialogue:" })],
  "Questions waiting for an actor": ["plugins/popup/question.ts", "MAX_WAITING", (most) => market().then((world) => over(most, (i) => world.call("popup.ask", { text: `${i}?`, choices: [{ text: "Yes" }] }))), /Too many questions/],
  "A roll of a loot table": ["plugins/loot/tables.ts", "MAX_DRAWS", "tests/gathering_test.ts", "too many draws"],
  "A count of items, or a price": ["plugins/item/bag.ts", "MAX_COUNT", "plugins/shop/shop_test.ts", "more than anyone can pay"],
  "A translation": ["engine/core/text.ts", "MAX_TEXTS", (most) => load({ translation: { de: named(most, "a") } })],
  "A written voice": [NOTATION, "MAX_BARS", (most) => voice("C4|".repeat(most + 1))],
  "A bar": [NOTATION, "MAX_STEPS", (most) => voice("C4 ".repeat(most + 1))],
  "A chord": [NOTATION, "MAX_CHORD", (most) => voice("C4" + "+C4".repeat(most))],
  "A piece of music": [NOTATION, "MAX_TONES", "engine/core/music_test.ts", "too many notes"],
  "A pixel font": ["engine/core/font.ts", "MAX_GLYPHS", (most) => load({ font: { a: { sheets: over(most / 256, (sheet) => ({ characters: over(255, (i) => String.fromCharCode(0x4e00 + 256 * sheet + i)).join(""), rows: ["# ".repeat(256)] })) } } })],
  "A glyph": ["engine/core/font.ts", "MAX_SIDE", (most) => load({ font: { a: { sheets: [{ characters: "a", rows: ["#".repeat(most + 1)] }] } } })],
  "A picture": ["engine/picture/schema.ts", "MAX_SIDE", (most) => picture({ width: most + 1 })],
  "A picture's colours": ["engine/picture/colors.ts", "MAX_COLORS", (most) => load({ palette: { a: Object.fromEntries(over(most, (i) => [String.fromCharCode(0x4e00 + i), "#000000"])) }, picture: { a: { palette: "a" } } })],
  "A picture's depths": ["engine/picture/plans.ts", "MAX_BANDS", (most) => dots(most, (i) => ({ depth: i + 1 }))],
  "A picture's marks": [RASTER, "MAX_MARKS", (most) => dots(most - 1, (i) => ({ mark: `m${i}` }))],
  "Stamps and textures": [RASTER, "MAX_NESTING, MAX_WORK", "tests/rooms/picture_test.ts", "a loop, endless work"],
  "An image in a picture": ["engine/render/photo.ts", "MAX_PHOTO_BYTES", (most) => picture({ strokes: [{ image: "assets/a.jpg" }] }, { "assets/a.jpg": new Uint8Array(most + 1) })],
  "A PNG or JPEG, read or drawn": ["engine/pixels/bitmap.ts", "MAX_PIXELS", "tests/render_test.ts", "at most 16777216 pixels"],

  "A Tiled file": [TILED, "LIMITS.characters", (most) => tiled(" ".repeat(most + 1))],
  "Cells in all layers": [TILED, "LIMITS.cells", "tests/tiled/format_test.ts", "8388608 cells"],
  "Layers": [TILED, "LIMITS.layers", (most) => tiled(plainMap("<objectgroup/>".repeat(most + 1)))],
  "Nesting of groups or properties": [TILED, "LIMITS.nesting", "tests/tiled/format_test.ts", "16 levels"],
  "Objects": [TILED, "LIMITS.objects", (most) => tiled(plainMap(`<objectgroup>${"<object/>".repeat(most + 1)}</objectgroup>`))],
  "Tilesets and templates": [TILED, "LIMITS.files", (most) => tiled(plainMap(over(most, (i) => `<tileset firstgid="${i + 1}" source="${i}.tsx"/>`).join("")), Object.fromEntries(over(most, (i) => [`assets/${i}.tsx`, `<tileset tilewidth="16" tileheight="16"/>`])))],
  "Distinct tiles": [TILED, "LIMITS.pictures, LIMITS.pixels", () => tiled(...tilesOf(4096, 5))],
  "A tile's image": [TILED, "LIMITS.side", (most) => tiled(...tilesOf(most + 1, 1))],

  "Source code": ["engine/sandbox/compile.ts", "MAX_SOURCE", "engine/sandbox/compile_test.ts", "too much source"],
  "Fuel for one handler": [BUDGET, "HANDLER_FUEL", CONTAINMENT, "an endless loop"],
  "Fuel in one command or tick": [BUDGET, "TRANSACTION_FUEL", () => running(`for (let i = 0; i < 8; i++) ctx.after(1, "chat");`, `timers: { chat(ctx) { for (let i = 0; i < 150; i++) ctx.log(""); } },`), /budget/],
  "Memory while running": ["engine/sandbox/instance.ts", "HEAP_BYTES", CONTAINMENT, "a huge allocation"],
  "Stack": ["engine/sandbox/machine.ts", "DEPTH_BYTES", CONTAINMENT, "endless recursion"],
  "Commands and events inside one another": [BUDGET, "MAX_NESTING", CONTAINMENT, "an event storm"],
  "State, components, grids and timers": ["engine/sim/loaded.ts", "MOD_QUOTA", CONTAINMENT, "may keep"],
  "Grids": ["engine/world/grids.ts", "MAX_GRIDS", (most) => running(`for (let i = 0; i <= ${most}; i++) ctx.grid("g" + i).set(0, 0, 1);`)],
  "One value passed to `ctx`": ["engine/sandbox/machine.ts", "MAX_STRING", "engine/sandbox/machine_test.ts", "too long to pass out"],
  "An event's data": ["engine/sim/activation.ts", "MAX_EVENT_BYTES", (most) => running(`ctx.emit("big", { a: "a".repeat(${most}) });`)],
  "A line of `ctx.log`": ["engine/sim/activation.ts", "MAX_LOG_LINE", CONTAINMENT, "a flood of log lines"],
  "Fields, choices and defaults in a schema": ["engine/mods/definition.ts", "MAX_PARTS, MAX_MEMBER_PARTS", CONTAINMENT, "4000 parts"],
  "Widgets in one list": ["engine/scene/widget_fields.ts", "MAX_WIDGETS", (most) => drawing(`Array(${most + 1}).fill({ type: "text", text: "a" })`)],
  "Nesting of widgets": ["engine/scene/widget_schemas.ts", "MAX_WIDGET_NESTING", (most) => drawing(`${`[{ type: "row", children: `.repeat(most + 1)}[]${"}]".repeat(most + 1)}`), /found "row"/],
};
