/** A whole game of 200 bots on 2,000 by 1,000 tiles, ticked and hashed as a lockstep client does. */
import type { World } from "../engine/sim/world.ts";
import { createEngine } from "../mod.ts";
import { mergeDiff } from "../rpc/merge_diff.ts";
import { median, type Result } from "./measure.ts";

// Not imported by name, since the viewer's types need the DOM's.
const [{ Mosaic }, { mergePatch }] = await Promise.all(
  ["stage/mosaic", "link/merge_patch"].map((name) => import(`../viewer/${name}.ts`)),
);

const TURN_US = 100_000;
const OWNERS = "realm.realms.owners";
/** Ticks between the moments at which the viewer's share is measured. */
const SAMPLE = 100;

const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

const megabytes = (value: unknown): string => (JSON.stringify(value).length / 1e6).toFixed(1);

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) * 1000;
}

/** What one tick costs a viewer, on a fork: the scene and its patch, and the pixels to upload. */
function watch(world: World): { us: number; whole: number; bytes: number; share: number } {
  const [fork, before] = [world.fork(), world.scene()];
  const mosaic = new Mosaic(before.stage.width, before.stage.height);
  const whole = timed(() => mosaic.update(before.rasters![OWNERS]));
  fork.step();
  let bytes = 0;
  let pixels = 0;
  const us = timed(() => {
    const patch = JSON.stringify(mergeDiff(before, fork.scene()) ?? {});
    const regions = mosaic.update(mergePatch(before, JSON.parse(patch)).rasters[OWNERS]);
    for (const { width, height } of regions) pixels += width * height;
    bytes = patch.length;
  });
  return { us, whole, bytes, share: pixels / (mosaic.width * mosaic.height) };
}

export default async function* territory(): AsyncGenerator<Result> {
  const engine = await createEngine({ game: `${import.meta.dirname}/../games/territory` });
  const world = engine.createWorld({ seed: 1, options: { scenario: "world" } });
  const bots = world.find(["rival"]).length;
  world.call("realm.begin");
  world.hashes();
  const times: number[] = [];
  const moments: World[] = [];
  while (world.status().outcome === null) {
    times.push(timed(() => (world.step(), world.hashes())));
    if (world.tick % SAMPLE === 0) moments.push(world.fork());
  }
  const game = `${bots} bots, ${Math.round(times.length / 600)} minutes`;
  const ticks = [["the median", 0.5], ["the 99th percentile", 0.99], ["the slowest", 1]] as const;
  for (const [name, share] of ticks) {
    yield {
      name: `A tick and its hash on 2,000×1,000 (${game}), ${name} / a turn`,
      ours_us: percentile(times, share),
      peer_us: TURN_US,
      target: share === 0.99 ? 1 / 4 : undefined,
    };
  }

  const seen = moments.map(watch);
  const range = (values: number[], scale: number, unit: string): string =>
    [median(values), Math.max(...values)].map((it) => (it * scale).toFixed(1) + unit)
      .join(", at most ");
  const sent = range(seen.map((it) => it.bytes), 1e-3, " kB");
  const uploaded = range(seen.map((it) => it.share), 100, "%");
  yield {
    name: `A tick's scene, patch (${sent}) and pixels (${uploaded} uploaded) / painting all`,
    ours_us: median(seen.map((it) => it.us)),
    peer_us: median(seen.map((it) => it.whole)),
  };

  const middle = moments[moments.length >> 1];
  const snapshot = middle.snapshot();
  yield {
    name: `Loading the middle's snapshot (${megabytes(snapshot)} MB) / making the map`,
    ours_us: timed(() => engine.createWorld({ snapshot })),
    peer_us: timed(() => engine.createWorld({ seed: 1, options: { scenario: "world" } })),
  };
}
