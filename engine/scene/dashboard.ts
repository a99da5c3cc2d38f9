/** The widgets that show figures and take settings. They may stand in any panel. */
import type { Call } from "../world/json.ts";
import type { Tone, Widget } from "./panel.ts";
import type { SymbolName } from "./symbols.ts";

export type DashboardWidget =
  | Grid
  | Card
  | Stat
  | Chart
  | Table
  | Tree
  | Scores
  /** A host with a hub puts here the controls of ranked runs and, with `boards`, its boards. */
  | { type: "ranked"; boards?: boolean }
  | Amount
  | Toggle
  | Field
  | Choice
  | { type: "badge"; text: string; tone?: Tone }
  | { type: "callout"; text: string; title?: string; tone?: Tone; close?: Call }
  /** A button that opens a page of the viewer's own menus. */
  | { type: "menu"; label: string; opens: MenuPage };

export type MenuPage = "pause" | "save" | "load" | "settings";

/** What stands around a number: `$`, or ` users`. */
export interface Unit {
  prefix?: string;
  suffix?: string;
}

/** As many columns as fit. */
export interface Grid {
  type: "grid";
  /** Of a cell: `small` suits stats, and `large` charts. */
  size?: "small" | "medium" | "large";
  children: Widget[];
}

export interface Card {
  type: "card";
  title?: string;
  note?: string;
  symbol?: SymbolName;
  /** It takes a whole row of its grid. */
  wide?: boolean;
  children: Widget[];
}

/** A figure, in `text`. `tone` colours its note and its trend. */
export interface Stat {
  type: "stat";
  label: string;
  text: string;
  note?: string;
  trend?: "up" | "down";
  tone?: Tone;
  /** The id of a history, whose latest samples are drawn small. */
  history?: string;
}

/** A series names a history, which is plotted against game time, or has values, counted from 1. */
export interface Chart extends Unit {
  type: "chart";
  label: string;
  /** The game's own unit of time, for the axis: a `Month` of 60 seconds. */
  period?: { label: string; seconds: number };
  series: { label: string; values?: number[]; history?: string }[];
}

/** The player sorts it, which is no command. A text sorts by its `sort`, if it has one. */
export interface Table {
  type: "table";
  label: string;
  /** Shown while there are no rows. */
  note?: string;
  /** The order until the player picks another. */
  sort?: { column: number; descending?: boolean };
  columns: { label: string; align?: "start" | "end" }[];
  /** A row's `key` stays with it, and so does the focus. */
  rows: { key: string | number; selected?: boolean; cells: (string | Widget)[] }[];
}

export interface TreeNode {
  id: string;
  label: string;
  note?: string;
  /** Such as a price. */
  detail?: string;
  status: "locked" | "open" | "active" | "done";
  /** From 0 to 1. */
  progress?: number;
  requires?: readonly string[];
  /** Sent when it is pressed, unless it is locked or done. */
  call?: Call;
}

export interface Tree {
  type: "tree";
  label: string;
  nodes: TreeNode[];
}

/** The scene's `scores`, as a table. */
export interface Scores extends Unit {
  type: "scores";
  label: string;
}

/** A finished game. Scores outlive worlds, so the host keeps them. */
export interface Score {
  name: string;
  score: number;
  note: string;
  outcome?: "won" | "lost";
  /** Of game time. */
  seconds: number;
  /** Milliseconds since 1970. */
  date: number;
  seed: number;
  /** Whether someone other than the player has replayed it. */
  verified: boolean;
}

/** Sends `call` with the player's value added to its params as `param`. */
interface Setting {
  label: string;
  note?: string;
  disabled?: boolean;
  call: Call;
  param: string;
}

/** Sent when it is let go or left, or with `submit`, by a button of that name. Enter sends too. */
export interface Amount extends Setting, Unit {
  type: "slider" | "number";
  value: number;
  min: number;
  max: number;
  /** Defaults to 1. */
  step?: number;
  submit?: string;
}

export interface Toggle extends Setting {
  type: "toggle";
  value: boolean;
}

/** Text, sent as a `number` is. */
export interface Field extends Setting {
  type: "field";
  value?: string;
  maxLength?: number;
  submit?: string;
}

/** One of a few: a `choice` shows them side by side, and a `select` drops them down. */
export interface Choice {
  type: "choice" | "select";
  label: string;
  note?: string;
  options: { label: string; selected?: boolean; disabled?: boolean; call: Call }[];
}

/** A way to another page. */
export interface NavItem {
  label: string;
  symbol?: SymbolName;
  selected?: boolean;
  /** It has something that the player has not seen. */
  fresh?: boolean;
  call: Call;
}

/**
 * A history: blocks by rising number, each of `seconds, value, seconds, value…`. A new sample
 * changes only the first block and the last, so a patch stays small.
 */
export type Samples = Readonly<Record<string, readonly number[]>>;
