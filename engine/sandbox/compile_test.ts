import assert from "node:assert/strict";
import { compile, CompileError, type Program } from "./compile.ts";
import { GuestError, loadQuickJs, Machine, Trap } from "./mod.ts";

type Files = Record<string, string>;

const quickjs = await loadQuickJs();
const EXTERNALS = "{ tickwright: { definePlugin: (plugin) => plugin } }";

function build(files: Files): Program {
  return compile("my mod", new Map(Object.entries(files)), "main.ts");
}

function machineFor({ code }: Program, call: string): Machine {
  const script = `const mod = ${code}(${EXTERNALS});\n() => JSON.stringify(${call})`;
  return new Machine(quickjs, [{ name: "my mod", code: script }], { fuel: 1e7 });
}

/** The default export, which must be the same in QuickJS and natively. */
function evaluate(files: Files): unknown {
  const program = build(files);
  const inGuest = JSON.parse(machineFor(program, "mod.default").run("", String, { fuel: 1e7 }));
  assert.deepEqual(new Function(`return ${program.code}(${EXTERNALS}).default`)(), inGuest);
  return inGuest;
}

function problems(files: Files): string[] {
  try {
    build(files);
    return [];
  } catch (error) {
    assert.ok(error instanceof CompileError, error as Error);
    return error.problems.map((p) => `${p.file}:${p.line}:${p.column} ${p.message}`);
  }
}

function assertProblems(files: Files, ...expected: RegExp[]): void {
  const found = problems(files);
  assert.equal(found.length, expected.length, found.join("\n"));
  expected.forEach((pattern, i) => assert.match(found[i], pattern));
}

Deno.test("a mod imports its own TypeScript, JavaScript and JSON, with or without extension", () => {
  const result = evaluate({
    "main.ts": `import { definePlugin } from "tickwright";
      import twice, { Size, type Crop } from "./lib/crops";
      import * as old from "./old.js";
      import prices from "./prices.json" with { type: "json" };
      import type { Gone } from "./not_there.ts";
      const crop: Crop = { size: Size.Large } satisfies object;
      export default definePlugin({ crop, prices, n: twice(old.one) });`,
    "lib/crops.ts": `import { one } from "../old.js";
      export interface Crop { size: Size }
      export enum Size { Small, Large }
      export default function (n: number): number { return n * 2 * one; }
      [1].map(String) // the file ends in a comment`,
    "old.js": "#!/usr/bin/env deno\nexport const { one } = { one: 1 }",
    "prices.json": '{ "turnip": 3 }',
    "unreached.ts": "this is not code",
  });
  assert.deepEqual(result, { crop: { size: 1 }, prices: { turnip: 3 }, n: 2 });
});

Deno.test("every form of re-export is followed", () => {
  const result = evaluate({
    "main.ts": `import { a, b, c, ns, K, definePlugin } from "./lib";
      export default (0, definePlugin([a, b, c, ns.a, new K().n]));`,
    "lib/index.ts": `export * from "./a.ts"; export * as ns from "./a.ts";
      export * from "tickwright"; export { default as b } from "./a.ts";
      import { a } from "./a.ts"; export { a as c };`,
    "lib/a.ts": `export const a = 1; export default 2; export * from "./index.ts";
      export class K { constructor(readonly n = 5) {} }`,
  });
  assert.deepEqual(result, [1, 2, 1, 1, 5]);
});

Deno.test("files in a cycle see each other's hoisted functions and later constants", () => {
  const result = evaluate({
    "main.ts": `import { early, late } from "./b.ts";
      export function one() { return 1; }
      export const two = 2;
      export default [early, late()];`,
    "b.ts": `import { one, two } from "./main.ts";
      export const early = one(); export const late = () => two;`,
  });
  assert.deepEqual(result, [1, 2]);
});

Deno.test("a mod may use any names, and shadow an import", () => {
  const result = evaluate({
    "main.ts": `import { a } from "./a.ts";
      export const exports = 2, require = 3, $modules = 4;
      export default [a, exports, require, $modules, ((a) => a)(5), typeof externals];`,
    "a.ts": "export const a = 1;",
  });
  assert.deepEqual(result, [1, 2, 3, 4, 5, "undefined"]);
});

Deno.test("a trap or a throw is traced to its TypeScript file and line", () => {
  const program = build({
    "main.ts": `import { definePlugin } from "tickwright";\nexport * from "./deep/work.ts";\n`,
    "deep/work.ts": [
      "interface Unused {",
      "  a: number;",
      "}",
      "export function spin(): void {",
      "  String(1);",
      "  while (true) {}",
      "}",
      "export function fail(): void {",
      "  [1].map(() => { throw new Error('no'); });",
      "}",
    ].join("\n"),
  });
  for (const [call, line] of [["mod.spin()", 6], ["mod.fail()", 9]] as const) {
    assert.throws(() => machineFor(program, call).run("", String, { fuel: 1e5 }), (error) => {
      assert.ok(error instanceof Trap || error instanceof GuestError);
      assert.deepEqual(program.locate(error.guestStack), { file: "deep/work.ts", line });
      return true;
    });
  }
  assert.equal(program.locate("    at f (not my mod:2:1)\n    at map (native)"), undefined);
});

