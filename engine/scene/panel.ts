/** Panels are the user interface as data. All text is plain text, never markup. */
import type { Call } from "../world/json.ts";
import type { DashboardWidget, NavItem } from "./dashboard.ts";
import type { SymbolName } from "./symbols.ts";

export type Tone = "plain" | "muted" | "strong" | "good" | "bad";

export type Widget =
  /** `note` is a second, smaller line. `sort` is its rank in a table's column. */
  | { type: "text"; text: string; icon?: string; tone?: Tone; note?: string; sort?: number }
  /** `detail` is shown in place of the value and the most. */
  | { type: "bar"; label: string; value: number; max: number; tone?: Tone; detail?: string }
  | Button
  | Slot
  | Input
  | Log
  | DashboardWidget
  | { type: "row" | "column"; children: Widget[] }
  /** A titled column that scrolls when it is long. */
  | { type: "list"; label: string; children: Widget[] }
  | Tabs;

/** A strip of tabs over the `children` of the one that is selected. */
export interface Tabs {
  type: "tabs";
  /** Read out as the strip's name. */
  label: string;
  tabs: { label: string; selected?: boolean; call: Call }[];
  children: Widget[];
}

export interface Button {
  type: "button";
  label: string;
  /** A sprite id. */
  icon?: string;
  /** Shown at the far end, such as a price. */
  detail?: string;
  /** A second, smaller line. */
  note?: string;
  /** What it does, in full, where the label leans on its surroundings: "Buy Egg for 15". */
  summary?: string;
  disabled?: boolean;
  /** It is the one of its list that is chosen. */
  selected?: boolean;
  /** It stands out, as the thing to do. */
  primary?: boolean;
  symbol?: SymbolName;
  /** Keeps the focus on it although its call changes. */
  key?: string;
  call: Call;
}

/** A square holding an icon, as in a hotbar. */
export interface Slot {
  type: "slot";
  /** Read out, and shown on hover. */
  label: string;
  icon?: string;
  /** Small text in the top corner, such as a key. */
  hint?: string;
  /** Small text in the bottom corner, such as a count. */
  badge?: string;
  /** It is of no use just now. */
  dim?: boolean;
  selected?: boolean;
  call?: Call;
}

/** A line to type in. Outside a dialog, letters and digits go to it and not to the controls. */
export interface Input {
  type: "input";
  label: string;
  maxLength?: number;
  /** Sent on Enter, with the text added to its params as `param`. */
  call: Call;
  param: string;
}

/** Lines that scroll as more come. In a `bottom` panel it takes the place of message toasts. */
export interface Log {
  type: "log";
  label: string;
  /** How many lines came before these. */
  first: number;
  lines: readonly { text: string; tone?: Tone | "typed" | "aside"; speaker?: string }[];
}

export interface Panel {
  /**
   * A `dialog` sits in the middle and takes the keyboard from the game's controls. A `page` fills
   * the window in place of the stage; of several, the last is shown.
   */
  place: "top-left" | "top" | "top-right" | "bottom" | "bottom-right" | "dialog" | "page";
  title?: string;
  children: Widget[];
  /** Sent by a dialog's close button and by Escape. */
  close?: Call;
  /** Under a page's title. */
  note?: string;
  /** Without it, a page stands alone in the middle. */
  nav?: NavItem[];
  /** The figures along a page's top. */
  header?: Widget[];
  /** The controls beside them. */
  tools?: Widget[];
}
