import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { unrun } from "tickwright";
import { encodePng, renderFrame, renderText } from "../../engine/render/mod.ts";
import { createEngine } from "../../mod.ts";
import { mergeDiff } from "../../rpc/merge_diff.ts";
import { mergePatch } from "../../viewer/link/merge_patch.ts";
import { Mosaic } from "../../viewer/stage/mosaic.ts";
import { eventsOf, loadErrors, mod, withFiles } from "../support/games.ts";
import { duel, engine, GAME } from "./lands.ts";

const OWNERS = "realm.realms.owners";
const skirmish = (options = {}) =>
  engine.createWorld({ seed: 1, options: { scenario: "skirmish", ...options } });

function assertCountsAreTrue(world) {
  const counts = {};
  for (const { runs } of world.snapshot().plugins.realm.grids.owners) {
    for (const owner of unrun(runs)) if (owner) counts[owner] = (counts[owner] ?? 0) + 1;
  }
  deepEqual(counts, Object.fromEntries(world.call("realm.list").map((it) => [it.realm, it.land])));
}

Deno.test("bots play to a win, and a fork, a loaded snapshot and a replay all agree", async () => {
  const world = skirmish({ bots: 12 });
  world.call("realm.begin");
  for (const realm of world.find(["rival"])) {
    world.call("realm.give", { realm, gold: 25_000 });
    world.call("rival.appoint", { realm, temper: realm % 2 ? "warlord" : "merchant" });
  }
  const seen = new Set(eventsOf(world, () => world.step(500)).map((it) => it.type));
  const copies = [
    world.fork(),
    engine.createWorld({ snapshot: JSON.parse(JSON.stringify(world.snapshot())) }),
    await engine.replay(world.replay()),
  ];
  // Only one is hashed and drawn as it goes, so that no cache can matter.
  for (let i = 0; i < 50; i++) world.step(), world.hash(), world.scene();
  for (const copy of copies) copy.step(50);
  deepEqual(copies.map((it) => it.hash()), copies.map(() => world.hash()));
  assertCountsAreTrue(world);
  while (!world.status().outcome && world.tick < 5000) {
    for (const { type } of eventsOf(world, () => world.step(100))) seen.add(type);
  }
  assertCountsAreTrue(world);
  const wanted = [
    "realmAttack",
    "realmFall",
    "realmWin",
    "fleetInvade",
    "fleetTrade",
    "missileBurst",
  ];
  deepEqual([...wanted, "structureFinish", "allianceForm"].filter((it) => !seen.has(it)), []);
  ok(!seen.has("fault"));
});

Deno.test("an agent can win from the short list of actions and read the map as text", () => {
  const world = skirmish({ goal: 0.3 });
  const take = (pattern) => {
    const actions = world.actions();
    ok(actions.length < 100);
    const action = actions.find(({ label }) => pattern.test(label));
    return action && (world.call(action.method, action.params), true);
  };
  take(/^Settle/);
  match(renderText(world), /~ sea.*@ Homeland[^]*Homeland at \d+,\d+: 2\.5K[^]*Troops/);
  while (!world.status().outcome) {
    const { troops, realm } = world.call("realm.list").find((it) => it.name === "Homeland");
    const isFull = troops > 0.7 * world.call("realm.capacity", { realm });
    take(/^Build City/);
    take(/^Expand/) || isFull && (take(/^Attack/) || take(/^Sail/));
    world.step(30);
  }
  equal(world.status().outcome, "won");
});

