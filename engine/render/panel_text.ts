import type { Widget } from "../scene/panel.ts";
import type { Scene } from "../scene/scene.ts";

/** As much of a log as a window would show. */
const LOG_LINES = 10;

/** Each panel as a paragraph. Buttons and slots stand in square brackets. */
export function panelLines(panels: Scene["panels"]): string[] {
  return Object.values(panels).sort((a, b) => a.order - b.order).flatMap(({ title, children }) => {
    const lines = [...title ? [title] : [], ...children.flatMap(linesOf)];
    return lines.length > 0 ? ["", ...lines] : [];
  });
}

function linesOf(widget: Widget): string[] {
  const bracket = (...parts: (string | false | undefined)[]): string[] => {
    const text = parts.filter(Boolean).join(", ");
    return text ? [`[${text}]`] : [];
  };
  switch (widget.type) {
    case "text":
      return [widget.text];
    case "bar":
      return [`${widget.label}: ${widget.value}/${widget.max}`];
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
    case "chart":
      return [
        widget.label,
        ...widget.series.map(({ label, values }) => `  ${label}: ${values.join(" ")}`),
      ];
    case "list":
      return [widget.label, ...widget.children.flatMap(linesOf).map((line) => `  ${line}`)];
    case "tabs":
      return [
        widget.tabs.flatMap(({ label, selected }) => bracket(label, selected && "selected"))
          .join(" "),
        ...widget.children.flatMap(linesOf),
      ];
    case "column":
      return widget.children.flatMap(linesOf);
    case "row": {
      const parts = widget.children.map(linesOf);
      const flat = parts.flat();
      return flat.length > 1 && parts.every((part) => part.length < 2) ? [flat.join("  ")] : flat;
    }
  }
}
