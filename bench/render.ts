/** Times the headless renderers on the camera's view of each game's first scene. */
import { drawScene, encodePng, renderFrame, renderText } from "../engine/render/mod.ts";
import { createEngine, readFolder } from "../mod.ts";
import { median } from "./measure.ts";

const ROUNDS = 301;

function medianMs(work: () => unknown): string {
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return `${median(times).toFixed(2)} ms`;
}

for (const name of ["farm", "sokoban"]) {
  const game = readFolder(`${import.meta.dirname}/../games/${name}`, name);
  const world = (await createEngine({ game })).createWorld();
  const [scene, frame] = [world.scene(), renderFrame(world)];
  console.log(`${name}, ${frame.width} by ${frame.height}`, {
    drawing: medianMs(() => drawScene(scene, world.content)),
    withScene: medianMs(() => renderFrame(world)),
    asPng: medianMs(() => encodePng(renderFrame(world))),
    text: medianMs(() => renderText(world)),
  });
}
