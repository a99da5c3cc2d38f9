import { ok } from "node:assert/strict";
import { ROOT } from "./games.ts";

/** A folder that a page of the manual writes out: each block begins with its file's path. */
export function printedIn(page, folder) {
  const blocks = Deno.readTextFileSync(`${ROOT}/docs/${page}.md`)
    .matchAll(/```[\w ]+\n(?:#|\/\/) ([^\s/]+)\/(\S+)\n([^]*?)```/g);
  const files = [...blocks].filter(([, top]) => top === folder).map((block) => block.slice(2));
  ok(files.length > 0, `docs/${page}.md has no file of ${folder}`);
  return Object.fromEntries(files);
}
