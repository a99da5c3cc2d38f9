import { encodePng, type FrameOptions, renderFrame, renderText } from "../../engine/render/mod.ts";
import type { World } from "../../engine/sim/world.ts";
import { causeOf, Failure } from "../failure.ts";
import type { DiskFolder, RenderJob } from "../job.ts";
import { post } from "../launcher.ts";
import { loadEngine, tellWarnings } from "../load.ts";
import { worldOfMap } from "../map_world.ts";
import { print } from "../terminal.ts";

export async function render(job: RenderJob): Promise<void> {
  const { out, scale, whole, map } = job;
  if (map) {
    const { world, warnings } = await worldOfMap(map);
    post({ loaded: true });
    tellWarnings(warnings);
    world.step(job.ticks);
    return write(world, out, { scale, whole: true, box: map.frame, transparent: true });
  }
  const engine = await loadEngine(job);
  const world = engine.createWorld({ seed: job.seed, options: job.options, log: false });
  world.step(job.ticks);
  write(world, out, { scale, whole });
}

function write(world: World, out: DiskFolder | undefined, options: FrameOptions): void {
  if (!out) return print(renderText(world, options));
  const bytes = /\.png$/i.test(out.name)
    ? encodePng(renderFrame(world, options))
    : new TextEncoder().encode(renderText(world, options) + "\n");
  try {
    Deno.writeFileSync(out.path, bytes);
  } catch (error) {
    throw new Failure(`Cannot write ${out.name}: ${causeOf(error)}.`);
  }
}
