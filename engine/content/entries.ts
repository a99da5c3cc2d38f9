import type { Registry } from "../sim/registry.ts";
import { isObject } from "../world/json.ts";
import type { Folder } from "./folder.ts";
import { qualify, resolve, type Speaker, undeclared, unknown } from "./names.ts";
import { type Findings, show } from "./problem.ts";
import { readSource, type Source, within } from "./source.ts";

/** One piece of content as it was written, not yet checked. */
export interface Entry {
  kind: string;
  id: string;
  source: Source;
  speaker: Speaker;
}

export function badId(id: string): string | undefined {
  if (/^[A-Za-z0-9][\w.-]{0,99}$/.test(id) && !(id in Object.prototype)) return undefined;
  return `expected an id of letters, digits, "-", "_" and ".", found ${show(id)}`;
}

/** Reads every YAML and JSON file under `content/`. Each is `kind: { id: value }`. */
export function readEntries(
  folder: Folder,
  speaker: Speaker,
  registry: Registry,
  findings: Findings,
): Entry[] {
  const entries = new Map<string, Entry>();
  for (const path of folder.paths.filter((it) => /^content\/.*\.(ya?ml|json)$/i.test(it)).sort()) {
    const file = readSource(folder, path, findings);
    if (!file || file.value === null) continue;
    if (!isObject(file.value)) {
      findings.error(file.locate([]), `expected content by kind, found ${show(file.value)}`);
      continue;
    }
    for (const [name, group] of Object.entries(file.value)) {
      const kind = resolve(registry.kinds, name, speaker);
      const objection = kind === undefined
        ? unknown("kind of content", name, registry.kinds)
        : group !== null && !isObject(group)
        ? `${name}: expected entries by id, found ${show(group)}`
        : undeclared(speaker, registry.kinds.get(kind)!.plugin.id, `the kind "${name}"`);
      if (objection) {
        findings.error(file.locate([name], "key"), objection);
        continue;
      }
      for (const [short, value] of Object.entries(group ?? {})) {
        const id = qualify(speaker.mod, short);
        const source = within(file, [name, short], value);
        const first = entries.get(`${kind} ${id}`)?.source.locate([], "key");
        const flaw = first ? `is already defined at ${first.file}:${first.line}` : badId(short);
        if (flaw) findings.error(source.locate([], "key"), `${name} "${short}": ${flaw}`);
        else entries.set(`${kind} ${id}`, { kind: kind!, id, source, speaker });
      }
    }
  }
  return [...entries.values()];
}

export function readAssets(folder: Folder, mod: string | undefined): [string, () => Uint8Array][] {
  return folder.paths.filter((path) => path.startsWith("assets/"))
    .map((path) => [qualify(mod, path), () => folder.read(path)]);
}
