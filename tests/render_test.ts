import { deepEqual, equal, match, notDeepEqual, ok, throws } from "node:assert/strict";
import { renderFrame, renderText } from "../engine/render/mod.ts";
import { folderOf } from "../mod.ts";
import { farm, worldWith } from "./support/games.ts";
import { lawn, STUDIO } from "./support/studio.ts";

async function studio(params) {
  const world = await worldWith({ game: folderOf("studio", STUDIO) });
  world.call("set.show", params);
  return world;
}

function colorAt({ width, pixels }, x, y) {
  return pixels.subarray(4 * (y * width + x), 4 * (y * width + x) + 3).toHex();
}

Deno.test("animations follow the world's time, unless a moment is given", async () => {
  const lamp = { sprite: "lamp", animation: "blink", layer: 0, x: 0, y: 0 };
  const world = await studio({ drawing: { sprites: { lamp } } });
  equal(colorAt(renderFrame(world), 1, 3), "ff0000");
  world.step(20);
  equal(colorAt(renderFrame(world), 1, 3), "0000ff");
  equal(colorAt(renderFrame(world, { seconds: 2.5 }), 1, 3), "ff0000");
});

Deno.test("a scale makes each pixel a square, up to a cap", async () => {
  const world = await farm();
  const [small, large] = [1, 3].map((scale) => renderFrame(world, { scale }));
  deepEqual([large.width, large.height], [22 * 48, 13 * 48]);
  for (let i = 0; i < 600; i++) {
    equal(colorAt(large, i, i), colorAt(small, Math.floor(i / 3), Math.floor(i / 3)));
  }
  throws(() => renderFrame(world, { scale: 64 }), /expected at most 16777216 pixels/);
});

Deno.test("the whole place is drawn to its far corner, and a vast one is refused", async () => {
  const world = await farm();
  const before = world.hash();
  match(renderText(world, { whole: true }), /^25 \S{40}$/m);
  const frame = renderFrame(world, { whole: true });
  ok(colorAt(frame, frame.width - 1, frame.height - 1) !== world.bundle.game.background.slice(1));
  equal(world.hash(), before);
  const vast = await studio({ stage: { width: 1e6, height: 1e6 } });
  throws(() => renderFrame(vast, { whole: true }), /found 1000000 by 1000000/);
  equal(renderFrame(vast).width, 48);
});

Deno.test("changed art shows in the world that changed it, and not in its fork", async () => {
  const world = await studio({ drawing: { tiles: lawn(2, 2) } });
  const [fork, before] = [world.fork(), renderFrame(world)];
  world.put("sprite", "grass", { colors: { k: "#000000" }, frames: { a: { rows: ["k"] } } });
  notDeepEqual(renderFrame(world), before);
  deepEqual(renderFrame(fork), before);
});

Deno.test("text has a ruled grid, a legend of what stands on what, and the panels", async () => {
  const call = { method: "set.show" };
  const world = await studio({
    stage: { place: "yard", width: 4, height: 2, follow: "set.all.me" },
    drawing: {
      tiles: lawn(3, 2),
      sprites: {
        me: { sprite: "hero", layer: 1, x: 0, y: 1, facing: "left" },
        sign: { sprite: "poster", layer: 1, x: 2, y: 0, width: 2, label: "Keep\nout\x1b[2J" },
      },
      overlays: { air: "mist" },
    },
    children: [
      { type: "bar", label: "Health", value: 3, max: 5 },
      {
        type: "list",
        label: "Shop",
        children: [{ type: "button", label: "Pie", detail: "4", call }],
      },
    ],
  });
  deepEqual(renderText(world).split("\n"), [
    "Studio: yard",
    "  0123",
    "0 ggOP",
    "1 @gg",
    "",
    "g grass",
    "@ hero at 0,1 facing left on grass",
    "P poster",
    "O poster on grass",
    "poster at 2,0: Keep out [2J",
    "Over everything: mist",
    "",
    "Health: 3/5",
    "Shop",
    "  [Pie, 4]",
  ]);
});

Deno.test("every kind of thing in sight has a character of its own, however many there are", async () => {
  const sprites = Object.fromEntries(Array.from({ length: 120 }, (_, i) => [
    i,
    { sprite: `thing-${i}`, layer: 0, x: i % 12, y: Math.floor(i / 12) },
  ]));
  const legend = renderText(await studio({ drawing: { sprites } })).match(/^\S(?= \S*thing-)/gm);
  equal(new Set(legend).size, 120);
});
