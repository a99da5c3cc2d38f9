import type { VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Tree, TreeNode } from "../../engine/scene/dashboard.ts";
import { Services } from "../hud/services.ts";
import { SymbolView } from "./symbol.tsx";
import { layOut, type Spot } from "./tree_layout.ts";

/** The share of a column that is empty on each side of a node. */
const GUTTER = 0.07;
const SIGNS = { locked: "lock", open: undefined, active: "clock", done: "check" } as const;

function link(from: Spot, to: Spot): string {
  const [y1, y2, x] = [from.row + 0.5, to.row + 0.5, to.column];
  return `M${from.column + 1 - GUTTER},${y1}H${x - GUTTER}C${x},${y1} ${x},${y2} ${
    x + GUTTER
  },${y2}`;
}

export function TreeView({ tree: { label, nodes }, id }: { tree: Tree; id: string }): VNode {
  const { send } = useContext(Services);
  const shape = JSON.stringify(nodes.map(({ id, requires }) => [id, requires]));
  const spots = useMemo(() => layOut(nodes), [shape]);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const [columns, rows] = (["column", "row"] as const)
    .map((side) => Math.max(0, ...[...spots.values()].map((spot) => spot[side])) + 1);
  const parentsOf = ({ requires = [] }: TreeNode) => requires.flatMap((id) => byId.get(id) ?? []);
  return (
    <div class="tree" role="group" aria-label={label}>
      <div style={{ "--columns": columns, "--gutter": `${GUTTER * 100}%` }}>
        <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
          {nodes.flatMap((node) =>
            parentsOf(node).map((parent) => (
              <path
                data-status={parent.status}
                d={link(spots.get(parent.id)!, spots.get(node.id)!)}
              />
            ))
          )}
        </svg>
        {[...spots].map(([name, { column, row }]) => {
          const node = byId.get(name)!;
          const { label, note, detail, status, progress } = node;
          const call = status === "open" || status === "active" ? node.call : undefined;
          const after = parentsOf(node).map(({ label }) => label).join(", ");
          const sign = SIGNS[status];
          return (
            <button
              key={name}
              type="button"
              class="node"
              style={{ gridArea: `${row + 1} / ${column + 1}` }}
              data-stop={`${id}/${name}`}
              data-status={status}
              aria-disabled={!call || undefined}
              aria-description={after ? `${status}, after ${after}` : status}
              onClick={() => call && send(call)}
            >
              <strong>{label}{sign && <SymbolView name={sign} />}</strong>
              {note && <small>{note}</small>}
              {detail && status !== "done" && <span class="node-detail">{detail}</span>}
              {progress !== undefined && status !== "done" && <progress value={progress} />}
            </button>
          );
        })}
      </div>
    </div>
  );
}
