import type { Widget } from "../scene/panel.ts";
import type { Scene } from "../scene/scene.ts";
import { bracket, dashboardLines } from "./dashboard_text.ts";

/** As much of a log as a window would show. */
const LOG_LINES = 10;

type Beside = Pick<Scene, "histories" | "scores">;

/** Each panel as a paragraph. Whatever can be pressed or set stands in square brackets. */
export function panelLines(panels: Scene["panels"], beside: Beside = {}): string[] {
  return Object.values(panels).sort((a, b) => a.order - b.order).flatMap((panel) => {
    const { title, note, nav = [], header = [], tools = [], children } = panel;
    const ways = nav.flatMap((it) =>
      bracket(it.label, it.fresh && "new", it.selected && "selected")
    );
    const top = [header, tools].flatMap((children) => linesOf({ type: "row", children }, beside));
    const lines = [
      ...[ways.join(" "), ...top, title ?? "", note ?? ""].filter(Boolean),
      ...children.flatMap((child) => linesOf(child, beside)),
    ];
    return lines.length > 0 ? ["", ...lines] : [];
  });
}

function linesOf(widget: Widget, beside: Beside): string[] {
  const inner = (child: Widget): string[] => linesOf(child, beside);
  switch (widget.type) {
    case "text":
      return [widget.note ? `${widget.text} (${widget.note})` : widget.text];
    case "bar":
      return [`${widget.label}: ${widget.detail ?? `${widget.value}/${widget.max}`}`];
    case "button": {
      const { label, detail, note, selected, disabled } = widget;
      return bracket(label, detail, note, selected && "selected", disabled && "disabled");
    }
    case "slot": {
      const { hint, label, badge, selected } = widget;
      return bracket(hint ? `${hint}: ${label}`.trim() : label, badge, selected && "selected");
    }
    case "input":
      return [`> (${widget.label})`];
    case "log":
      return widget.lines.slice(-LOG_LINES).map(({ text, tone, speaker }) =>
        tone === "typed" ? `> ${text}` : speaker ? `${speaker}: ${text}` : text
      );
    case "list":
      return [widget.label, ...widget.children.flatMap(inner).map((line) => `  ${line}`)];
    case "tabs":
      return [
        widget.tabs.flatMap(({ label, selected }) => bracket(label, selected && "selected"))
          .join(" "),
        ...widget.children.flatMap(inner),
      ];
    case "column":
      return widget.children.flatMap(inner);
    case "row": {
      const parts = widget.children.map(inner);
      const flat = parts.flat();
      return flat.length > 1 && parts.every((part) => part.length < 2) ? [flat.join("  ")] : flat;
    }
    default:
      return dashboardLines(widget, inner, beside);
  }
}
