/** The game that docs/trade.md is made of. Everything in it is within reach of the start. */
import { createEngine, folderOf } from "../../mod.ts";
import { ROOT, withFiles } from "./games.ts";

const blocks = Deno.readTextFileSync(`${ROOT}/docs/trade.md`)
  .matchAll(/```yaml\n# market\/(\S+)\n([^]*?)```/g);

export const MARKET_FILES = Object.fromEntries([...blocks].map(([, path, text]) => [path, text]));

/** The game, with more content if any is given. */
export const marketWith = (more = "{}") =>
  withFiles(folderOf("market", MARKET_FILES), { "content/z.yaml": more });

let engine;

export async function market(seed = 1) {
  return (await (engine ??= createEngine({ game: marketWith() }))).createWorld({ seed });
}

export const thing = (world, template) =>
  world.find(["template"]).find((id) => world.entity(id).template.id === template);

export const bagOf = (world) =>
  Object.fromEntries(world.call("item.list").map(({ item, count }) => [item, count]));

export const popupOf = (world) => world.scene().panels["popup.window"];

export const labelsOf = (world) => world.actions().map(({ label }) => label);

/** Takes the one of `world.actions` that has a label. */
export function act(world, label) {
  const action = world.actions().find((action) => action.label === label);
  if (!action) throw new Error(`"${label}" is not among ${labelsOf(world).join("; ")}`);
  return world.call(action.method, action.params);
}

export function fillBag(world) {
  while (!world.call("item.full")) world.call("item.give", { item: "seal", count: 10 });
}
