import { deepStrictEqual, match, ok, strictEqual } from "node:assert/strict";
import { cpSync, existsSync } from "node:fs";
import { Ajv } from "ajv";
import { parse } from "yaml";
import { readFolder } from "../../cli/folders.ts";
import { readText } from "../../engine/content/folder.ts";
import { ROOT, run, scratch } from "./process.ts";

const TSC = [
  "run",
  "-q",
  "--no-config",
  "-RES",
  new URL("tsc.js", import.meta.resolve("typescript")).href,
];

const SOUND = `import { definePlugin, t } from "tickwright";
export default definePlugin({
  state: { days: 0, luck: 0, list: [], byId: {}, last: null },
  components: { mark: { schema: t.object({ n: t.integer() }) } },
  commands: {
    again: { description: "", params: { n: t.integer() },
      run: (ctx, { n }) => n > 0 ? ctx.call("a.again", { n: n - 1 }).deep : { deep: 1 } },
  },
  hooks: {
    onDayStart(ctx, { season }) {
      ctx.state.days += 1;
      ctx.state.list.push({ season });
      ctx.state.byId[season] = ctx.state.byId.spring + twice(ctx.state.list[0].size);
      ctx.state.last = ctx.get(ctx.spawn({ mark: { n: 1 } }), "mark").n;
      if (ctx.state.days < 0) ctx.call("absent.poke", { any: 1 }).thing.toFixed();
    },
    beforeShopBuy: (ctx, { count }) => ({ count: count + 1 }),
    onSomethingOfAnotherMod(ctx, event) { ctx.log(event.x); },
  },
  systems: [{ every: 20, run(ctx) { ctx.state.luck = ctx.random(); } }],
});
function twice(n) { return n * 2; }
`;

const WRONG = `import { definePlugin } from "tickwright";
export default definePlugin({ state: { days: 0 }, hooks: { onDayStart(ctx, event) {
  ctx.log(event.saeson);
  ctx.call("item.give", { item: "egg", cuont: 1 });
  ctx.state.days = "many";
  ctx.state.dayz += 1;
  document.title = Deno.cwd();
  ctx.call("item.gve", { item: "egg" });
  ctx.call("rain.forecast");
} } });
`;

const MANIFEST = { "a/mod.yaml": '{ id: a, version: 1.0.0, optional: { absent: "*" } }' };

const linesOf = (
  text: string,
  pattern: RegExp,
): number[] => [...new Set([...text.matchAll(pattern)].map(([, line]) => Number(line)))];

Deno.test("a new game and a new mod pass check, test and tsc, and are never written over", async () => {
  using folder = scratch();
  const launch = { cwd: folder.path };
  for (
    const args of [["game", "my-game"], ["mod", "my-game/mods/inner"], [
      "mod",
      "my-mod",
      "--game=sokoban",
    ]]
  ) {
    const made = await run(["new", ...args], launch);
    deepStrictEqual([made.code, made.stderr], [0, ""]);
    for (const line of made.lines.filter((line) => /^ +tickwright (check|test) /.test(line))) {
      const { code, stderr, lines } = await run(line.trim().split(" ").slice(1), launch);
      deepStrictEqual([code, stderr], [0, ""], lines.join("\n"));
    }
  }
  deepStrictEqual((await run(["-p", "my-mod"], { ...launch, entry: TSC })).lines, []);

  for (
    const [name, why] of [["my-mod", /exists already/], ["My Mod", /lower-case/], [
      "rain",
      /taken/,
    ]] as const
  ) {
    const { code, stderr } = await run(["new", "mod", name], launch);
    match(stderr, why);
    deepStrictEqual([code, existsSync(`${folder.path}/${name}`)], [1, name === "my-mod"]);
  }
});

