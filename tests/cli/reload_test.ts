import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { Http, Socket, Stdio } from "../protocol/clients.ts";
import { Process, run, scratch, until } from "./process.ts";

const adder = (by, more = "") =>
  `import { definePlugin, t } from "tickwright";
  export default definePlugin({
    settings: { times: t.integer({ default: 1, maximum: 9 }) },
    state: { n: 0 },
    commands: {
      add: {
        description: "Adds.",
        role: "player",
        run(ctx) { ctx.log("adding"); ctx.state.n += ${by} * ctx.settings.times; },
      },
      ${more}
    },
  });`;
const GAME = { "game/game.yaml": "{ id: small, title: Small }", "mods/.keep": "" };
const SUM = { "mods/sum/mod.yaml": "{ id: sum, version: 1.0.0 }", "mods/sum/main.ts": adder(1) };
const FLAGS = ["game", "--mods=mods", "--saves=saves"];

function workshop(files) {
  const folder = scratch(files);
  const cwd = folder.path;
  return {
    ...folder,
    cwd,
    write: (path, text) => Deno.writeTextFileSync(`${cwd}/${path}`, text),
    read: (path) => Deno.readTextFileSync(`${cwd}/${path}`),
    start: (command, ...more) => new Process([command, ...FLAGS, "--port=0", ...more], { cwd }),
  };
}

const sumOf = async (client) => (await client.call("world.state", { plugin: "sum" })).n;
const loadedIn = async (client) => (await client.call("mod.list")).map(({ id }) => id);
const reloadsIn = async (client) =>
  (await client.call("replay.get")).log.filter(({ method }) => method === "world.reload").length;

async function conditionAt(address) {
  await using viewer = new Socket(address);
  return (await viewer.call("world.subscribe", { condition: true })).condition;
}

Deno.test("a served game follows its files", async (test) => {
  using shop = workshop(GAME);
  using elsewhere = scratch(SUM);
  const { cwd, write } = shop;
  await using server = shop.start("serve");
  const address = await server.line();
  const player = (await server.line()).split(": ")[1];
  const client = new Http(address);
  const has = async (name) =>
    (await client.call("rpc.discover")).methods.some((method) => method.name === name);

  await test.step("the first mod to arrive brings its methods", async () => {
    cpSync(`${elsewhere.path}/mods`, `${cwd}/mods`, { recursive: true });
    await until(() => has("sum.add"));
    await client.call("sum.add");
  });

  await test.step("a save by rename keeps the world, and a checkpoint keeps its methods", async () => {
    const before = await client.call("world.checkpoint");
    write("mods/sum/.main.tmp", adder(10, `wave: { description: "Waves.", run() {} },`));
    Deno.renameSync(`${cwd}/mods/sum/.main.tmp`, `${cwd}/mods/sum/main.ts`);
    await until(() => has("sum.wave"));
    await client.call("sum.add");
    equal(await sumOf(client), 11);
    const after = await client.call("world.checkpoint");
    await client.call("world.restore", before);
    await rejects(client.call("sum.wave"), { code: -32601 });
    await client.call("world.restore", after);
    await client.call("sum.wave");
  });

  await test.step("a broken edit is told to authors, and undoing it reloads nothing", async () => {
    const [good, count] = [shop.read("mods/sum/main.ts"), await reloadsIn(client)];
    write("mods/sum/main.ts", "\nexport default {");
    await until(async () => (await conditionAt(address)).errors.length > 0);
    match((await conditionAt(address)).errors[0], /^mods\/sum\/main\.ts:2:\d+ /);
    deepEqual((await conditionAt(player)).errors, []);
    await client.call("sum.add");
    write("mods/sum/README.md", "Not for the engine.");
    write("mods/sum/main.ts", good);
    await until(async () => (await conditionAt(address)).errors.length === 0);
    equal((await client.call("world.reload")).changed, false);
    equal(await reloadsIn(client), count);
  });

  await test.step("a zip comes and goes, and what it leaves can be purged", async () => {
    const manifest = strToU8("{ id: packed, version: 1.0.0 }");
    Deno.writeFileSync(`${cwd}/mods/packed.zip`, zipSync({ "mod.yaml": manifest }));
    await until(async () => (await loadedIn(client)).includes("packed"));
    Deno.removeSync(`${cwd}/mods/packed.zip`);
    await until(async () => (await client.call("mod.aside")).length === 1);
    await client.call("mod.purge", { mod: "packed" });
    deepEqual(await client.call("mod.aside"), []);
  });

  await test.step("a folder that is replaced whole is still watched", async () => {
    cpSync(`${cwd}/game`, `${cwd}/next`, { recursive: true });
    Deno.renameSync(`${cwd}/game`, `${cwd}/last`);
    Deno.renameSync(`${cwd}/next`, `${cwd}/game`);
    for (const title of ["Second", "Third", "Fourth"]) {
      write("game/game.yaml", `{ id: small, title: ${title} }`);
      await until(async () => (await client.call("world.scene")).title === title);
    }
  });

  await test.step("refused choices change nothing, and others are kept", async () => {
    await rejects(client.call("mod.configure", { settings: { sum: { times: 10 } } }), {
      code: -32001,
      message: /times/,
    });
    await rejects(client.call("mod.configure", { disabled: ["sun"] }), { code: -32602 });
    ok(!existsSync(`${cwd}/saves/small/mods.yaml`));
    await client.call("mod.configure", { settings: { sum: { times: 2 } } });
    await client.call("sum.add");
    equal(await sumOf(client), 41);
    match(shop.read("saves/small/mods.yaml"), /times: 2/);
    deepEqual(await client.call("save.list"), []);
    equal((await new Http(player).call("mod.installed")).mods[0].place, undefined);
    equal((await client.call("mod.reports")).at(-1).message, "adding");
  });

  await test.step("the replay of all that still holds", async () => {
    const replay = await client.call("replay.get");
    write("replay.json", JSON.stringify(replay));
    const args = ["replay", "replay.json", "--game=game", "--mods=mods"];
    deepEqual((await run(args, { cwd })).lines, [replay.hash]);
    match((await server.end("SIGTERM")).stderr, /main\.ts:2:\d+ .*\nNot reloaded/);
  });

  await test.step("rpc reads the choices only when told to, and reloads on demand", async () => {
    await using plain = new Stdio(FLAGS, { cwd });
    await using told = new Stdio([...FLAGS, "--mod-config=saves/small/mods.yaml"], { cwd });
    for (const each of [plain, told]) await each.call("sum.add");
    write("mods/sum/main.ts", adder(100));
    for (const each of [plain, told]) {
      equal((await each.call("world.reload")).changed, true);
      await each.call("sum.add");
    }
    deepEqual([await sumOf(plain), await sumOf(told)], [110, 220]);
  });
});

