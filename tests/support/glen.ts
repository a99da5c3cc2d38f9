/** The game that docs/quests.md writes out. */
import { createEngine, folderOf } from "../../mod.ts";
import { ROOT } from "./games.ts";

export { act, thing as find } from "./market.ts";

const blocks = Deno.readTextFileSync(`${ROOT}/docs/quests.md`)
  .matchAll(/```yaml\n# glen\/(\S+)\n([^]*?)```/g);

export const GLEN = Object.fromEntries([...blocks].map(([, path, text]) => [path, text]));

export const glenWith = (extra = "{}") => folderOf("glen", { ...GLEN, "content/x.yaml": extra });

export const glenEngine = (extra, mods) => createEngine({ game: glenWith(extra), mods });

export function spawn(world, from, x, y, components = {}) {
  const position = { map: "glen", x, y };
  return world.call("entity.spawn", { from, components: { position, ...components } }).entity;
}

export const warp = (world, x, y) => world.call("player.warp", { map: "glen", x, y });

export function stepUntil(world, holds, most = 1000) {
  for (let ticks = 0; ticks <= most; ticks++, world.step()) if (holds()) return ticks;
  throw new Error(`${holds} did not hold within ${most} ticks`);
}
