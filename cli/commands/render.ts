import { encodePng, type FrameOptions, renderFrame, renderText } from "../../engine/render/mod.ts";
import type { World } from "../../engine/sim/world.ts";
import { causeOf, Failure } from "../failure.ts";
import type { DiskFolder, RenderJob } from "../job.ts";
import { post } from "../launcher.ts";
import { loadEngine, tellWarnings } from "../load.ts";
import { worldOfMap } from "../map_world.ts";
import { enterRoom, roomMeaning } from "../room_sheet.ts";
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
  if (job.room !== undefined) enterRoom(world, job.room);
  world.step(job.ticks);
  if (job.layer !== "meaning") return write(world, out, { scale, whole: whole || !!job.room });
  if (!out || !isPng(out)) throw new Failure("--layer meaning needs -o with a .png file.");
  save(out, encodePng(roomMeaning(world, scale)));
}

function isPng({ name }: DiskFolder): boolean {
  return /\.png$/i.test(name);
}

function write(world: World, out: DiskFolder | undefined, options: FrameOptions): void {
  if (!out) return print(renderText(world, options));
  const bytes = isPng(out)
    ? encodePng(renderFrame(world, options))
    : new TextEncoder().encode(renderText(world, options) + "\n");
  save(out, bytes);
}

function save(out: DiskFolder, bytes: Uint8Array): void {
  try {
    Deno.writeFileSync(out.path, bytes);
  } catch (error) {
    throw new Failure(`Cannot write ${out.name}: ${causeOf(error)}.`);
  }
}
