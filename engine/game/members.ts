/** Settles which plugins and mods a game has, and in what order. */
import { startOf } from "../content/folder.ts";
import { unknown } from "../content/names.ts";
import type { Findings, Position } from "../content/problem.ts";
import type { Source } from "../content/source.ts";
import { CORE } from "../core/plugins.ts";
import { keyLocator } from "../mods/keys.ts";
import { entryOf, type Package } from "../mods/manifest.ts";
import type { Plugin } from "../plugin/plugin.ts";
import type { Member } from "../sim/loaded.ts";
import { VERSION } from "../version.ts";
import type { GameManifest } from "./manifest.ts";

/** The core, then each wanted plugin after those that it requires. */
export function builtInMembers(
  catalogue: readonly Plugin[],
  wanted: readonly string[],
  manifest: Source,
  findings: Findings,
): Member[] {
  const known = new Map([...CORE, ...catalogue].map((plugin) => [plugin.id!, plugin]));
  const core = CORE.map((plugin) => plugin.id!);
  const members = new Map<string, Member>();
  const seen = new Set<string>();
  function add(id: string): void {
    if (seen.has(id)) return;
    seen.add(id);
    const locate = (): Position => manifest.locate(["plugins", id], "key");
    const definition = known.get(id);
    if (!definition) return findings.error(locate(), unknown("plugin", id, known));
    definition.requires?.forEach(add);
    const { requires = [], optional = [] } = definition;
    const dependencies = new Set([id, ...core, ...requires, ...optional]);
    members.set(id, {
      id,
      version: VERSION,
      code: "",
      isMod: false,
      definition,
      dependencies,
      locate,
    });
  }
  // The catalogue's order, not the file's, decides whose hook comes first.
  [...core, ...[...known.keys()].filter((id) => wanted.includes(id)), ...wanted].forEach(add);
  return [...members.values()];
}

/** The versions of what a mod may require, other than mods. */
export function providedBy(game: GameManifest, builtIn: readonly Member[]): Map<string, string> {
  return new Map(builtIn.map(({ id, version }) => [id, version]))
    .set("tickwright", VERSION).set(game.id, game.version);
}

/** A mod as a member. It is `undefined` if the code has errors. */
export async function modMember(
  { folder, manifest }: Package,
  builtIn: readonly Member[],
  trusted: boolean,
  findings: Findings,
): Promise<Member | undefined> {
  const { id, version, requires, optional } = manifest;
  const entry = entryOf(folder);
  const code = entry === undefined
    ? { definition: {}, code: "" }
    : await (await import("../mods/code.ts")).loadCode(id, folder, entry, trusted, findings);
  const locate = entry === undefined ? undefined : keyLocator(folder, entry);
  return code && {
    ...code,
    id,
    version,
    isMod: true,
    dependencies: new Set([
      ...builtIn.map((member) => member.id),
      ...Object.keys({ ...requires, ...optional }),
    ]),
    locate: (...path) => locate?.(path) ?? startOf(folder, "mod.yaml"),
  };
}
