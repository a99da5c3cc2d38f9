/** What the sandbox costs: one hook beside a bare QuickJS call, and fifty mods beside one. */
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { join } from "node:path";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { createEngine, type Folder, folderOf, readFolder } from "../mod.ts";
import { compare, median, type Result } from "./measure.ts";

const ROOT = join(import.meta.dirname!, "..");
const MODS = 50;

/** No two have the same source, so each is compiled for itself. */
function counterFiles(n: number): Record<string, string> {
  return {
    "mod.yaml": `id: counter-${n}\nversion: 1.0.0\n`,
    "main.ts": `import { definePlugin } from "tickwright";
      export default definePlugin({
        state: { count: 0, step: ${n + 1} },
        systems: [{ run(ctx) { ctx.state.count += ctx.state.step; } }],
      });`,
  };
}

const counters = (count: number): Folder[] =>
  Array.from({ length: count }, (_, n) => folderOf(`counter-${n}`, counterFiles(n)));

/** The same QuickJS, unmetered, through its own bindings, with the two values as JSON. */
async function bareCall(): Promise<() => void> {
  // The package's types describe its CommonJS build, in which the default export is wrapped.
  const vm = (await newQuickJSWASMModuleFromVariant(variant as never)).newContext();
  const hook = vm.unwrapResult(vm.evalCode(
    "(text) => { const state = JSON.parse(text); state.count += state.step; return JSON.stringify(state); }",
  ));
  let state = { count: 0, step: 1 };
  return () => {
    const input = vm.newString(JSON.stringify(state));
    const output = vm.unwrapResult(vm.callFunction(hook, vm.undefined, input));
    state = JSON.parse(vm.getString(output));
    input.dispose();
    output.dispose();
  };
}

/** Microseconds for a new process to load the farm with the mods in `folder`, and run a tick. */
function start(folder: string): number {
  const script = join(folder, "..", "step.json");
  const args = ["task", "-q", "tickwright", "rpc", "farm", "--mods", folder, "--script", script];
  const began = performance.now();
  const { stdout } = new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).outputSync();
  if (!new TextDecoder().decode(stdout).includes(`"tick":1`)) throw new Error("it did not start");
  return (performance.now() - began) * 1000;
}

function startUp(): Result {
  const root = Deno.makeTempDirSync();
  Deno.writeTextFileSync(join(root, "step.json"), `{"jsonrpc":"2.0","id":1,"method":"world.step"}`);
  const folders = [MODS, 1].map((count) => {
    for (let n = 0; n < count; n++) {
      const folder = join(root, String(count), `counter-${n}`);
      Deno.mkdirSync(folder, { recursive: true });
      for (const [name, text] of Object.entries(counterFiles(n))) {
        Deno.writeTextFileSync(join(folder, name), text);
      }
    }
    return join(root, String(count));
  });
  const rounds = Array.from({ length: 7 }, () => folders.map(start));
  Deno.removeSync(root, { recursive: true });
  const [ours_us, peer_us] = [0, 1].map((side) => median(rounds.map((times) => times[side])));
  return { name: `Starting the farm with ${MODS} mods / with one`, ours_us, peer_us, target: 2 };
}

export default async function* mods(): AsyncGenerator<Result> {
  const single = (await createEngine({ mods: counters(1) })).createWorld();
  const name = "A tick of one sandboxed hook / a bare QuickJS call";
  yield compare(name, () => single.step(), await bareCall(), 3);

  const game = readFolder(join(ROOT, "games", "farm"));
  const farm = (await createEngine({ game, mods: counters(MODS) })).createWorld();
  const frame = (): unknown => [farm.step(), farm.scene()];
  const { ours_us } = compare("", frame, () => {});
  if (farm.state("counter-0").count !== farm.tick) throw new Error("a mod missed a tick");
  const peer_us = 1e6 / farm.bundle.game.tickRate;
  yield {
    name: `A tick and its scene with ${MODS} mods / a tick's time`,
    ours_us,
    peer_us,
    target: 0.25,
  };
  yield startUp();
}
