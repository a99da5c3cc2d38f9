/** What lies in a tree of widgets. This file also runs inside the sandbox. */
import type { Action } from "../plugin/plugin.ts";
import type { Call, Json } from "../world/json.ts";
import type { Widget } from "./panel.ts";

/** Each widget, before those inside it. */
export function everyWidget(widgets: readonly (string | Widget)[]): Widget[] {
  return widgets.flatMap((widget) => {
    if (typeof widget === "string") return [];
    if ("children" in widget) return [widget, ...everyWidget(widget.children)];
    if (widget.type !== "table") return [widget];
    return [widget, ...widget.rows.flatMap(({ cells }) => everyWidget(cells))];
  });
}

/** What a widget, and those inside it, let a player do. Of a range it offers a few steps. */
export function actionsIn(widget: Widget): Action[] {
  return everyWidget([widget]).flatMap(ownActions);
}

function ownActions(widget: Widget): Action[] {
  if ("disabled" in widget && widget.disabled) return [];
  const as = (label: string, call: Call | undefined): Action[] => call ? [{ ...call, label }] : [];
  const giving = (value: Json, label: string): Action[] => {
    const { call: { method, params }, param } = widget as { call: Call; param: string };
    return [{ method, params: { ...params, [param]: value }, label }];
  };
  switch (widget.type) {
    case "button":
      return as(widget.summary ?? widget.label, widget.call);
    case "slot":
      return as(widget.label, widget.call);
    case "callout":
      return as(`Dismiss: ${widget.title ?? widget.text}`, widget.close);
    case "tabs":
      return widget.tabs.flatMap((tab) => tab.selected ? [] : as(`Show ${tab.label}`, tab.call));
    case "choice":
    case "select":
      return widget.options.filter(({ selected, disabled }) => !selected && !disabled)
        .flatMap(({ label, call }) => as(`${widget.label}: ${label}`, call));
    case "tree":
      return widget.nodes.filter(({ status }) => status === "open" || status === "active")
        .flatMap(({ label, call }) => as(`${widget.label}: ${label}`, call));
    case "toggle":
      return giving(!widget.value, `${widget.label}: ${widget.value ? "off" : "on"}`);
    case "field":
      return widget.submit && widget.value
        ? giving(widget.value, `${widget.submit}: ${widget.value}`)
        : [];
    case "slider":
    case "number": {
      const { label, value, min, max, step = 1, prefix = "", suffix = "", submit } = widget;
      const steps = [0, 0.25, 0.5, 0.75, 1].map((share) =>
        Number((min + Math.floor((max - min) * share / step + 1e-9) * step).toPrecision(12))
      );
      return [...new Set(submit ? [value, ...steps] : steps.filter((it) => it !== value))]
        .flatMap((amount) => giving(amount, `${label}: ${prefix}${amount}${suffix}`));
    }
    default:
      return [];
  }
}
