import type { Registry } from "../sim/registry.ts";
import { isObject } from "../world/json.ts";
import { type Folder, startOf } from "./folder.ts";
import { qualify, resolve, type Speaker, undeclared, unknown } from "./names.ts";
import { type Patch, readPatches } from "./patch.ts";
import { type Findings, show } from "./problem.ts";
import { readSource, type Source, within } from "./source.ts";

/** One piece of content as it was written, not yet checked. */
export interface Entry {
  kind: string;
  id: string;
  source: Source;
  speaker: Speaker;
  /** It came by `content.put`, and so stands as it is, whatever patches there are. */
  put?: true;
  /** The kit that it came from, by the name that `game.yaml` has. */
  kit?: string;
}

export function badId(id: string): string | undefined {
  if (/^[A-Za-z0-9][\w.-]{0,99}$/.test(id) && !(id in Object.prototype)) return undefined;
  return `expected an id of letters, digits, "-", "_" and ".", found ${show(id)}`;
}

/** A small zip can hold hundreds of megabytes of YAML, and each takes about a second to parse. */
const MAX_CONTENT_MIB = 32;

function sizeOf(folder: Folder, path: string): number {
  try {
    return folder.read(path).length;
  } catch {
    // Reading it as content says why.
    return 0;
  }
}

/** The entries and patches of the game or of one mod. */
export class Writings {
  readonly patches: Patch[] = [];
  /** Whether every file could be read. */
  isWhole = true;
  readonly #entries = new Map<string, Entry>();

  constructor(readonly speaker: Speaker, private registry: Registry, private findings: Findings) {}

  get entries(): Entry[] {
    return [...this.#entries.values()];
  }

  /** Reads every YAML and JSON file under `content/`, and then `others`. */
  readFolder(folder: Folder, others: readonly string[] = []): this {
    const paths = folder.paths.filter((it) => /^content\/.*\.(ya?ml|json)$/i.test(it)).sort();
    let bytes = 0;
    const last = paths.find((path) => (bytes += sizeOf(folder, path)) > MAX_CONTENT_MIB << 20);
    if (last !== undefined) {
      const message = `expected at most ${MAX_CONTENT_MIB} MiB of content files in all, found more`;
      this.findings.error(startOf(folder, last), message);
      this.findings.throwIfAny();
    }
    for (const path of [...paths, ...others]) {
      const file = readSource(folder, path, this.findings);
      if (file) this.read(file, path);
      else this.isWhole = false;
    }
    return this;
  }

  /** Takes `kind: { id: value }` for any kinds, and a `patch` list. */
  read(file: Source, name: string): void {
    const { speaker, registry, findings } = this;
    if (file.value === null) return;
    if (!isObject(file.value)) {
      return findings.error(file.locate([]), `expected content by kind, found ${show(file.value)}`);
    }
    for (const [written, group] of Object.entries(file.value)) {
      if (written === "patch") {
        const list = within(file, [written], group ?? []);
        for (const patch of readPatches(list, name, speaker, registry, findings)) {
          if (patch.create === undefined) this.patches.push(patch);
          else this.add(patch.kind!, patch.target, within(patch.source, ["create"], patch.create));
        }
        continue;
      }
      const kind = resolve(registry.kinds, written, speaker);
      const objection = kind === undefined
        ? registry.lacking("content", written) ??
          unknown("kind of content", written, registry.kinds)
        : group !== null && !isObject(group)
        ? `${written}: expected entries by id, found ${show(group)}`
        : undeclared(speaker, registry.kinds.get(kind)!.plugin.id, `the kind "${written}"`);
      if (objection) findings.error(file.locate([written], "key"), objection);
      else {
        for (const [short, value] of Object.entries(group ?? {})) {
          this.add(kind!, short, within(file, [written, short], value));
        }
      }
    }
  }

  remove({ kind, id }: Entry): void {
    this.#entries.delete(`${kind} ${id}`);
  }

  add(kind: string, short: string, source: Source): void {
    const id = qualify(this.speaker.mod, short);
    const first = this.#entries.get(`${kind} ${id}`)?.source.locate([], "key");
    const flaw = first ? `is already defined at ${first.file}:${first.line}` : badId(short);
    if (flaw) this.findings.error(source.locate([], "key"), `${kind} "${short}": ${flaw}`);
    else this.#entries.set(`${kind} ${id}`, { kind, id, source, speaker: this.speaker });
  }
}

export function readAssets(folder: Folder, mod: string | undefined): [string, () => Uint8Array][] {
  return folder.paths.filter((path) => path.startsWith("assets/"))
    .map((path) => [qualify(mod, path), () => folder.read(path)]);
}
