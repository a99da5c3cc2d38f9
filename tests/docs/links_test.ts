import { deepEqual, ok } from "node:assert/strict";
import { existsSync, globSync } from "node:fs";
import { posix } from "node:path";
import { ROOT } from "../support/games.ts";
import { fileOf, readPage } from "../support/manual.ts";

const NAMES = globSync("**/*.md", { cwd: `${ROOT}/docs` }).map((path) => path.slice(0, -3));
const PAGES = new Map(["README", ...NAMES].map((page) => [fileOf(page), readPage(page)]));

function isThere(path, anchor) {
  return anchor ? PAGES.get(path)?.anchors.includes(anchor) : existsSync(`${ROOT}/${path}`);
}

const LINKS = [...PAGES].flatMap(([from, { links }]) =>
  links.map((link) => {
    const [path, anchor] = link.split("#");
    return { from, to: path ? posix.join(posix.dirname(from), path) : from, anchor };
  })
);

Deno.test("every link in the manual leads to a file, and to a heading in it", () => {
  ok(LINKS.some(({ anchor }) => anchor));
  deepEqual(LINKS.filter(({ to, anchor }) => !isThere(to, anchor)), []);
});

Deno.test("every page and picture of the manual is linked from another page", () => {
  const linked = new Set(LINKS.filter(({ from, to }) => from !== to).map(({ to }) => to));
  const files = globSync("docs/**/*.*", { cwd: ROOT });
  deepEqual(files.filter((path) => !linked.has(path)), []);
});

Deno.test("every page that the source names is there", () => {
  const sources = globSync("**/*.{ts,tsx,py,ipynb,yaml,yml,toml,html}", {
    cwd: ROOT,
    exclude: [".venv", "dist", "node_modules"],
  });
  const named = sources.flatMap((from) =>
    [...Deno.readTextFileSync(`${ROOT}/${from}`).matchAll(/\b(docs\/[\w/-]+\.md)(?:#([\w-]+))?/g)]
      .map(([, to, anchor]) => ({ from, to, anchor }))
  );
  ok(named.length > 0);
  deepEqual(named.filter(({ to, anchor }) => !isThere(to, anchor)), []);
});
