import validRange from "semver/ranges/valid.js";
import validVersion from "semver/functions/valid.js";
import { type Folder, startOf } from "../content/folder.ts";
import { readChecked } from "../content/checked.ts";
import { type Findings, show } from "../content/problem.ts";
import type { Source } from "../content/source.ts";
import { type Infer, t } from "../plugin/schema.ts";

const RANGES = (description: string): ReturnType<typeof t.record<string>> =>
  t.record(t.string(), { default: {}, description });

export const MOD_MANIFEST = t.object({
  id: t.string({ description: "Lower-case letters, digits, - and _." }),
  version: t.string({ description: "A semantic version, such as 1.0.0." }),
  name: t.optional(t.string()),
  description: t.optional(t.string()),
  requires: RANGES("Semver ranges by the id of a mod, a plugin or the game, or tickwright."),
  optional: RANGES("Mods to load after, and to use, if they are installed."),
  conflicts: RANGES("Mods that cannot be installed alongside."),
});

export type Manifest = Infer<typeof MOD_MANIFEST>;

/** A mod as it was found. */
export interface Package {
  folder: Folder;
  manifest: Manifest;
  source: Source;
}

/** The first words of the methods that a host adds, and other names with a meaning. */
// deno-fmt-ignore
const RESERVED = new Set([
  "tickwright", "world", "rpc", "content", "save", "replay", "asset", "render", "env", "event",
  "narrator", "actor", "tick", "constructor",
]);

export function checkId(id: string, source: Source, findings: Findings): void {
  if (!/^[a-z][a-z0-9]*([-_][a-z0-9]+)*$/.test(id) || id.length > 64) {
    findings.error(
      source.locate(["id"]),
      `id: expected lower-case letters and digits, joined by - or _, found ${show(id)}`,
    );
  } else if (RESERVED.has(id)) findings.error(source.locate(["id"]), `id: "${id}" is reserved`);
}

export function checkVersion(version: string, source: Source, findings: Findings): void {
  if (validVersion(version) !== null) return;
  findings.error(
    source.locate(["version"]),
    `version: expected like 1.0.0, found ${show(version)}`,
  );
}

/** The file that a mod's code starts from, if it has any. */
export function entryOf(folder: Folder): string | undefined {
  return ["main.ts", "main.js"].find((path) => folder.paths.includes(path));
}

export function readPackage(folder: Folder, findings: Findings): Package | undefined {
  const before = findings.errors.length;
  const read = readChecked(folder, "mod.yaml", MOD_MANIFEST, findings);
  if (!read) return undefined;
  const { value: manifest, source } = read;
  checkId(manifest.id, source, findings);
  checkVersion(manifest.version, source, findings);
  for (const list of ["requires", "optional", "conflicts"] as const) {
    for (const [id, range] of Object.entries(manifest[list])) {
      if (validRange(range) !== null) continue;
      findings.error(
        source.locate([list, id]),
        `${list}.${id}: expected a range such as "^1.2.0" or "*", found ${show(range)}`,
      );
    }
  }
  for (const path of folder.paths) {
    const usual = path.replace(/^(main\.[tj]s$|content\/|assets\/)/i, (name) => name.toLowerCase());
    if (usual === path) continue;
    findings.error(startOf(folder, path), `expected the name "${usual}", in that letter case`);
  }
  const code = folder.paths.find((path) =>
    /^(src\/)?[^/]+\.[tj]s$/.test(path) && !path.endsWith(".d.ts")
  );
  if (code && !entryOf(folder)) {
    findings.error(startOf(folder, code), `a mod's code starts from "main.ts", and there is none`);
  }
  return findings.errors.length === before ? { folder, manifest, source } : undefined;
}
