/** Ticks and frames of an area full of characters that wander and collide. */
import { drawScene } from "../engine/render/mod.ts";
import type { World } from "../engine/sim/world.ts";
import { createEngine, folderOf } from "../mod.ts";
import { compare, median, type Result } from "./measure.ts";

// Not imported by name, since the viewer's types need the DOM's.
const [{ Cast }, { compose }] = await Promise.all(
  ["cast", "compose"].map((name) => import(`../viewer/stage/${name}.ts`)),
);

const BUDGET_US = 50_000;
const ROUNDS = 9;
/** Long enough for everyone to set out more than once, and for garbage to be collected. */
const TICKS = 40;

/**
 * A square with a wanderer to every nine tiles and a pillar to every 36. The hero stands at 64, 64,
 * where the view is the same at any size.
 */
export async function crowded(count: number): Promise<World> {
  const across = Math.ceil(Math.sqrt(count));
  const sides = Array.from({ length: 3 * across + 2 }, (_, i) => i);
  const rows = sides.map((y) => sides.map((x) => x % 6 + y % 6 === 0 ? "#" : ".").join(""));
  const things = Array.from(
    { length: count },
    (_, i) => ({ entity: "rover", x: 2 + i % across * 3, y: 2 + Math.floor(i / across) * 3 }),
  );
  const hero = { look: { sprite: "figure" }, body: {}, solid: {} };
  const game = folderOf("square", {
    "game.yaml": `id: square
title: Square
plugins:
  player: { entity: hero, start: { map: square, x: 64, y: 64 } }
  time: { seasons: [spring] }
  motion:
  behavior:`,
    "content/square.json": JSON.stringify({
      season: { spring: { name: "Spring" } },
      tile: { rock: { solid: true }, dirt: {} },
      entity: { hero, rover: { ...hero, wander: { every: 20 } } },
      map: { square: { legend: { "#": "rock", ".": "dirt" }, rows, things } },
    }),
  });
  return (await createEngine({ game })).createWorld();
}

function tick(world: World): number {
  const start = performance.now();
  for (let i = 0; i < TICKS; i++) world.step();
  return (performance.now() - start) * 1000 / TICKS;
}

function walking(world: World): string {
  const all = world.find(["wander"]);
  const moving = all.filter((entity) => world.call("motion.where", { entity }).moving);
  return `${Math.round(100 * moving.length / all.length)}% walking`;
}

/** What the viewer does with an update and for a frame, up to the stamps that it hands to PixiJS. */
function view(world: World): () => unknown {
  const [scene, cast] = [world.scene(), new Cast()];
  const { tileSize, view, stage: { focus } } = scene;
  const [width, height] = [view.width * tileSize, view.height * tileSize];
  const visible = {
    x: focus.x * tileSize - width / 2,
    y: focus.y * tileSize - height / 2,
    width,
    height,
  };
  return () => {
    cast.update(scene.sprites, false, 0);
    cast.advance(0);
    return compose({ scene, figures: cast.figures.values(), visible, now: 0, look: () => "none" });
  };
}

export default async function* crowd(): AsyncGenerator<Result> {
  const [small, large] = [await crowded(2000), await crowded(20_000)];
  const rounds = Array.from({ length: ROUNDS + 2 }, () => [tick(small), tick(large)]).slice(2);
  const [few, many] = [0, 1].map((side) => median(rounds.map((times) => times[side])));
  const name = `A tick of 2,000 wanderers (${walking(small)}) / its budget`;
  yield { name, ours_us: few, peer_us: BUDGET_US, target: 1 / 4 };
  yield {
    name: `A tick of 20,000 (${walking(large)}) / of 2,000`,
    ours_us: many,
    peer_us: few,
    target: 12,
  };

  const sizes = "20,000 on ten times the ground / 2,000";
  const frame = (world: World) => (): unknown => drawScene(world.scene(), world.content);
  yield compare(`A scene and its frame, ${sizes}`, frame(large), frame(small), 1.25);
  yield compare(`The viewer's update and frame, ${sizes}`, view(large), view(small), 1.25);
}
