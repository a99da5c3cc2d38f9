/** What a sandboxed hook costs as its mod's state grows. */
import { createEngine, folderOf, type World } from "../mod.ts";
import { compare, type Result } from "./measure.ts";

/** Each makes a state of about `bytes` of JSON, in which the hook changes `count`. */
const SHAPES = {
  "in a list": (bytes: number): object => ({
    count: 0,
    rows: Array.from(
      { length: Math.floor(bytes / 32) },
      (_, i) => ({ name: `row-${i}`, value: i }),
    ),
  }),
  "as sibling keys": (bytes: number): object => ({
    count: 0,
    ...Object.fromEntries(
      Array.from({ length: Math.floor(bytes / 15) }, (_, i) => [`key-${i}`, i]),
    ),
  }),
};

async function worldWith(state: object): Promise<World> {
  const mod = folderOf("counter", {
    "mod.yaml": "{ id: counter, version: 1.0.0 }",
    "main.ts": `import { definePlugin } from "tickwright";
      export default definePlugin({
        state: ${JSON.stringify(state)},
        hooks: { onMessage(ctx) { ctx.state.count += 1; } },
      });`,
  });
  return (await createEngine({ mods: [mod] })).createWorld();
}

export default async function* sandbox(): AsyncGenerator<Result> {
  const hook = (world: World) => () => world.call("message.show", { text: "" });
  for (const [shape, make] of Object.entries(SHAPES)) {
    const [large, small] = [await worldWith(make(100_000)), await worldWith(make(100))];
    yield compare(
      `A hook with 100 KB of state ${shape} / with 100 bytes`,
      hook(large),
      hook(small),
      2,
    );
    if (!large.state("counter").count) throw new Error("the hook did not run");
  }
}
