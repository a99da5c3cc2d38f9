import { deepEqual, equal, match, ok } from "node:assert/strict";
import { createEngine, folderOf } from "../../mod.ts";
import { builtIn, loadErrors, mod, withFiles } from "../support/games.ts";
import { playSome } from "../support/sites.ts";

const textOf = (folder, path) => new TextDecoder().decode(folder.read(path));

/** The next release of a game, in which an author has replaced some ids everywhere. */
function renaming(game, renamed) {
  const pairs = new Map(Object.values(renamed).flatMap(Object.entries));
  const words = new RegExp(`(?<![\\w/-])(${[...pairs.keys()].join("|")})(?![\\w-]|\\.\\w)`, "g");
  const change = (text) => text.replace(words, (id) => pairs.get(id));
  const sources = game.paths.filter((path) => /\.(yaml|ts)$/.test(path));
  const files = Object.fromEntries(sources.map((path) => [path, change(textOf(game, path))]));
  return withFiles(game, { ...files, "content/renamed.yaml": JSON.stringify({ renamed }) });
}

const RELEASES = {
  farm: {
    item: { "turnip-seeds": "swede-seeds" },
    map: { valley: "dale" },
    quest: { "first-harvest": "beginnings" },
    trigger: { "morning-sound": "dawn-chorus" },
    entity: { scarecrow: "bogle" },
  },
  rpg: {
    item: { oilskin: "coat", "mine-key": "old-key" },
    map: { town: "harbour" },
    area: { town: "harbour" },
    quest: { oil: "fuel" },
    entity: { "bog-slime": "mire-slime" },
  },
};

for (const [name, renamed] of Object.entries(RELEASES)) {
  Deno.test(`a save of ${name} opens in a release with other ids as if it had been played there`, async () => {
    const before = (await createEngine({ game: builtIn(name) })).createWorld({ seed: 1 });
    playSome(before, 30);
    const next = await createEngine({ game: renaming(builtIn(name), renamed) });
    const after = next.createWorld();
    ok(!after.load(before.save()).join().includes("set aside"));
    deepEqual(after.aside(), []);
    const { entities, plugins } = after.snapshot();
    equal(entities.length, before.snapshot().entities.length);
    for (const old of Object.values(renamed).flatMap(Object.keys)) {
      const stored = new RegExp(`"(\\w+ )?${old}(/[^"]*| \\d+)?\\\\?"`);
      match(JSON.stringify(before.snapshot()), stored);
      equal(JSON.stringify([entities, plugins]).match(stored)?.[0], undefined);
    }
    playSome(after, 5);
    equal((await next.replay(after.replay())).hash(), after.hash());
  });
}

const GAME = "{ id: g, title: G }";
const gameWith = (content) => folderOf("g", { "game.yaml": GAME, "content/a.yaml": content });

Deno.test("a mod follows its own renames, in two steps, and leaves other text alone", async () => {
  const version = (fish, renamed) =>
    mod(
      "pond",
      `{ state: { caught: {}, note: "pond:carp" }, ids: ["state.caught.{fish}"],
         content: { fish: { schema: t.object({}) } },
         commands: { hook: { params: { id: t.ref("fish") }, run(ctx, { id }) { ctx.state.caught[id] = 1; } } } }`,
      { files: { "content/a.yaml": `{ fish: { ${fish}: {} }, renamed: { fish: ${renamed} } }` } },
    );
  const open = async (it) =>
    (await createEngine({ game: gameWith("{}"), mods: [it] })).createWorld();
  const before = await open(version("carp", "{}"));
  before.call("pond.hook", { id: "pond:carp" });
  const after = await open(version("koi", "{ carp: goldfish, goldfish: koi }"));
  after.load(before.save());
  deepEqual(after.state("pond"), { caught: { "pond:koi": 1 }, note: "pond:carp" });
});

Deno.test("a rename to nothing, of an id still in use, in a circle or of no kind is an error at its line", async () => {
  const lines = await loadErrors({
    game: gameWith(
      "entity: { egg: {}, hen: {} }\nrenamed:\n  entity:\n    ovum: eg\n    hen: egg\n    a: b\n    b: a\n  entiyt: {}",
    ),
  });
  equal(lines.length, 5, lines.join("\n"));
  match(lines.join("\n"), /a\.yaml:4:.*unknown entity "eg".*"egg"/);
  match(lines.join("\n"), /a\.yaml:5:.*still/);
  match(lines.join("\n"), /a\.yaml:8:.*unknown kind.*"entity"/);
});
