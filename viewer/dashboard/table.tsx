import type { VNode } from "preact";
import { useReducer } from "preact/hooks";
import type { Table } from "../../engine/scene/dashboard.ts";
import { loosely } from "../hud/stops.ts";
import { Widgets } from "../hud/widgets.tsx";
import { rankOf, sorted } from "./sorting.ts";

/** The orders that the player has picked, which outlast a visit to another page. */
const orders = new Map<string, Table["sort"]>();

export function TableView({ table, id }: { table: Table; id: string }): VNode {
  const { label, note, columns, rows } = table;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const order = orders.get(loosely(id)) ?? table.sort;
  function sortBy(column: number): void {
    const descending = order?.column === column
      ? !order.descending
      : columns[column].align === "end";
    orders.set(loosely(id), { column, descending });
    redraw(undefined);
  }
  if (rows.length === 0) return <p class="table-empty">{note}</p>;
  return (
    <div class="table">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ label, align }, i) => (
              <th
                key={i}
                scope="col"
                data-align={align}
                aria-sort={order?.column !== i
                  ? undefined
                  : order.descending
                  ? "descending"
                  : "ascending"}
              >
                {label && rows.some(({ cells }) => rankOf(cells[i]) !== undefined)
                  ? (
                    <button type="button" data-stop={`${id}/sort${i}`} onClick={() => sortBy(i)}>
                      {label}
                    </button>
                  )
                  : label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted(rows, order).map(({ key, selected, cells }) => (
            <tr key={key} aria-current={selected || undefined}>
              {columns.map(({ align }, i) => {
                const cell = cells[i] ?? "";
                return (
                  <td key={i} data-align={align}>
                    {typeof cell === "string"
                      ? cell
                      : <Widgets widgets={[cell]} id={`${id}/${key}/${i}`} />}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
