import { deepEqual, equal, match, ok } from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { readFolder } from "../mod.ts";
import { ROOT, run, scratch } from "./cli/process.ts";

const page = (name) => Deno.readTextFileSync(join(ROOT, name));

/** The code blocks that begin with a file's name, by that name. */
function filesIn(text) {
  const blocks = text.matchAll(/```\w+\n(?:#|\/\/) (mods\/\S+)\n([^]*?)```/g);
  return Object.fromEntries([...blocks].map(([, path, code]) => [path, code]));
}

async function succeed(args, cwd) {
  const { code, lines, stderr } = await run(args, { cwd });
  equal(code, 0, `${args.join(" ")}\n${lines.join("\n")}\n${stderr}`);
  equal(stderr, "");
  return lines.join("\n");
}

Deno.test("the modding guide's steps make a mod that passes its checks", async () => {
  const guide = page("docs/modding.md");
  const commands = [...guide.matchAll(/^tickwright (.*)/gm)].map(([, line]) => line.split(" "));
  deepEqual(commands.map(([name]) => name), ["new", "play", "explain", "check", "test"]);
  const [create, _play, ...rest] = commands;
  using folder = scratch();
  await succeed(create, folder.path);
  for (const [path, code] of Object.entries(filesIn(guide))) {
    Deno.writeTextFileSync(join(folder.path, path), code);
  }
  Deno.removeSync(join(folder.path, "mods/garden/tests/cheering.yaml"));
  const printed = [];
  for (const command of rest) printed.push(await succeed(command, folder.path));
  match(printed.join("\n"), /garden:radish-seeds.*changes.yaml[^]*no errors[^]*1 passed, 0 failed/);
});

Deno.test("the snippets in the pages on mods and content load and run", async () => {
  const files = filesIn(page("docs/mods.md") + page("docs/content.md"));
  equal(Object.keys(files).length, 7);
  for (const id of ["almanac", "extras"]) {
    files[`mods/${id}/mod.yaml`] = `{ id: ${id}, version: 1.0.0 }`;
  }
  using folder = scratch(files);
  await succeed(["check", "farm", "--mods", "mods"], folder.path);
  match(await succeed(["test", "farm", "--mods", "mods"], folder.path), /1 passed, 0 failed/);
});

Deno.test("the six example mods pass their checks and scenarios together", async () => {
  match(await succeed(["check", "farm", "--mods", "examples/mods"], ROOT), /no errors, 0 warnings/);
  match(await succeed(["test", "farm", "--mods", "examples/mods"], ROOT), /6 passed, 0 failed/);
});

Deno.test("every link in the manual leads to a file", () => {
  const pages = readFolder(join(ROOT, "docs")).paths.filter((path) => path.endsWith(".md"));
  for (const name of ["README.md", ...pages.map((path) => `docs/${path}`)]) {
    for (const [, target] of page(name).matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)) {
      ok(existsSync(join(ROOT, dirname(name), target)), `${name} links to ${target}`);
    }
  }
});