Deno.test("a patch holds only changed blocks, and a viewer that paints only those misses nothing", () => {
  const { world, ash, elm } = duel({ x: 12, y: 12 }, { x: 21, y: 12 });
  let shown = JSON.parse(JSON.stringify(world.scene()));
  const mosaic = new Mosaic(100, 34);
  mosaic.update(shown.rasters[OWNERS]);
  const card = mosaic.pixels.slice();
  world.call("realm.attack", { target: 0 });
  for (let tick = 0; tick < 40; tick++) {
    if (tick === 10) world.call("realm.attack", { target: ash, share: 5 }, "guest-1");
    if (tick === 30) world.call("realm.raze", { x: 22, y: 12, radius: 7, by: elm });
    world.step();
    const patch = JSON.parse(JSON.stringify(mergeDiff(shown, world.scene()) ?? {}));
    deepEqual(Object.keys(patch.rasters ?? {}).filter((it) => it !== OWNERS), []);
    shown = mergePatch(shown, patch);
    for (const { x, y, width, height } of mosaic.update(shown.rasters[OWNERS])) {
      ok(x + width <= 32);
      for (let at = y * 100 + x; at < (y + height) * 100; at += 100) {
        card.set(mosaic.pixels.subarray(4 * at, 4 * (at + width)), 4 * at);
      }
    }
    const afresh = new Mosaic(100, 34);
    afresh.update(world.scene().rasters[OWNERS]);
    equal(card.toBase64(), afresh.pixels.toBase64());
  }
});

Deno.test("a headless frame has the viewer's ground, and a white border round one's own land", () => {
  const { world } = duel();
  const { pixels, width } = renderFrame(world);
  const ground = new Mosaic(100, 34);
  ground.update(world.scene().rasters["terrain.ground.heights"]);
  deepEqual(pixels.slice(4 * 15 * width), ground.pixels.slice(4 * 15 * width));
  deepEqual([...pixels.subarray(4 * (9 * width + 6), 4 * (9 * width + 7))], [255, 255, 255, 255]);
});

Deno.test("a map is read from a PNG, and a bad image or row is an error", async () => {
  const yaml = `terrain: { fens: { image: assets/fens.png } }
scenario: { fens: { name: The Fens, terrain: fens, warfare: standard, bots: 30 } }`;
  const pixels = Uint8Array.of(0, 0, 90, 255, 9, 9, 9, 0, 40, 120, 40, 255, 255, 255, 255, 255);
  const files = {
    "content/a.yaml": yaml,
    "assets/fens.png": encodePng({ width: 4, height: 1, pixels }),
  };
  const own = await createEngine({ game: withFiles(GAME, files) });
  const world = own.createWorld({ options: { scenario: "fens" } });
  const names = [0, 1, 2, 3].map((x) => world.call("terrain.at", { x, y: 0 }).name);
  deepEqual(names, ["sea", "sea", "plains", "mountains"]);
  const errors = async (more) =>
    (await loadErrors({ game: withFiles(GAME, { ...files, ...more }) }))[0];
  match(
    await errors({ "assets/fens.png": "GIF89a" }),
    /a\.yaml:\d+:\d+.*fens\.png: expected a PNG/,
  );
  match(
    await errors({ "content/b.yaml": 'terrain: { odd: { rows: ["11", "1"] } }' }),
    /expected 2 char/,
  );
  const wide = encodePng({ width: 4097, height: 1, pixels: new Uint8Array(4 * 4097).fill(255) });
  match(await errors({ "assets/fens.png": wide }), /a\.yaml:\d+:\d+.*at most 4096 .*4097/);
  const tall = { generate: { width: 16, height: 4097, scale: 9 } };
  throws(() => world.put("terrain", "tall", tall), /4096/);
});

Deno.test("a mod draws its own grid, and reads a built-in plugin's", async () => {
  const fog = mod(
    "fog",
    `{
      hooks: { onWorldStart(ctx) { ctx.grid("mist").set(17, 0, 1); } },
      queries: { peek: { description: "", params: { of: t.string() },
        run: (ctx, { of }) => ctx.gridOf(of, "heights").block(80, 16).slice(0, 2) } },
      layers: { mist: () => ({ rasters: { it: { grid: "mist", layer: 5, palette: {} } } }) },
    }`,
  );
  const world = (await createEngine({ game: GAME, mods: [fog] }))
    .createWorld({ options: { scenario: "drawn" } });
  deepEqual(world.scene().rasters["fog.mist.it"].blocks, { 0: { 1: [0, 1, 1, 1, 0, 254] } });
  deepEqual(world.call("fog.peek", { of: "terrain" }), [9, 256]);
  throws(() => world.call("fog.peek", { of: "nowhere" }), /unknown plugin/);
});
