import { deepEqual, equal, ok } from "node:assert/strict";
import { posix } from "node:path";
import { builtInGames } from "../cli/checkout.ts";
import { readFolder } from "../mod.ts";
import { generatedFiles } from "../tools/declare.ts";
import lint from "../tools/lint.ts";
import { PLUGINS } from "../plugins/mod.ts";
import { ROOT } from "./support/games.ts";

function sources(top) {
  const folder = readFolder(`${ROOT}/${top}`);
  const paths = folder.paths.filter((path) => /\.tsx?$/.test(path) && !/_test\.ts$/.test(path));
  ok(paths.length > 0);
  return paths.map((path) => [`${top}/${path}`, new TextDecoder().decode(folder.read(path))]);
}

/** Each import of another of the project's files, as `[from, to, whether it takes only types]`. */
function importsIn(top) {
  return sources(top).flatMap(([path, text]) =>
    [...text.matchAll(/(?:^(?:import|export)( type)?\b[^;]*?|import\()"(\.[^"]*)"/gm)]
      .map(([, type, target]) => [path, posix.join(posix.dirname(path), target), Boolean(type)])
  );
}

const MAY_IMPORT = {
  engine: ["engine"],
  plugins: ["plugins"],
  rpc: ["rpc", "plugins", "engine"],
  hub: ["hub", "rpc", "plugins", "engine"],
  viewer: ["viewer"],
  games: ["games"],
};

/** What the viewer shares with the headless renderer, so that both draw alike. */
const PIXELS = /^engine\/(pixels\/|plugin\/(colors|runs)\.ts)/;

Deno.test("imports point one way, plugins see only what mods see, and the viewer takes only types and pixel code", () => {
  const wrong = Object.entries(MAY_IMPORT).flatMap(([top, allowed]) =>
    importsIn(top).filter(([, to, type]) =>
      !allowed.includes(to.split("/")[0]) && !(top === "viewer" && (type || PIXELS.test(to)))
    )
  );
  deepEqual(wrong, []);
});

Deno.test("pixel code brings nothing else of the engine into the viewer", () => {
  const taken = importsIn("engine").filter(([from, , type]) => PIXELS.test(from) && !type);
  ok(taken.length > 0);
  deepEqual(taken.filter(([, to]) => !PIXELS.test(to)), []);
});

Deno.test("a plugin imports only from the plugins that it requires or names as optional", () => {
  const needs = (id) => {
    const { requires = [], optional = [] } = PLUGINS.find((it) => it.id === id);
    return [id, ...optional, ...requires.flatMap(needs)];
  };
  const wrong = importsIn("plugins").map(([from, to]) => [from.split("/"), to.split("/")])
    .filter(([from, to]) => from.length > 2 && !needs(from[1]).includes(to[1]));
  deepEqual(wrong, []);
});

Deno.test("the engine and the plugins use nothing that only Deno or only a page has", () => {
  const wrong = [...sources("engine"), ...sources("plugins")]
    .filter(([, text]) =>
      /\bDeno\.|"node:|\bwindow\.\w|\bperformance\.\w|\bsetTimeout\b/.test(text)
    );
  deepEqual(wrong.map(([path]) => path), []);
});

Deno.test("the engine and the viewer name no game, and only the editor's benches a plugin's method", () => {
  // `env` only declares what `engine/env` runs.
  const methods = PLUGINS.filter(({ id }) => id !== "env").flatMap(({ id, commands, queries }) =>
    Object.keys({ ...commands, ...queries }).map((name) => `${id}.${name}`)
  );
  const names = [...methods, ...builtInGames().keys()].map((name) => `"${name}"`);
  const knowing = [...sources("engine"), ...sources("viewer")].filter(([, text]) => {
    const code = text.replace(/^\s*(\/\/|\/?\*).*/gm, "");
    return names.some((name) => code.includes(name));
  });
  deepEqual(knowing.map(([path]) => path).sort(), [
    "viewer/editor/map/bench.tsx",
    "viewer/editor/room/bench.tsx",
  ]);
});

Deno.test("only the hub's command loads the hub, and only the hub its heavy packages", () => {
  const loaders = importsIn("cli").filter(([, to, type]) => to.startsWith("hub/") && !type);
  deepEqual(loaders.map(([from]) => from), ["cli/commands/hub.ts"]);
  deepEqual(importsIn("cli").filter(([, to]) => to === "cli/commands/hub.ts"), []);
  const heavy = /(from |import\()"(better-auth|drizzle-orm|pg"|@electric-sql|rate-limiter)/;
  const users = ["cli", "rpc", "engine", "plugins", "viewer", "hub"].flatMap(sources)
    .filter(([, text]) => heavy.test(text)).map(([path]) => path);
  ok(users.includes("hub/db/postgres.ts"));
  deepEqual(users.filter((path) => !/^hub\/(?!relay\/)/.test(path)), []);
});

Deno.test("the relay needs nothing of the hub around it, and the hub takes it by its front door", () => {
  const inRelay = (path) => path.startsWith("hub/relay/");
  const crossing = importsIn("hub")
    .filter(([from, to]) => to.startsWith("hub/") && inRelay(from) !== inRelay(to));
  deepEqual([...new Set(crossing.map(([, to]) => to))], ["hub/relay/mod.ts"]);
});

Deno.test("the lint rule bans what JavaScript engines disagree on, in simulation code only", () => {
  const banned = [
    "Math.pow(a, b)",
    "a ** b",
    "a **= b",
    "Math.random()",
    "new Date()",
    "a.localeCompare(b)",
    "Math.sin(a)",
  ];
  const count = (file, code) => Deno.lint.runPlugin(lint, file, code).length;
  for (const code of banned) {
    deepEqual(
      ["engine/a.ts", "plugins/x/a.ts", "viewer/a.ts"].map((file) =>
        count(`${ROOT}/${file}`, code)
      ),
      [1, 1, 0],
      code,
    );
  }
  equal(count(`${ROOT}/engine/a.ts`, "Math.sqrt(Math.floor(a))"), 0);
});

Deno.test("the generated types and reference are current (run `deno task declare`)", () => {
  for (const [file, text] of generatedFiles()) equal(Deno.readTextFileSync(file), text);
});