Deno.test("with broken mods, play waits and saves nothing until they are switched off", async () => {
  using shop = workshop({ ...GAME, ...SUM });
  await using first = shop.start("play", "--no-open");
  await new Http(await first.line()).call("sum.add");
  await first.end("SIGTERM");
  const saved = shop.read("saves/small/autosave.json");
  Deno.mkdirSync(`${shop.cwd}/mods/nameless`);
  shop.write("mods/nameless/mod.yaml", "id: [");
  shop.write("mods/torn.zip", "PK");

  await using second = shop.start("play", "--no-open");
  const address = await second.line();
  const client = new Http(address);
  equal((await conditionAt(address)).started, false);
  await rejects(client.call("save.write", { slot: "autosave" }), { message: /has not started/ });
  await rejects(client.call("mod.configure", { disabled: ["torn.zip"] }), { message: /nameless/ });
  equal(shop.read("saves/small/autosave.json"), saved);
  await client.call("mod.configure", { disabled: ["torn.zip", "nameless"] });
  equal(await sumOf(client), 1);
  match((await second.end("SIGTERM")).stderr, /has not started[^]*Resumed/);

  await using third = shop.start("play", "--no-open");
  equal(await sumOf(new Http(await third.line())), 1);
});

Deno.test("scrubbing keeps and saves the present, and playing on uses the newest code", async () => {
  using shop = workshop({ ...GAME, ...SUM });
  await using game = shop.start("play", "--no-open", "--paused");
  const address = await game.line();
  const client = new Http(address);
  for (let i = 0; i < 3; i++) await client.call("sum.add");
  const { moments } = await client.call("world.timeline");
  await client.call("world.seek", { moment: moments[1].id });
  equal(await sumOf(client), 1);
  await rejects(client.call("sum.add"), { message: /past/ });
  {
    await using viewer = new Socket(address);
    await viewer.call("world.subscribe", { scene: true });
  }
  await until(() => existsSync(`${shop.cwd}/saves/small/autosave.json`));
  match(shop.read("saves/small/autosave.json"), /"n":3/);

  shop.write("mods/sum/main.ts", adder(10));
  await client.call("world.reload");
  await client.call("world.seek");
  await client.call("sum.add");
  equal(await sumOf(client), 13);
  await client.call("world.seek", { moment: moments[2].id });
  await client.call("world.play");
  await client.call("sum.add");
  equal(await sumOf(client), 12);
  const hash = await client.call("world.hash");
  await game.end("SIGTERM");
  const args = ["replay", "saves/small/autosave.json", "--game=game", "--mods=mods"];
  deepEqual((await run(args, { cwd: shop.cwd })).lines, [hash]);
});
