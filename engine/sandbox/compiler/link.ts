import type { Span } from "../locate.ts";
import { EXTERNAL } from "./resolve.ts";
import { type Linkable, type Naming, quote, rewrite, type Rewritten } from "./rewrite.ts";

export type Linked = {
  /**
   * `(function (externals) { ...; return entryModuleExports; })`, where `externals` is
   * `{ tickwright: {...} }`. It must start on line 1 of a script with the program's name.
   */
  code: string;
  spans: Span[];
  /** The names that it takes from `tickwright`, or `null` if it takes the whole. */
  uses: string[] | null;
};

/**
 * Joins modules, given in the order they run, into one expression that gives the last one's exports.
 *
 * Each becomes a generator that first yields getters for its exports and then runs its body. All
 * yield before any runs, so in a cycle functions are hoisted and constants are unset, as in ESM.
 * Once all have run, no export can change, so the getters give way to values, which are quicker.
 */
export function link(modules: readonly Linkable[]): Linked {
  let table = "$modules";
  for (let i = 0; modules.some(({ module }) => module.code.includes(table)); i++) {
    table = `$modules${i}$`;
  }
  const indices = new Map(modules.map(({ module }, i) => [module.file, i + 1]));
  const naming: Naming = {
    exportsOf: (file) => `${table}[${indices.get(file) ?? 0}]`,
    unnamed: `${table}_default`,
  };
  const rewritten = new Map(modules.map((each) => [each.module.file, rewrite(each, naming)]));
  const surfaces = new Map(
    modules.map(({ module: { file } }) => [file, surfaceOf(file, rewritten, naming)]),
  );

  let code = `(function (externals) { "use strict"; const ${table} = [externals.${EXTERNAL}]; ` +
    "externals = undefined; return ((bodies) => { const started = bodies.map((body) => body()); " +
    `for (const body of started) ${table}.push(body.next().value); ` +
    `for (const body of started) body.next(); ` +
    `for (const all of ${table}.slice(1)) for (const name in all) ` +
    "if (Object.hasOwn(all, name)) Object.defineProperty(all, name, { value: all[name] }); " +
    `return ${table}[bodies.length]; })([`;
  const spans: Span[] = [];
  let line = 1;
  for (const { module } of modules) {
    const { body, needs } = rewritten.get(module.file)!;
    for (const { file, name, node } of needs) {
      const other = surfaces.get(file);
      if (!other || other.open || other.values.has(name)) continue;
      module.report(node, `"${file}" does not export a value named "${name}"`);
    }

    const { values, open } = surfaces.get(module.file)!;
    const getters = [...values].map(([name, value]) => `get ${quote(name)}() { return ${value}; }`);
    const members = [`__proto__: ${open ? naming.exportsOf(EXTERNAL) : "null"}`, ...getters];
    // The closing brace goes on a line of its own, in case the file ends in a comment.
    code += `function* () { yield { ${members.join(", ")} }; ${body}\n}, `;
    const last = line + body.split("\n").length - 1;
    spans.push({ file: module.file, first: line, last });
    line = last + 1;
  }
  return { code: code + "]); })", spans, uses: namesAfter(naming.exportsOf(EXTERNAL), code) };
}

function namesAfter(holder: string, code: string): string[] | null {
  const names = code.split(holder).slice(1).map((rest) => /^\.([\w$]+)/.exec(rest)?.[1] ?? "");
  return names.includes("") ? null : [...new Set(names)].sort();
}

/** What a module exports once `export *` is followed. */
interface Surface {
  values: Map<string, string>;
  /** It also passes on names that are unknown here: the engine's, or a broken file's. */
  open: boolean;
}

function surfaceOf(file: string, all: ReadonlyMap<string, Rewritten>, naming: Naming): Surface {
  const { exports, stars } = all.get(file)!;
  const surface = { values: new Map(exports), open: false };
  const reached = new Set(stars);
  for (const other of reached) {
    const module = all.get(other);
    if (!module) surface.open = true;
    for (const name of module?.exports.keys() ?? []) {
      if (name === "default" || surface.values.has(name)) continue;
      surface.values.set(name, `${naming.exportsOf(other)}[${quote(name)}]`);
    }
    for (const star of module?.stars ?? []) reached.add(star);
  }
  return surface;
}
