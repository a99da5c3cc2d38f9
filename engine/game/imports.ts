/** Replaces each entry that names a file, as `{ tiled: assets/town.tmx }` does, by what it holds. */
import { checkSource } from "../content/checked.ts";
import type { Entry, Writings } from "../content/entries.ts";
import { readText } from "../content/folder.ts";
import { resolve } from "../content/names.ts";
import { type Findings, show, suggest } from "../content/problem.ts";
import type { Bitmap } from "../pixels/bitmap.ts";
import type { AssetFiles, Importing } from "../plugin/importing.ts";
import { decodePng, measurePng } from "../render/png.ts";
import type { Registry } from "../sim/registry.ts";
import { canonical, isObject, type Json, type JsonObject, NotJson } from "../world/json.ts";
import type { RecordedFolder } from "./sources.ts";

export interface ImportOptions {
  tileSize: number;
  /** Each asset holds only what was kept of it for a replay. */
  hollow: boolean;
}

/** `folders` go with `writings`. Throws `LoadError` if an entry could not be made at all. */
export async function importFiles(
  writings: readonly Writings[],
  folders: readonly RecordedFolder[],
  registry: Registry,
  { tileSize, hollow }: ImportOptions,
  findings: Findings,
): Promise<void> {
  let failed = false;
  for (const [i, own] of writings.entries()) {
    for (const entry of own.entries) {
      const { kind, id, source, speaker } = entry;
      const { importers = {} } = registry.kinds.get(kind)!.plugin.definition.content?.[kind] ?? {};
      const field = Object.keys(importers).find((it) =>
        isObject(source.value) && it in source.value
      );
      if (field === undefined) continue;
      const subject = `${kind} "${id}"`;
      const checked = checkSource(importers[field].schema, source, undefined, subject, findings);
      own.remove(entry);
      const known = Map.groupBy(writings.flatMap((it) => it.entries), (it) => it.kind);
      const importing: Importing = {
        ...assetFiles(folders[i], hollow, findings),
        id: id.slice(id.indexOf(":") + 1),
        entry: checked as JsonObject,
        tileSize,
        bitmap: (path) => bitmapIn(folders[i], path, hollow),
        locate: (path) => source.locate(path),
        written: (kind, id) => writtenIn(known.get(kind) ?? [], id, entry),
        component: (name) =>
          registry.components.get(resolve(registry.components, name, speaker) ?? "")?.schema,
        error: (position, message) => findings.error(position, `${subject}: ${message}`),
        add(kind, id, value, locate): void {
          try {
            own.add(kind, id, { value: canonical(value), locate });
          } catch (error) {
            if (!(error instanceof NotJson)) throw error;
            importing.error(locate(error.path), error.message);
          }
        },
      };
      if (checked) (await importers[field].load())(importing);
      failed ||= !own.entries.some((it) => it.kind === kind && it.id === id);
    }
  }
  // All that names the entry would be reported too, and bury the cause.
  if (failed) findings.throwIfAny();
}

function writtenIn(entries: Entry[], id: string, { speaker }: Entry): Json | undefined {
  const byId = new Map(entries.map((entry) => [entry.id, entry.source.value]));
  return byId.get(resolve(byId, id, speaker) ?? "") ?? undefined;
}

function assetFiles(folder: RecordedFolder, hollow: boolean, findings: Findings): AssetFiles {
  const paths = new Set(folder.paths.filter((path) => path.startsWith("assets/")));
  return {
    missing: (path) =>
      paths.has(path)
        ? undefined
        : path.startsWith("assets/")
        ? `there is no file ${show(path)}.${suggest(path, paths)}`
        : `expected a path that begins with "assets/", found ${show(path)}`,
    nameOf: (path) => `${folder.name}/${path}`,
    text: (path) => folder.keep(path, () => readText(folder, path)),
    measure: (path) =>
      JSON.parse(
        folder.keep(
          path,
          () => hollow ? readText(folder, path) : JSON.stringify(measurePng(folder.read(path))),
        ),
      ),
    warn: (position, message) => findings.warn(position, message),
  };
}

function bitmapIn(folder: RecordedFolder, path: string, hollow: boolean): Bitmap {
  const text = folder.keep(
    path,
    () => hollow ? readText(folder, path) : folder.read(path).toBase64(),
  );
  return decodePng(Uint8Array.fromBase64(text));
}
