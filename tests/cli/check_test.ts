import { equal, match } from "node:assert/strict";
import { run, scratch } from "./process.ts";

Deno.test("check finds keys, buttons and globals that could never work", async () => {
  using folder = scratch({
    "m/mod.yaml": "{ id: m, version: 1.0.0 }",
    "m/main.ts": `export default {
      hooks: { onDayStart(ctx) { console.log(Math.random(), Date.now()); } },
      controls: () => ({
        a: { label: "A", keys: ["m"], method: "time.sleep", params: {} },
        b: { label: "B", keys: ["KeyZ"], method: "player.move", params: { direction: "up" } },
      }),
      panels: {
        p: () => ({ place: "top", children: [{ type: "button", label: "Go", call: { method: "player.move" } }] }),
        q: () => ({ place: "top", children: [], close: { method: "time.slep" } }),
      },
    };`,
  });
  const { code, stderr } = await run(["check", "farm", "--mods", folder.path]);
  equal(code, 1);
  const expected = [
    /main.ts:2:\d+ .*use ctx.log/,
    /use ctx.random\(\)/,
    /count time with ctx.tick/,
    /m.a: expected a key code/,
    /Did you mean "time.sleep"/,
    /KeyZ sends both time.sleep and m.b/,
    /panel m.p: player.move: direction: expected/,
  ];
  for (const pattern of expected) match(stderr, pattern);
});

Deno.test("a folder of code with no mod.yaml is an error, not an empty folder of mods", async () => {
  using folder = scratch({ "main.ts": "export default {};" });
  match((await run(["check", "farm", "--mods", folder.path])).stderr, /expected a file "mod.yaml"/);
});
