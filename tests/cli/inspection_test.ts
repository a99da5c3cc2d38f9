import { deepStrictEqual, match, strictEqual } from "node:assert/strict";
import { Stdio } from "../protocol/clients.ts";
import { run, scratch } from "./process.ts";

Deno.test("explain gives the file and line that set each field", async () => {
  using folder = scratch({
    "a/mod.yaml": "{ id: a, version: 1.0.0 }",
    "a/content/a.yaml": "patch:\n  - crop: turnip\n    set: { name: Swede }\n",
  });
  const { lines } = await run(["explain", "crop", "turnip", "--mods=a"], { cwd: folder.path });
  match(lines.join("\n"), /^name +"Swede" +a\/content\/a.yaml:3 +\(mod "a"\)$/m);
  match(lines.join("\n"), /^yields +"turnip" +games\/farm\/content\/crops.yaml:\d+$/m);
  const { code, stderr } = await run(["explain", "crop", "turnp"]);
  deepStrictEqual([code, /Did you mean "turnip"/.test(stderr)], [1, true]);
});

Deno.test("profile counts each handler's calls and fuel, alike in every run", async () => {
  using folder = scratch({
    "a/mod.yaml": "{ id: a, version: 1.0.0 }",
    "a/main.ts": `export default { systems: [
      { name: "slow", every: 10, run() { for (let i = 0; i < 20000; i++); } },
    ] };`,
  });
  const counted = async (): Promise<string[]> =>
    (await run(["profile", "--mods=a", "--ticks=50"], { cwd: folder.path })).lines
      .map((line) => line.replace(/ +[\d.]+ +[\d.]+(?= +\S+%|$)/, "").replace(/ +/g, " ")).sort();
  const lines = await counted();
  match(lines.join("\n"), /^ system slow 5 (?!0\.00)[\d.]+% [\d.]+%$/m);
  deepStrictEqual(await counted(), lines);
});

Deno.test("a replay keeps the settings of --mod-config, and can be profiled", async () => {
  using folder = scratch({
    "wet.yaml": "settings: { rain: { chance: 1 } }",
    "wrong.yaml": "disbaled: [rain]",
  });
  const launch = { cwd: folder.path };
  await using client = new Stdio(["farm", "--mod-config=wet.yaml"], launch);
  for (let day = 0; day < 6; day++) await client.call("time.sleep");
  strictEqual((await client.call("world.state", { plugin: "rain" })).rainyDays, 5);
  Deno.writeTextFileSync(`${folder.path}/r.json`, JSON.stringify(await client.call("replay.get")));
  deepStrictEqual((await run(["replay", "r.json"], launch)).lines, [
    await client.call("world.hash"),
  ]);
  match(
    (await run(["profile", "--replay=r.json"], launch)).lines.join("\n"),
    /hook onDayStart +6 /,
  );
  match((await run(["rpc", "farm", "--mod-config=wrong.yaml"], launch)).stderr, /wrong.yaml:1:1 /);
});
