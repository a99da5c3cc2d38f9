/** Loot tables, rolled from the plugin's own seeded stream. */
import { type Context, type Flaw, holds, type Infer, pickWeighted, t } from "tickwright";
import type { Amount } from "../item/wording.ts";

/** The most draws that one roll of a table may come to, with those of the tables that it names. */
const MAX_DRAWS = 10_000;

const HOW_MANY = t.integer({ minimum: 0, maximum: 1_000_000_000 });

const ENTRY = {
  item: t.optional(t.ref("item")),
  count: t.union([HOW_MANY, t.list(HOW_MANY, { minItems: 2, maxItems: 2 })], {
    default: 1,
    description: "Of the item: a number, or the least and the most.",
  }),
  table: t.optional(t.ref("loot", { description: "Rolled in place of an item." })),
  when: t.optional(t.expression()),
};

export const TABLE = t.object({
  always: t.list(t.object(ENTRY), { default: [] }),
  entries: t.list(
    t.object({ ...ENTRY, weight: t.integer({ default: 1, minimum: 1, maximum: 1_000_000 }) }),
    { default: [], description: "Each roll draws one. One with no item or table is a blank." },
  ),
  rolls: t.integer({ default: 1, minimum: 0, maximum: 100 }),
});

type Table = Infer<typeof TABLE>;
type Entry = Table["always"][number];

/** With one entry for each item, in the order that they first come. */
export function merged(amounts: readonly Amount[]): Amount[] {
  const counts = new Map<string, number>();
  for (const { item, count } of amounts) counts.set(item, (counts.get(item) ?? 0) + count);
  return [...counts].map(([item, count]) => ({ item, count })).filter(({ count }) => count > 0);
}

function yieldOf(ctx: Context, { item, count, table }: Entry): Amount[] {
  if (table !== undefined) return roll(ctx, table);
  if (item === undefined) return [];
  if (typeof count === "number") return [{ item, count }];
  return [{ item, count: count[0] + Math.floor(ctx.random() * (count[1] - count[0] + 1)) }];
}

export function roll(ctx: Context, table: string): Amount[] {
  const { always, entries, rolls } = ctx.content("loot", table)!;
  const applies = ({ when }: Entry): boolean => holds(ctx, when);
  const drawn = always.filter(applies);
  const possible = entries.filter(applies);
  ctx.spend(always.length + rolls * entries.length);
  for (let i = 0; i < rolls && possible.length > 0; i++) {
    drawn.push(pickWeighted(possible, ctx.random())!);
  }
  return merged(drawn.flatMap((entry) => yieldOf(ctx, entry)));
}

/** At worst. It is endless for a table that leads back to itself. */
function drawsOf(ctx: Context, id: string | undefined, known: Map<string, number>): number {
  const table = id === undefined ? undefined : ctx.content("loot", id);
  if (!table) return 1;
  if (!known.has(id!)) {
    known.set(id!, Infinity);
    const draws = (entry: Entry): number => drawsOf(ctx, entry.table, known);
    const each = table.rolls && Math.max(0, ...table.entries.map(draws));
    known.set(id!, table.always.reduce((sum, entry) => sum + draws(entry), 1 + table.rolls * each));
  }
  return known.get(id!)!;
}

export function checkTable(ctx: Context, table: Table, id: string): Flaw[] {
  const flaws: Flaw[] = [];
  for (const list of ["always", "entries"] as const) {
    table[list].forEach(({ item, table, count }, i) => {
      if (item !== undefined && table !== undefined) {
        flaws.push({ path: [list, i], message: "expected an item or a table, found both" });
      } else if (item === undefined && count !== 1) {
        flaws.push({ path: [list, i, "count"], message: "only an item has a count" });
      } else if (typeof count !== "number" && count[0] > count[1]) {
        const message = `expected the least first, found ${count.join(", ")}`;
        flaws.push({ path: [list, i, "count"], message });
      }
    });
  }
  const draws = drawsOf(ctx, id, new Map());
  if (draws <= MAX_DRAWS) return flaws;
  const message = draws === Infinity
    ? "it leads to a table that names itself, so a roll might never end"
    : `expected a roll to take at most ${MAX_DRAWS} draws, found ${draws}`;
  return [...flaws, { path: [], message }];
}
