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

/** A state that is `written` in the source is also in the memory that each run puts back. */
async function worldWith(state: object, written: boolean): Promise<World> {
  const mod = folderOf("counter", {
    "mod.yaml": "{ id: counter, version: 1.0.0 }",
    "main.ts": `import { definePlugin, t } from "tickwright";
      export default definePlugin({
        state: ${JSON.stringify(written ? state : {})},
        commands: { fill: { params: { state: t.json() }, run(ctx, { state }) { ctx.state = state; } } },
        hooks: { onMessage(ctx) { ctx.state.count += 1; } },
      });`,
  });
  const world = (await createEngine({ mods: [mod] })).createWorld();
  world.call("counter.fill", { state });
  return world;
}

export default async function* sandbox(): AsyncGenerator<Result> {
  const hook = (world: World) => () => world.call("message.show", { text: "" });
  const cases = Object.entries(SHAPES).flatMap((shape) =>
    [[...shape, false], [...shape, true]] as const
  );
  for (const [shape, make, written] of cases) {
    const [large, small] = [
      await worldWith(make(100_000), written),
      await worldWith(make(100), written),
    ];
    const name = `A hook with 100 KB of state ${shape}${written ? ", written in the source" : ""}`;
    yield compare(`${name} / with 100 bytes`, hook(large), hook(small), 2);
    if (!large.state("counter").count) throw new Error("the hook did not run");
  }
}
