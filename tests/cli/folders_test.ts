import { deepStrictEqual, throws } from "node:assert/strict";
import { readFolder } from "../../cli/folders.ts";
import { scratch } from "./process.ts";

Deno.test("a folder is read without its clutter, and through links that stay inside", () => {
  using folder = scratch({ "a/b.txt": "", ".git/c": "", "node_modules/d": "", "a/__MACOSX/e": "" });
  Deno.symlinkSync("a", `${folder.path}/link`);
  deepStrictEqual(readFolder(folder.path).paths, ["a/b.txt", "link/b.txt"]);
});

Deno.test("a link that leads out, nowhere or round in a loop is refused by name", () => {
  const targets = [["../secret", /out of the folder/], ["gone", /no such/], [".", /loop/]] as const;
  for (const [target, cause] of targets) {
    using folder = scratch({ "game/a": "", "secret": "" });
    Deno.symlinkSync(target, `${folder.path}/game/link`);
    throws(() => readFolder(`${folder.path}/game`, "game"), cause);
    throws(() => readFolder(`${folder.path}/game`, "game"), /game\/link: /);
  }
});

Deno.test("a file that is too large is refused before it is read", () => {
  using folder = scratch({ huge: "" });
  Deno.truncateSync(`${folder.path}/huge`, 2 ** 27);
  throws(() => readFolder(folder.path), /huge: .* at most 64 MiB/);
});
