import { deepEqual, match } from "node:assert/strict";
import { writeFiles } from "../../cli/pack/delivery.ts";
import { gameTemplate } from "../../cli/templates/game.ts";
import { modTemplate } from "../../cli/templates/mod.ts";
import { createEngine } from "../../mod.ts";
import { ROOT, run, scratch } from "../cli/process.ts";
import { example } from "../support/manual.ts";
import { succeed } from "./succeed.ts";

Deno.test("the library installs from its package, and runs a user's game with its types", async () => {
  using home = scratch({
    "package.json": "{}",
    "main.ts": example("ship#the-engine-itself", "ts ignore"),
  });
  writeFiles(`${home.path}/my-game`, gameTemplate("my-game"));
  writeFiles(`${home.path}/my-game/mods/cheers`, modTemplate("cheers", "my-game"));
  const tarball = await succeed(Deno.execPath(), ["task", "-q", "package", home.path], {
    cwd: ROOT,
  });
  const launch = { cwd: home.path, env: { DENO_DIR: `${home.path}/empty` } };
  await succeed("npm", [
    "install",
    "--offline",
    "--no-audit",
    "--no-update-notifier",
    tarball.trim(),
  ], launch);

  const world = (await createEngine({ game: `${home.path}/my-game` })).createWorld({ seed: 7 });
  world.call("player.move", { direction: "up" });
  world.step(100);
  const entry = ["run", "--cached-only", "--allow-read=.", "--allow-env"];
  deepEqual(await run(["main.ts"], { entry, ...launch }), {
    code: 0,
    lines: [world.hash()],
    stderr: "",
  });

  Deno.writeTextFileSync(`${home.path}/main.ts`, `world.step("ten");\n`, { append: true });
  const { stderr } = await run(["main.ts"], { entry: ["check", "--no-remote"], ...launch });
  match(stderr, /'string' is not assignable to parameter of type 'number/);
  deepEqual(stderr.match(/TS\d+/g), ["TS2345"]);
});
