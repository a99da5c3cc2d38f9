import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { catchUp, play, tycoonEngine } from "../../bench/tycoon_play.ts";
import { createEngine, folderOf, readFolder } from "../../mod.ts";
import { builtIn, faultsOf, ROOT } from "../support/games.ts";
import { engine, frontier, now, order, trained } from "./company.ts";

const sandboxed = await tycoonEngine(false);
const PAGES = Object.keys(engine.createWorld().content.all("page", {})).filter((id) =>
  id !== "founding"
);

function opens(world, page) {
  try {
    world.call("page.open", { page });
    return true;
  } catch {
    return false;
  }
}

Deno.test("the game can be won by play, and has its ending", () => {
  const world = play(frontier(), "steward");
  equal(world.status().outcome, "won");
  equal(world.scene().ending.title, "First to the frontier");
  ok(world.status().score > 1e8);
});

Deno.test("sandboxed play matches trusted play, and survives a save and a replay", async () => {
  const [ours, theirs] = [sandboxed, engine].map((it) => {
    const world = play(it.createWorld({ seed: 2 }), "commons", ({ rounds }) => rounds === 1);
    catchUp(world, 200);
    return world;
  });
  equal(ours.hash(), theirs.hash());
  const loaded = sandboxed.createWorld();
  loaded.load(ours.save());
  for (const world of [ours, loaded]) world.step(20);
  equal(loaded.hash(), ours.hash());
  equal((await sandboxed.replay(ours.replay())).hash(), ours.hash());
});

Deno.test("eras open the twelve pages, and each is drawn within the sandbox's budget", () => {
  const world = sandboxed.createWorld();
  order(world, "found");
  const open = () =>
    PAGES.filter((page) => opens(world, page) && world.scene().panels["page.window"]);
  deepEqual(open(), [
    "achievements",
    "dashboard",
    "finance",
    "infrastructure",
    "models",
    "research",
    "settings",
  ]);
  world.load(frontier().save());
  equal(open().length, 12);
  deepEqual(faultsOf(world, "company"), []);
});

Deno.test("listing the actions asks few conditions, and a purchase does not re-read the state", () => {
  const late = sandboxed.createWorld({ snapshot: frontier().snapshot() });
  const fuel = {};
  late.observe((_, label) => (burnt) => (fuel[label] ??= []).push(burnt));
  late.actions();
  const [[hire], [split]] = [fuel["command company.hire"], fuel["command company.setSplit"]];
  ok(hire < 2.5 * split, `${hire} beside ${split}`);
  ok(fuel["query rule.holds"].length < 50);
});

Deno.test("every player command is among the actions at some time, and every action goes through", () => {
  const late = sandboxed.createWorld();
  late.load(frontier().save());
  order(late, "credit", { cash: 1e9 });
  const idle = late.fork();
  order(idle, "cancelRun");
  const funded = play(engine.createWorld(), "steward", ({ score }) => score > 0);
  funded.step(90);
  const offered = new Set();
  for (const world of [engine.createWorld(), late, idle, funded]) {
    const actions = world.actions();
    ok(actions.length < 150);
    for (const { method, params } of actions) {
      world.fork().call(method, params);
      offered.add(method);
    }
  }
  const commands = [...engine.createWorld().bundle.registry.methods.values()]
    .filter(({ name, role }) => name.startsWith("company.") && role === "player");
  ok(commands.length >= 20);
  deepEqual(
    commands.filter(({ kind, name }) => kind === "command" && !offered.has(name)).map(({ name }) =>
      name
    ),
    [],
  );
});

Deno.test("the example mod adjusts prices and perks, refuses a decision and answers an event", async () => {
  const mod = readFolder(`${ROOT}/examples/tycoon-mods/grants`);
  const world = (await createEngine({ game: builtIn("tycoon"), mods: [mod], trust: ["company"] }))
    .createWorld();
  order(world, "found");
  order(world, "buyGpus", { site: "garage", count: 40 });
  equal(now(world).firm.cash, 2_000_000 - 40 * 12_000);
  const { safety } = trained(world);
  ok(safety < 40 && !world.actions().some(({ method }) => method === "company.deploy"));
  world.call("unlock.grant", { unlock: "red-teams" });
  equal(now(world).perks.capability, 5);
  order(world, "deploy", { model: trained(world).id });
  world.step(120);
  const before = now(world).lab.tokens;
  order(world, "raise");
  equal(now(world).lab.tokens, before + 1e9);
  deepEqual(faultsOf(world, "grants"), []);
});

Deno.test("a mod's research project with no points or a misspelt perk is refused at load", async () => {
  const mod = folderOf("lab", {
    "mod.yaml": "id: lab\nversion: 1.0.0",
    "content/a.yaml": "unlock:\n  a: { name: A, tree: research, data: { capabilty: 5 } }",
  });
  await rejects(
    createEngine({ game: builtIn("tycoon"), mods: [mod], trust: ["company", "autopilot"] }),
    /"lab:a" has data.capabilty; expected one of: points, capability[^]*"lab:a" needs data.points/,
  );
});
