/** Where the keyboard's focus can rest in a dialog, and how it moves. */
import type { Widget } from "../../engine/scene/panel.ts";
import type { Direction } from "../../engine/scene/scene.ts";

export interface Stop {
  /** The same across updates for as long as the button sends the same call. */
  id: string;
  /** From the panel inwards: which child holds the stop, and whether its parent is a row. */
  path: { index: number; inRow: boolean }[];
}

/** Names each widget by what it is and not where it is, so that it outlives its neighbours. */
export function identify(widgets: Widget[], parentId: string): string[] {
  const seen = new Map<string, number>();
  return widgets.map((widget) => {
    const name = "call" in widget ? JSON.stringify(widget.call) : widget.type;
    const count = seen.get(name) ?? 0;
    seen.set(name, count + 1);
    return `${parentId}/${name}${count}`;
  });
}

export function stopsIn(
  widgets: Widget[],
  parent: Stop = { id: "", path: [] },
  inRow = false,
): Stop[] {
  const ids = identify(widgets, parent.id);
  return widgets.flatMap((widget, index) => {
    const here = { id: ids[index], path: [...parent.path, { index, inRow }] };
    if ("children" in widget) return stopsIn(widget.children, here, widget.type === "row");
    if (widget.type === "button") return widget.disabled ? [] : [here];
    return widget.type === "slot" && widget.call ? [here] : [];
  });
}

/** Up and down wrap round, passing over whatever stands beside `from`; left and right cross rows. */
export function step(stops: Stop[], from: Stop, direction: Direction): Stop {
  const at = stops.indexOf(from);
  const [before, after] = [stops.slice(0, at), stops.slice(at + 1)];
  const isBeside = (stop: Stop) => from.path[fork(from, stop)].inRow;
  if (direction === "up" || direction === "down") {
    const ahead = direction === "down" ? [...after, ...before] : [...after, ...before].reverse();
    return ahead.find((stop) => !isBeside(stop)) ?? ahead[0] ?? from;
  }
  const nearest = (direction === "right" ? after : before.reverse()).find(isBeside);
  if (!nearest) return from;
  const depth = fork(from, nearest);
  const cellOf = (member: Stop) => stops.filter((stop) => fork(member, stop) > depth);
  const cell = cellOf(nearest);
  return cell[Math.min(cellOf(from).indexOf(from), cell.length - 1)];
}

/** Where the focus belongs after an update: on the same stop, or else on its closest neighbour. */
export function settle(stops: Stop[], previous: Stop | undefined): Stop | undefined {
  if (!previous) return stops[0];
  const same = stops.find((stop) => stop.id === previous.id);
  if (same) return same;
  // Someone pressing their way through one list must not find themselves pressing in the next.
  const inLine = stops.filter((stop) => {
    const depth = fork(previous, stop);
    return !stop.path[depth]?.inRow || depth === stop.path.length - 1;
  });
  const candidates = inLine.length > 0 ? inLine : stops;
  const depth = Math.max(...candidates.map((stop) => fork(previous, stop)));
  const kin = candidates.filter((stop) => fork(previous, stop) === depth);
  return kin.find((stop) => stop.path[depth]?.index > previous.path[depth]?.index) ?? kin.at(-1);
}

/** The depth at which two stops' paths part. */
function fork(a: Stop, b: Stop): number {
  const depth = a.path.findIndex(({ index }, depth) => index !== b.path[depth]?.index);
  return depth < 0 ? a.path.length : depth;
}
