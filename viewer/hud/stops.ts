/** Where the keyboard's focus can rest in a dialog, and how it moves. */
import type { Tabs, Widget } from "../../engine/scene/panel.ts";
import type { Direction } from "../../engine/scene/scene.ts";

export interface Stop {
  /** The same across updates for as long as the button sends the same call. */
  id: string;
  /** From the panel inwards: which child holds the stop, and whether its parent is a row. */
  path: { index: number; inRow: boolean }[];
  /** Which tab it is on. */
  page?: string;
  disabled?: boolean;
  selected?: boolean;
  /** On a strip of tabs: whether the selected one has stops of its own. */
  strip?: "over stops" | "alone";
}

export function chosenTab({ tabs }: Tabs): number {
  return Math.max(tabs.findIndex(({ selected }) => selected), 0);
}

export function pageOf(widget: Tabs): string {
  return JSON.stringify(widget.tabs[chosenTab(widget)].call);
}

function nameOf(widget: Widget): string {
  // A figure in a heading may change at every tick.
  const words = (text = ""): string => text.replace(/\d[\d.,]*[KMBT]?/g, "");
  if (widget.type === "button" && widget.key !== undefined) return `key ${widget.key} `;
  if ("param" in widget) return `${widget.call.method} ${widget.param} ${words(widget.label)}`;
  if ("call" in widget) return JSON.stringify(widget.call);
  if (widget.type === "card") return widget.type + words(widget.title);
  const isLabelled = ["table", "chart", "tree", "choice", "select"].includes(widget.type);
  return widget.type + (isLabelled && "label" in widget ? words(widget.label) : "");
}

/** An id without the nameless containers in it, which an update may renumber. */
export function loosely(id: string): string {
  return id.replace(/\/(grid|card|row|column)\d+(?=\/)/g, "");
}

/** Whether any of the widgets has a control that is no stop, and needs the browser's own keys. */
export function isForm(widgets: Widget[]): boolean {
  const types = /^(slider|number|field|toggle|choice|select|table|tree|scores|menu)$/;
  return widgets.some((widget) =>
    "children" in widget ? isForm(widget.children) : types.test(widget.type) || "close" in widget
  );
}

/** Names each widget by what it is and not where it is, so that it outlives its neighbours. */
export function identify(widgets: Widget[], parentId: string): string[] {
  const seen = new Map<string, number>();
  return widgets.map((widget) => {
    const name = nameOf(widget);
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
  return widgets.flatMap((widget, index): Stop[] => {
    const here = { id: ids[index], path: [...parent.path, { index, inRow }], page: parent.page };
    if (widget.type === "tabs") {
      const page = pageOf(widget);
      const inner = stopsIn(widget.children, { ...here, id: here.id + page, page });
      const path = [...here.path, { index: -1, inRow: false }];
      return [{ ...here, path, strip: inner.length > 0 ? "over stops" : "alone" }, ...inner];
    }
    if ("children" in widget) return stopsIn(widget.children, here, widget.type === "row");
    if (widget.type === "button") {
      return [{ ...here, disabled: widget.disabled, selected: widget.selected }];
    }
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
    const next = ahead.find((stop) => !isBeside(stop));
    return next ? under(stops, from, next) : ahead[0] ?? from;
  }
  const nearest = (direction === "right" ? after : before.reverse()).find(isBeside);
  if (!nearest) return from;
  const depth = fork(from, nearest);
  const cellOf = (member: Stop) => stops.filter((stop) => fork(member, stop) > depth);
  const cell = cellOf(nearest);
  // Beside a list with a chosen button stands what belongs to that one, so height means nothing.
  const height = cellOf(from).some(({ selected }) => selected) ? 0 : cellOf(from).indexOf(from);
  return cell.find(({ selected }) => selected) ?? cell[Math.min(height, cell.length - 1)];
}

/** In the row of buttons that holds `next`, the one in line with `from`, or else the nearest. */
function under(stops: Stop[], from: Stop, next: Stop): Stop {
  if (!next.path.at(-1)!.inRow) return next;
  const row = stops.filter((stop) => fork(next, stop) >= next.path.length - 1);
  const { index, inRow } = from.path.at(-1)!;
  return row[inRow ? Math.min(index, row.length - 1) : 0];
}

/** Where the focus belongs after an update: on the same stop, or else on its closest neighbour. */
export function settle(all: Stop[], previous: Stop | undefined): Stop | undefined {
  // The focus rests on a strip that is alone only for want of anywhere else.
  const same = all.find((stop) => stop.id === previous?.id && previous.strip !== "alone");
  if (same) return same;
  const stops = all.filter(({ strip, page }) => !strip && page === previous?.page);
  if (!previous || previous.strip || stops.length === 0) {
    const buttons = all.filter(({ strip }) => !strip);
    const enabled = buttons.filter(({ disabled }) => !disabled);
    return enabled.find(({ selected }) => selected) ?? enabled[0] ?? buttons[0] ?? all[0];
  }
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
