/** Ticks, checkpoints and forks in a farm that is full of entities. */
import { createEngine, readFolder, type World } from "../mod.ts";
import { compare, type Result } from "./measure.ts";

const SIDE = 100;

/** The farm as it ships, with its mod on, and `count` scarecrows on a second map. */
async function crowdedFarm(count: number): Promise<World> {
  const engine = await createEngine({ game: readFolder(`${import.meta.dirname}/../games/farm`) });
  const world = engine.createWorld({ seed: 1 });
  const rows = Array.from({ length: SIDE }, () => ":".repeat(SIDE));
  world.put("map", "estate", { legend: { ":": "field" }, rows });
  for (let i = 0; i < count; i++) {
    const position = { map: "estate", x: i % SIDE, y: Math.floor(i / SIDE) };
    world.call("entity.spawn", { from: "scarecrow", components: { position } });
  }
  return world;
}

/** Ten commands that between them write components, state, an index and a new entity. */
function tenCommands(world: World): void {
  world.call("crop.till");
  world.call("crop.plant", { crop: "turnip" });
  world.call("crop.water");
  world.call("item.give", { item: "egg", count: 2 });
  world.call("item.hold", { item: "egg" });
  for (const direction of ["down", "down", "right", "right", "up"] as const) {
    world.call("player.move", { direction });
  }
}

export default async function* worlds(): AsyncGenerator<Result> {
  const [small, large] = [await crowdedFarm(1000), await crowdedFarm(10_000)];
  const tick = (world: World) => () => world.step(100);
  const idle = compare(
    "A tick with 10,000 idle entities / with 1,000",
    tick(large),
    tick(small),
    1.2,
  );
  yield { ...idle, ours_us: idle.ours_us / 100, peer_us: idle.peer_us / 100 };

  const world = await crowdedFarm(10_000);
  const snapshot = world.snapshot();
  const clone = (): unknown => structuredClone(snapshot);
  yield compare(
    "Checkpoint, ten commands and restore / structuredClone",
    () => {
      const checkpoint = world.checkpoint();
      tenCommands(world);
      world.restore(checkpoint);
    },
    clone,
    1 / 100,
  );
  yield compare(
    "A fork and its first ten commands / structuredClone",
    () => tenCommands(world.fork()),
    clone,
    1 / 20,
  );
}
