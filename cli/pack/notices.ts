/** Licence notices. A minified script ends with those of the packages in it, wherever it goes. */
import { join } from "node:path";
import { VERSION } from "../../engine/version.ts";
import DENO from "./deno_licence.txt" with { type: "text" };
import type { PackedGame } from "./product.ts";

/** By the name of what each is for. */
type Notices = Record<string, string>;

const MARK = "\n//! licences ";

export const RUNTIME_NOTICE: Notices = { "Deno (https://github.com/denoland/deno)": DENO };

/** A comment with the notices of the packages that these files are from. */
export function noticeComment(sources: readonly string[]): string {
  const packages = new Set(sources.flatMap((file) => packageOf(file) ?? []));
  const notices = [...packages].map(noticeOf).sort(([a], [b]) => a < b ? -1 : 1);
  return MARK + asciiJson(Object.fromEntries(notices)) + "\n";
}

/** Characters outside ASCII make a script slower to load, and two of them would end a comment. */
export function asciiJson(value: unknown): string {
  return JSON.stringify(value)
    .replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function noticesIn(script: string): Notices {
  const start = script.lastIndexOf(MARK) + MARK.length;
  return JSON.parse(script.slice(start, script.indexOf("\n", start)));
}

export function noticesFor(
  { title, version, licences }: Pick<PackedGame, "title" | "version" | "licences">,
  scripts: readonly string[],
  others: Notices = {},
): string {
  return `${title} ${version}\nBuilt on Tickwright ${VERSION}. It includes the works below.\n` +
    noticeText(Object.assign({}, licences, others, ...scripts.map(noticesIn)));
}

export function noticeText(notices: Notices): string {
  const rule = "-".repeat(72);
  return Object.entries(notices)
    .map(([name, text]) => `\n${rule}\n${name}\n${rule}\n\n${text.trim()}\n`).join("");
}

/** Deno keeps a package in a folder that is named after its version. */
function packageOf(file: string): string | undefined {
  return file.replaceAll("\\", "/").match(/^.*?\/npm\/.+?\/\d+\.\d+\.\d+[^/]*(?=\/)/)?.[0];
}

function noticeOf(folder: string): [string, string] {
  const read = (name: string): string => Deno.readTextFileSync(join(folder, name));
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const texts = [...Deno.readDirSync(folder)].filter((it) => it.isFile).map((it) => it.name).sort()
    .filter((it) => /^(licen[cs]e|copying|(thirdparty)?notice)/i.test(it)).map(read);
  const stated = `Licence: ${license}. Author: ${author?.name ?? author ?? "not stated"}.`;
  return [`${name} ${version}`, texts.join("\n\n") || stated];
}
