import type { Table } from "../../engine/scene/dashboard.ts";
import type { Widget } from "../../engine/scene/panel.ts";

const words = new Intl.Collator(undefined, { numeric: true });

/** What a cell sorts by. Buttons have nothing. */
export function rankOf(cell: string | Widget | undefined): string | number | undefined {
  if (typeof cell !== "object") return cell;
  if (cell.type === "bar") return cell.max > 0 ? cell.value / cell.max : 0;
  if (cell.type === "text") return cell.sort ?? cell.text;
  if ("value" in cell) return typeof cell.value === "boolean" ? +cell.value : cell.value;
  if ("children" in cell) return rankOf(cell.children[0]);
  return "text" in cell ? cell.text : undefined;
}

/** Ties keep the game's order. Either way, numbers come before words, and blanks last. */
export function sorted(rows: Table["rows"], order: Table["sort"]): Table["rows"] {
  if (!order) return rows;
  const kind = (rank: unknown): number => typeof rank === "number" ? 0 : rank ? 1 : 2;
  return rows.toSorted((first, second) => {
    const [a, b] = [first, second].map(({ cells }) => rankOf(cells[order.column]));
    const rise = typeof a === "number" ? a - Number(b) : words.compare(`${a}`, `${b}`);
    return kind(a) - kind(b) || (order.descending ? -rise : rise);
  });
}
