import type { Chart, DashboardWidget, Table } from "../scene/dashboard.ts";
import { duration, figure } from "../scene/figures.ts";
import type { Widget } from "../scene/panel.ts";
import type { Scene } from "../scene/scene.ts";

/** How many of a history's samples are spelt out, spread over its length. */
const POINTS = 8;

type Part = string | false | undefined;

const joined = (...parts: Part[]): string => parts.filter(Boolean).join(", ");
const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

export function bracket(...parts: Part[]): string[] {
  const text = joined(...parts);
  return text ? [`[${text}]`] : [];
}

export function dashboardLines(
  widget: DashboardWidget,
  linesOf: (widget: Widget) => string[],
  { histories = {}, scores = [] }: Pick<Scene, "histories" | "scores">,
): string[] {
  switch (widget.type) {
    case "grid":
      return widget.children.flatMap(linesOf);
    case "card": {
      const [heading, lines] = [
        joined(widget.title, widget.note),
        widget.children.flatMap(linesOf),
      ];
      // A table or a chart often has its card's name.
      if (lines[0] === heading) return lines;
      return heading ? [heading, ...indented(lines)] : lines;
    }
    case "stat": {
      const aside = joined(widget.trend, widget.note);
      return [`${widget.label}: ${widget.text}${aside && ` (${aside})`}`];
    }
    case "chart":
      return [widget.label, ...indented(seriesLines(widget, histories))];
    case "table":
      return [widget.label, ...indented(tableLines(widget, linesOf))];
    case "tree": {
      const labels = new Map(widget.nodes.map(({ id, label }) => [id, label]));
      const lines = widget.nodes.flatMap(({ label, status, progress, detail, note, requires }) => {
        const needs = requires?.map((id) => labels.get(id) ?? id).join(" and ");
        const share = progress !== undefined && `${Math.round(progress * 100)}%`;
        return bracket(label, status, share, detail, note, needs && `after ${needs}`);
      });
      return [widget.label, ...indented(lines)];
    }
    case "ranked":
      return [];
    case "scores": {
      const lines = scores.map(({ name, score, outcome, note, seconds }, i) =>
        `${i + 1}. ${joined(name, figure(score, widget), outcome, note, duration(seconds))}`
      );
      return [widget.label, ...indented(lines.length > 0 ? lines : ["No scores yet."])];
    }
    case "slider":
    case "number":
    case "toggle":
    case "field": {
      const { label, note, disabled, call, param } = widget;
      const sends = `${call.method} ${JSON.stringify({ ...call.params, [param]: "…" })}`;
      const submit = "submit" in widget && widget.submit;
      return bracket(`${label}: ${settingOf(widget)}`, note, submit, disabled ? "disabled" : sends);
    }
    case "choice":
    case "select": {
      const options = widget.options.flatMap(({ label, selected, disabled }) =>
        bracket(label, selected && "selected", disabled && "disabled")
      );
      return [`${joined(widget.label, widget.note)}: ${options.join(" ")}`];
    }
    case "badge":
      return [`(${widget.text})`];
    case "callout":
      return [
        `${widget.title ? `${widget.title}: ` : ""}${widget.text}${
          widget.close ? " [Dismiss]" : ""
        }`,
      ];
    case "menu":
      // The menus are the viewer's own.
      return [];
  }
}

function settingOf(widget: Extract<DashboardWidget, { param: string }>): string {
  if (widget.type === "toggle") return widget.value ? "on" : "off";
  if (widget.type === "field") return JSON.stringify(widget.value ?? "");
  const { value, min, max, step = 1, prefix = "", suffix = "" } = widget;
  return `${prefix}${value}${suffix} (${min} to ${max} by ${step})`;
}

function seriesLines(chart: Chart, histories: NonNullable<Scene["histories"]>): string[] {
  return chart.series.map(({ label, values = [], history }) => {
    if (history === undefined) {
      const { prefix = "", suffix = "" } = chart;
      return `${label}: ${values.map((value) => prefix + value + suffix).join(" ")}`;
    }
    const samples = Object.values(histories[history] ?? {}).flat();
    const count = samples.length / 2;
    const length = Math.min(count, POINTS);
    const points = Array.from({ length }, (_, i) => {
      const at = 2 * Math.round(i * (count - 1) / Math.max(length - 1, 1));
      const { period } = chart;
      const time = period
        ? `${period.label} ${Math.ceil(samples[at] / period.seconds)}`
        : duration(samples[at]);
      return `${figure(samples[at + 1], chart)} at ${time}`;
    });
    return `${label}: ${points.join(", ") || "no samples yet"}`;
  });
}

function tableLines({ columns, rows, note }: Table, linesOf: (it: Widget) => string[]): string[] {
  if (rows.length === 0) return note ? [note] : [];
  return [
    columns.map(({ label }) => label).join(" | "),
    ...rows.map(({ cells, selected }) =>
      cells.map((cell) => typeof cell === "string" ? cell : linesOf(cell).join(" ")).join(" | ") +
      (selected ? " (selected)" : "")
    ),
  ];
}