Deno.test("a V8 stack is traced too", () => {
  const source = "type A = 1;\nexport default () => new Error().stack;";
  const program = compile("native", new Map([["main.ts", source]]), "main.ts");
  const stack = (0, eval)(`${program.code}\n//# sourceURL=native`)({}).default();
  assert.deepEqual(program.locate(stack), { file: "main.ts", line: 2 });
});

Deno.test("imports from outside the mod are refused, all at once", () => {
  assertProblems(
    {
      "main.ts": [
        'import "https://example.com/a.ts";',
        'import "npm:left-pad";',
        'export * from "node:fs";',
        'import "lodash";',
        'import "../other/main.ts";',
        'import "./Crops";',
        'import "./nothing.ts";',
        'import "./mod.yaml";',
        'import { absent } from "./crops.ts"; absent();',
      ].join("\n"),
      "crops.ts": "",
      "mod.yaml": "",
    },
    /^main.ts:1:8 .*only "tickwright" and its own files/,
    /^main.ts:2:8 cannot import "npm:left-pad"/,
    /^main.ts:3:15 cannot import "node:fs"/,
    /^main.ts:4:8 cannot import "lodash"/,
    /^main.ts:5:8 .*outside the mod's folder/,
    /^main.ts:6:8 .*"crops.ts", and letter case/,
    /^main.ts:7:8 .*no file "nothing.ts"/,
    /^main.ts:8:8 .*only .ts, .js and .json/,
    /^main.ts:9:10 "crops.ts" does not export a value named "absent"/,
  );
});

Deno.test("each file's syntax error is placed in the original text", () => {
  assertProblems(
    {
      "main.ts": 'import "./a.ts"; import "./b.ts"; import "./c.json";',
      "a.ts": "\nconst a: number = ;",
      "b.ts": "let b: number = 1; let b = 2;",
      "c.json": '{\n  "a": 1,\n}',
    },
    /^a.ts:2:19 syntax error: Unexpected token$/,
    /^b.ts:1:24 syntax error: .*already been declared$/,
    /^c.json:3:1 syntax error/,
  );
});

Deno.test("asynchronous code and other things that cannot work are refused", () => {
  assertProblems(
    {
      "main.ts": [
        'const a: unknown = import("./a.ts");',
        "await a;",
        "const b = { async run() { await a; } };",
        "import.meta.url;",
        "namespace N { export const n = 1; } N.n;",
      ].join("\n"),
    },
    /:1:20 import\(\)/,
    /:2:1 .*top-level await/,
    /:3:13 .*hooks are synchronous/,
    /:4:1 import.meta/,
    /:5:37 namespace "N"/,
  );
});

Deno.test("reassigning a module variable in a function is refused, pointing to ctx.state", () => {
  for (const write of ["n += 1", "n++", "[n] = [1]", "({ n = 1 } = {})", "for (n in {});"]) {
    assertProblems(
      { "main.ts": `let n: number = 0;\nexport function f() { ${write} }` },
      /^main.ts:2:\d+ .*"n".*ctx\.state/,
    );
  }
  assertProblems({ "main.ts": "let n = 0; n += 1; function f(n) { n++; let m; m = n; }" });
});

Deno.test("a hook that changes a module constant is refused, and set-up code is not", () => {
  const mod = (hook: string): Files => ({
    "main.ts": `import { definePlugin } from "tickwright";
      const list: number[] = [], box = { n: 0, push() {} }, seen = new Set();
      function register(n: number) { list.push(n); }
      register(1);
      export default definePlugin({
        state: [1].map((n) => box.n = n),
        systems: [{ run(ctx) { ${hook}; } }],
      });`,
  });
  for (const hook of ["list.push(1)", "box.n++", "delete box.n", "[1].map((n) => seen.add(n))"]) {
    assertProblems(mod(hook), /^main.ts:7:\d+ a hook changes .*ctx\.state/);
  }
  assertProblems(mod("box.push(); ctx.state[box.n] = list.slice().sort()"));
});

Deno.test("line endings and a byte order mark do not change the code", () => {
  const source = "const a = `x\ny`;\nexport default a;\n";
  const windows = "\ufeff" + source.replaceAll("\n", "\r\n");
  assert.equal(build({ "main.ts": windows }).code, build({ "main.ts": source }).code);
});

Deno.test("a missing entry, too much source and absurd nesting are problems, not crashes", () => {
  assertProblems({}, /no file "main.ts"/);
  assertProblems({ "main.ts": " ".repeat(3 << 20) }, /2 MB/);
  assertProblems({ "main.ts": "[".repeat(50_000) + "]".repeat(50_000) }, /nested too deeply/);
});
