/** What a world keeps for mods and content that are not installed. */
import type { Holdings } from "./snapshot.ts";

/** Whether a piece that is set aside is a mod's, or names something of the mod's. */
function concerns(piece: object, mod: string): boolean {
  return ("owner" in piece && piece.owner === mod) || JSON.stringify(piece).includes(`"${mod}:`);
}

/** For each absent mod, how much waits for it. `null` stands for content that was removed. */
export function summarize(aside: Holdings | undefined): { mod: string | null; entities: number }[] {
  if (!aside) return [];
  let rest: Holdings | undefined = aside;
  // An entity that concerns several mods counts for the first.
  const rows = Object.keys(aside.plugins).map((mod) => {
    const before = rest?.entities.length ?? 0;
    rest = without(rest, mod);
    return { mod, entities: before - (rest?.entities.length ?? 0) };
  });
  return rest ? [...rows, { mod: null, entities: rest.entities.length }] : rows;
}

/** What is left after one mod's share is thrown away; `undefined` if that is nothing. */
export function without(aside: Holdings | undefined, mod: string): Holdings | undefined {
  if (!aside) return undefined;
  const { [mod]: _, ...plugins } = aside.plugins;
  const entities = aside.entities.filter((entity) => !concerns(entity, mod));
  const edits = aside.edits.filter((edit) => !concerns(edit, mod));
  return Object.keys(plugins).length + entities.length + edits.length > 0
    ? { edits, entities, plugins }
    : undefined;
}
