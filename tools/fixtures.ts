/** Writes this version's save and replay of each built-in game. Earlier versions' are left alone. */
import { join } from "node:path";
import { randomTurns } from "../engine/solve/random_player.ts";
import { VERSION } from "../engine/version.ts";
import { createEngine, Refusal } from "../mod.ts";
import { SMALL } from "../tests/support/play.ts";

const ROOT = join(import.meta.dirname!, "..");
const TICKS = 600;

const folder = join(ROOT, "tests/fixtures", VERSION);
Deno.mkdirSync(folder, { recursive: true });
for (const { name } of Deno.readDirSync(join(ROOT, "games"))) {
  const engine = await createEngine({ game: join(ROOT, "games", name) });
  const world = engine.createWorld({ seed: 7, options: SMALL[name] });
  for (const { actor, action, ticks } of randomTurns(world, TICKS)) {
    const before = world.checkpoint();
    try {
      if (action) world.call(action.method, action.params, actor);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    world.step(ticks);
    // There must be a game left to play on with.
    if (world.status().outcome) world.restore(before);
  }
  Deno.writeTextFileSync(join(folder, `${name}.save.json`), `${world.save()}\n`);
  Deno.writeTextFileSync(
    join(folder, `${name}.replay.json`),
    `${JSON.stringify(world.replay())}\n`,
  );
}
