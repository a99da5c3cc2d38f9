import satisfies from "semver/functions/satisfies.js";
import { type Findings, suggest } from "../content/problem.ts";
import type { Package } from "./manifest.ts";

/** Each with code has a sandbox, and its memory, to itself. */
const MAX_MODS = 256;

/**
 * Puts each mod after those it depends on. Otherwise mods go as `preferred` lists them, then by
 * id, so the order is the same on every machine. `provided` has the versions of the engine, the
 * game and its plugins.
 */
export function orderMods(
  packages: readonly Package[],
  provided: ReadonlyMap<string, string>,
  preferred: readonly string[],
  findings: Findings,
): Package[] {
  if (packages.length > MAX_MODS) {
    const message = `expected at most ${MAX_MODS} mods, found ${packages.length}`;
    findings.error(packages[MAX_MODS].source.locate([]), message);
    findings.throwIfAny();
  }
  const mods = new Map<string, Package>();
  for (const mod of packages) {
    const { id } = mod.manifest;
    const twin = mods.get(id);
    if (twin || provided.has(id)) {
      const holder = twin ? `the mod in ${twin.folder.name}` : "the game or one of its plugins";
      findings.error(mod.source.locate(["id"]), `the id "${id}" is already used by ${holder}`);
    } else mods.set(id, mod);
  }
  const versions = new Map(provided);
  for (const [id, { manifest }] of mods) versions.set(id, manifest.version);
  for (const mod of mods.values()) checkDependencies(mod, versions, findings);

  const rank = (id: string): number => preferred.includes(id) ? preferred.indexOf(id) : mods.size;
  const sorted = (ids: string[]): string[] =>
    ids.filter((id) => mods.has(id)).sort().sort((a, b) => rank(a) - rank(b));
  const ordered = new Set<Package>();
  function visit(id: string, trail: string[]): void {
    const mod = mods.get(id)!;
    if (ordered.has(mod)) return;
    if (trail.includes(id)) {
      const circle = [...trail.slice(trail.indexOf(id)), id].join(" → ");
      findings.error(mod.source.locate(["requires"]), `mods depend on each other: ${circle}`);
      return;
    }
    const { requires, optional } = mod.manifest;
    for (const next of sorted(Object.keys({ ...requires, ...optional }))) {
      visit(next, [...trail, id]);
    }
    ordered.add(mod);
  }
  for (const id of sorted([...mods.keys()])) visit(id, []);
  return [...ordered];
}

function checkDependencies(
  { manifest, source }: Package,
  versions: ReadonlyMap<string, string>,
  findings: Findings,
): void {
  for (const list of ["requires", "optional", "conflicts"] as const) {
    for (const [id, range] of Object.entries(manifest[list])) {
      const found = versions.get(id);
      const wrong = (message: string): void =>
        findings.error(source.locate([list, id], "key"), `mod "${manifest.id}" ${message}`);
      if (found === undefined) {
        if (list !== "requires") continue;
        wrong(`requires "${id}" ${range}, which is missing or off.${suggest(id, versions.keys())}`);
      } else if (satisfies(found, range, { includePrerelease: true }) === (list === "conflicts")) {
        wrong(
          list === "conflicts"
            ? `conflicts with "${id}" ${found}. Remove one of the two.`
            : `needs "${id}" ${range}, found ${found}`,
        );
      }
    }
  }
}
