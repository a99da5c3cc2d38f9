/** The pieces that the screens are put together from. */
import type { Button, JsonObject, Widget } from "tickwright";
import type { Company } from "../model/company.ts";

type Of<Type extends Widget["type"]> = Extract<Widget, { type: Type }>;
type More<Type extends Widget["type"]> = Partial<Of<Type>>;
type Tone = Of<"text">["tone"];
export type Glyph = Of<"card">["symbol"];
export type Cell = Of<"table">["rows"][number]["cells"][number];

const MONTH = { label: "Month", seconds: 60 };

export function call(command: string, params: JsonObject = {}): Button["call"] {
  return { method: `company.${command}`, params };
}

export function text(text: string, tone: Tone = "plain"): Widget {
  return { type: "text", text, tone };
}

/** A table cell that sorts by its number and not by its words. */
export function figure(
  sort: number,
  words: (value: number) => string,
  more?: More<"text">,
): Widget {
  return { type: "text", text: words(sort), sort, ...more };
}

export function stat(label: string, text: string, more?: More<"stat">): Widget {
  return { type: "stat", label, text, ...more };
}

export function grid(size: Of<"grid">["size"], ...children: Widget[]): Widget {
  return { type: "grid", size, children };
}

export function card(title: string, children: Widget[], more?: More<"card">): Widget {
  return { type: "card", title, children, ...more };
}

export function line(...children: Widget[]): Widget {
  return { type: "row", children };
}

export function badge(text: string, tone: Tone): Widget {
  return { type: "badge", text, tone };
}

/** Columns whose labels end in `#` hold numbers. */
export function table(
  label: string,
  columns: string[],
  rows: Of<"table">["rows"],
  more?: More<"table">,
): Widget {
  const heads = columns.map((name) =>
    name.endsWith("#") ? { label: name.slice(0, -1), align: "end" as const } : { label: name }
  );
  return { type: "table", label, columns: heads, rows, ...more };
}

/** Progress toward a goal, which turns green once it is met. */
export function goal(
  label: string,
  value: number,
  max: number,
  words: (value: number) => string,
): Widget {
  const detail = `${words(Math.floor(value))} of ${words(max)}`;
  return {
    type: "bar",
    label,
    value: Math.min(value, max),
    max,
    detail,
    ...value >= max && { tone: "good" },
  };
}

/** A bar for a rating out of 100. */
export function rating(label: string, value: number): Widget {
  const tone = value < 40 ? "bad" : "good";
  const middling = value >= 40 && value < 60;
  return {
    type: "bar",
    label,
    value,
    max: 100,
    detail: String(Math.floor(value)),
    ...!middling && { tone },
  };
}

/** A chart of histories, given by their labels. */
export function chart(
  title: string,
  label: string,
  histories: Record<string, string>,
  prefix = "",
): Widget {
  const series = Object.entries(histories).map(([label, history]) => ({ label, history }));
  return card(title, [{ type: "chart", label, prefix, series, period: MONTH }]);
}

/** A button for a command. If that would be refused, by any mod, the button is off and says why. */
export function act(
  { ctx }: Company,
  label: string,
  command: string,
  params: JsonObject = {},
  more?: Partial<Button>,
): Button {
  const note = ctx.whyNot(`company.${command}`, params);
  const button = { type: "button" as const, label, call: call(command, params), ...more };
  return note === undefined ? button : { ...button, disabled: true, note };
}

export function link(label: string, page: string, more?: Partial<Button>): Button {
  return { type: "button", label, call: { method: "page.open", params: { page } }, ...more };
}
