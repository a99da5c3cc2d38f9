/** The manual's pages and the examples in them. A page is named by its path in `docs`. */
import { ok } from "node:assert/strict";
import { ROOT } from "./games.ts";

export const fileOf = (page) => page === "README" ? "README.md" : `docs/${page}.md`;

/** As GitHub makes it. */
const anchorOf = (heading) =>
  heading.toLowerCase().replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-");

/** An example's `place` is `page#anchor`. One whose first line names a file has its `path`. */
export function readPage(page) {
  const text = Deno.readTextFileSync(`${ROOT}/${fileOf(page)}`);
  const [anchors, examples] = [[], []];
  const parts = /^#+ ([^\n]*)|^```([^\n]*)\n(?:(?:#|\/\/) (\S+\/\S+)\n)?(.*?)^```/gms;
  for (const [, heading, language, path, code] of text.matchAll(parts)) {
    if (heading) anchors.push(anchorOf(heading));
    else examples.push({ place: `${page}#${anchors.at(-1)}`, language, path, code });
  }
  const prose = text.replace(/^```.*?^```/gms, "").replace(/`[^`\n]*`/g, "");
  const links = [...prose.matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, target]) => target);
  return { anchors, examples, links };
}

/** All the code in that language under a heading. */
export function example(place, language) {
  const found = readPage(place.split("#")[0]).examples
    .filter((it) => it.place === place && it.language === language);
  ok(found.length > 0, `${place} has no example in ${language}`);
  return found.map(({ code }) => code).join("");
}

/** The files of a folder that a page writes out. */
export function printedIn(page, folder) {
  const files = readPage(page).examples.filter(({ path }) => path?.startsWith(`${folder}/`));
  ok(files.length > 0, `${page} has no file of ${folder}`);
  return Object.fromEntries(files.map(({ path, code }) => [path.slice(folder.length + 1), code]));
}
