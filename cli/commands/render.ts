import { encodePng, renderFrame, renderText } from "../../engine/render/mod.ts";
import { causeOf, Failure } from "../failure.ts";
import type { RenderJob } from "../job.ts";
import { loadEngine } from "../load.ts";
import { print } from "../terminal.ts";

export async function render(job: RenderJob): Promise<void> {
  const { out, scale, whole } = job;
  const engine = await loadEngine(job);
  const world = engine.createWorld({ seed: job.seed, options: job.options, log: false });
  world.step(job.ticks);
  if (!out) return print(renderText(world, { whole }));
  const bytes = /\.png$/i.test(out.name)
    ? encodePng(renderFrame(world, { scale, whole }))
    : new TextEncoder().encode(renderText(world, { whole }) + "\n");
  try {
    Deno.writeFileSync(out.path, bytes);
  } catch (error) {
    throw new Failure(`Cannot write ${out.name}: ${causeOf(error)}.`);
  }
}
