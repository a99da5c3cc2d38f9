/**
 * Draws each Tiled map in the public test data as `tickwright render` does, through content, a
 * scene and the headless renderer, and compares it with what Tiled's `tmxrasterizer` drew.
 *
 * Tile layers and image layers are compared exactly, with no tolerance. Of object layers, tile objects are
 * compared too, except those that Tiled smooths because they are stretched or lie between pixels.
 * Shapes and text are editing marks, which Tiled outlines and a game does not show. The bounding
 * box of each such object, widened by `OUTLINE`, is left out.
 *
 * The references were drawn without loading templates, so an object made from one is an outlined
 * placeholder there. Both that placeholder and the object as it really is are left out.
 */
import { deepEqual, ok, throws } from "node:assert/strict";
import { gatherMap } from "../../cli/map_file.ts";
import { worldOfMap } from "../../cli/map_world.ts";
import { wordsOf } from "../../engine/pixels/bitmap.ts";
import { renderFrame } from "../../engine/render/mod.ts";
import { decodePng, measurePng } from "../../engine/render/png.ts";
import { readFolder } from "../../mod.ts";
import { TiledMap } from "../../plugins/map/tiled/mod.ts";
import { boundsOf } from "../../plugins/map/tiled/objects.ts";
import { dataFolder } from "./files.ts";

/** Pixels that an outline, its shadow and a polygon's first dot reach beyond a shape. */
const OUTLINE = 7;
/** Pixels that the outline of an object with no size reaches from its position. */
const PLACEHOLDER = 13;

const root = dataFolder("tiled");
const { paths } = readFolder(root);
const maps = paths.filter((path) => /\.(tmx|tmj)$|\/map\.json$/.test(path));
const referenceOf = (path) => path.replace(/\.\w+$/, ".ref.png");

function leftOut({ entry, files, frame }) {
  const map = new TiledMap({
    missing: (path) => files[path] ? undefined : "missing",
    nameOf: (path) => path,
    text: (path) => new TextDecoder().decode(files[path]),
    measure: (path) => measurePng(files[path]),
    warn() {},
  }, entry);
  return map.layers.flatMap((layer) =>
    layer.objects.flatMap((object) => {
      const { x, y, width, height } = boundsOf(object, map.originOf(layer));
      const region = object.shown?.tile.region;
      const plain = width === region?.[2] && height === region[3] && x % 1 === 0 && y % 1 === 0;
      const [left, top, rim] = [x - frame.x, y - frame.y, object.shown ? 1 : OUTLINE];
      const own = [left - rim, top - rim, left + width + rim, top + height + rim];
      if (!object.node.has("template")) return plain ? [] : [own];
      const [across, down] = ["width", "height"].map((key) => object.node.number(key, 0));
      const around = across > 0 ? 2 : PLACEHOLDER;
      const [u, v] = [object.x - frame.x, object.y - frame.y];
      return [own, [u - around, v - around, u + across + around, v + down + around]];
    })
  );
}

/** The most by which any channel differs, and whether anything that was left out differs. */
function compare(drawn, expected, boxes) {
  const [a, b] = [drawn.pixels, expected.pixels];
  const [wordsA, wordsB] = [wordsOf(drawn), wordsOf(expected)];
  let [most, masked] = [0, false];
  for (let i = 0; i < a.length; i += 4) {
    if (wordsA[i / 4] === wordsB[i / 4]) continue;
    let gap = Math.abs(a[i + 3] - b[i + 3]);
    // A pixel that is wholly transparent has no colour.
    for (let c = i; c < i + 3 && a[i + 3] > 0; c++) gap = Math.max(gap, Math.abs(a[c] - b[c]));
    if (gap === 0) continue;
    const [x, y] = [i / 4 % drawn.width, Math.floor(i / 4 / drawn.width)];
    if (boxes.some(([l, t, r, b]) => x + 1 > l && x < r && y + 1 > t && y < b)) masked = true;
    else most = Math.max(most, gap);
  }
  return { most, masked };
}

Deno.test("every map with a reference is drawn as Tiled draws it", async () => {
  const counts = { exact: 0, "exact outside objects": 0 };
  const wrong = [];
  for (const group of Map.groupBy(maps, referenceOf)) {
    if (!paths.includes(group[0])) continue;
    const expected = decodePng(Deno.readFileSync(`${root}/${group[0]}`));
    for (const path of group[1]) {
      const map = gatherMap(root, path);
      const { world } = await worldOfMap(map);
      const drawn = renderFrame(world, { whole: true, box: map.frame, transparent: true });
      deepEqual([drawn.width, drawn.height], [expected.width, expected.height], path);
      const { most, masked } = compare(drawn, expected, leftOut(map));
      if (most > 0) wrong.push(`${path} differs by ${most}`);
      else counts[masked ? "exact outside objects" : "exact"]++;
    }
  }
  console.log(counts);
  deepEqual(wrong, []);
  ok(counts.exact > 0);
});

Deno.test("every other map is refused by the name of its orientation", () => {
  const others = maps.filter((path) => !paths.includes(referenceOf(path)));
  for (const path of others) {
    const [, name] = /orientation"?[=:]\s*"(\w+)"/.exec(Deno.readTextFileSync(`${root}/${path}`));
    throws(() => gatherMap(root, path), new RegExp(`:\\d+:\\d+ +"${name}" maps are not supported`));
  }
  console.log({ refused: others.length });
});
