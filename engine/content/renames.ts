/** The `renamed` kind: for each kind of content, the ids that earlier releases used. */
import type { Flaw } from "../plugin/plugin.ts";
import { t } from "../plugin/schema.ts";
import type { Content } from "./content.ts";
import { modOf, qualify, resolve, unknown } from "./names.ts";
import { show } from "./problem.ts";

export const RENAMED = t.record(t.string(), {
  description: "Under the name of a kind: each id that an older save may hold, and its id now.",
});

/** By kind, the present id for each old one. All names are in full. */
export type Renames = ReadonlyMap<string, ReadonlyMap<string, string>>;

type Table = Readonly<Record<string, string>>;

export function renamesIn(content: Content): Renames {
  const renames = new Map<string, Map<string, string>>();
  for (const [id, table] of content.ids("renamed", {})) {
    const { kind, pairs } = readRenames(content, id, table as Table);
    if (kind) renames.set(kind, new Map([...renames.get(kind) ?? [], ...pairs]));
  }
  return renames;
}

/** An entry's id is its kind, after the `id:` of the mod that wrote it. */
export function readRenames(
  content: Content,
  id: string,
  table: Table,
): { kind?: string; pairs: [string, string][]; flaws: Flaw[] } {
  const speaker = { mod: modOf(id), prefersOwn: true };
  const short = id.slice(id.indexOf(":") + 1);
  const kind = resolve(content.entries, short, speaker);
  if (kind === undefined) {
    const message = unknown("kind of content", short, content.entries);
    return { pairs: [], flaws: [{ path: [], message }] };
  }
  const ids = content.ids(kind, {});
  const [pairs, flaws]: [[string, string][], Flaw[]] = [[], []];
  for (const old of Object.keys(table)) {
    // What was renamed twice may be written as two steps.
    const passed = new Set([old]);
    let last = table[old];
    while (Object.hasOwn(table, last) && !passed.has(last)) {
      passed.add(last);
      last = table[last];
    }
    const [from, to] = [qualify(speaker.mod, old), resolve(ids, last, speaker)];
    if (ids.has(from)) {
      const message = `there is still a ${short} ${show(old)}, and a save could mean either`;
      flaws.push({ path: [old], message });
    } else if (to === undefined) flaws.push({ path: [old], message: unknown(short, last, ids) });
    else pairs.push([from, to]);
  }
  return { kind, pairs, flaws };
}