Deno.test("tsc and check both accept loose code and both find wrong params and fields", async () => {
  using folder = scratch({ ...MANIFEST, "a/main.ts": SOUND });
  const launch = { cwd: folder.path };
  const tsc = async () => (await run(["-p", "a"], { ...launch, entry: TSC })).lines.join("\n");
  strictEqual((await run(["types", "a"], launch)).stderr, "");
  strictEqual(await tsc(), "");
  const sound = await run(["check", "farm", "--mods=a"], launch);
  strictEqual(sound.code, 0, sound.stderr);
  match(sound.stderr, /^.*onSomethingOfAnotherMod.*\n$/);

  Deno.writeTextFileSync(`${folder.path}/a/main.ts`, WRONG);
  deepStrictEqual(linesOf(await tsc(), /^a\/main.ts\((\d+)/gm), [3, 4, 5, 6, 7]);
  const { code, stderr } = await run(["check", "a"], launch);
  deepStrictEqual([code, linesOf(stderr, /^a\/main.ts:(\d+):\d+ {2}mod/gm)], [1, [
    3,
    4,
    5,
    6,
    7,
    8,
    9,
  ]]);
  match(stderr, /:8:12 .*Did you mean "item.give".*\n.*not a declared dependency/);
});

Deno.test("what only lacks an annotation is a warning", async () => {
  using folder = scratch({
    ...MANIFEST,
    "a/main.ts": `import { definePlugin } from "tickwright";
      export default definePlugin({
        state: { ids: [0] },
        hooks: { onDayStart(ctx) {
          ctx.state.ids = ctx.find("solid");
          ctx.state.later = (ctx.state.later ?? 0) + 1;
          for (const direction of ["up", "down"]) ctx.call("player.move", { direction });
          try { ctx.call("time.nap"); } catch (error) { ctx.log(error.message); }
        } },
        panels: { one() {
          const children = [{ type: "text", text: "Hello" }];
          return { place: "top", children };
        } },
      });`,
  });
  const { code, stderr } = await run(["check", "a"], { cwd: folder.path });
  strictEqual(code, 0, stderr);
  match(stderr, /warning/);
});

Deno.test("the schemas accept all YAML of the built-in games, and refuse typos", async () => {
  using folder = scratch();
  cpSync(`${ROOT}/games`, `${folder.path}/games`, { recursive: true });
  const validatorOf = (place: string, sort: string) =>
    new Ajv({ strict: false }).compile(
      JSON.parse(Deno.readTextFileSync(`${folder.path}/${place}/.tickwright/${sort}.schema.json`)),
    );
  for (const place of ["games/farm", "games/sokoban", "games/farm/mods/rain"]) {
    strictEqual((await run(["types", place], { cwd: folder.path })).stderr, "");
    const files = readFolder(`${folder.path}/${place}`);
    for (const [sort, paths] of Map.groupBy(files.paths, (path) => path.split(/[./]/)[0])) {
      if (!["game", "mod", "content", "tests"].includes(sort)) continue;
      const validate = validatorOf(place, sort);
      for (const path of paths) {
        const value = parse(readText(files, path), { merge: true });
        ok(validate(value), `${place}/${path}: ${JSON.stringify(validate.errors)}`);
      }
    }
  }
  const typos = {
    game: [
      "{ id: a, title: A, plugins: { tiem: } }",
      "{ id: a, title: A, plugins: { time: { days: 1 } } }",
    ],
    content: [
      "tiel: {}",
      "tile: { a: { sloid: true } }",
      "entity: { a: { look: { sprit: a } } }",
      "trigger: { a: { on: { event: dayStrat }, do: [] } }",
      "trigger: { a: { on: { key: KeyA }, do: [item.gve: { item: egg }] } }",
      "trigger: { a: { on: { key: KeyA }, do: [item.give: { item: egg, count: many }] } }",
      "patch: [{ eidt: 1 }]",
    ],
    tests: ["a: { steps: [stpe: 1] }", "a: { steps: [{ repeat: 2, steps: [time.slep: {}] }] }"],
  };
  for (const [sort, texts] of Object.entries(typos)) {
    const validate = validatorOf("games/farm", sort);
    deepStrictEqual(texts.filter((text) => validate(parse(text))), []);
  }
  match(
    Deno.readTextFileSync(`${folder.path}/games/farm/.tickwright/content.schema.json`),
    /"turnip-seeds"/,
  );
});
