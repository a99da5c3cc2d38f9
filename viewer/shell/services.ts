import { type Context, createContext, type VNode } from "preact";
import type { Theme } from "../../engine/scene/theme.ts";
import type { Call } from "../../engine/world/json.ts";
import type { Condition } from "../../rpc/condition.ts";
import type { Input } from "../input/input.ts";
import type { Request } from "../link/link.ts";

export interface Volumes {
  master: number;
  music: number;
  effects: number;
}

/** A part of the settings page. Ordinary buttons and fields in it work by keyboard and gamepad. */
export interface SettingsSection {
  title: string;
  view(): VNode | null;
}

export interface Question {
  title: string;
  text: string;
  /** Cancel comes after these. It has the focus unless one is `safe`. */
  answers: { label: string; safe?: boolean; run(): Promise<unknown> }[];
}

export type Page =
  | "title"
  | "pause"
  | "ending"
  | "saves"
  | "settings"
  | "controls"
  | "match"
  | Question;

/** What the shell's pages are given. */
export interface Menus {
  request: Request;
  send(call: Call): void;
  input: Input;
  gameTitle: string;
  theme: Theme;
  /** A notebook's view has none. */
  condition?: Condition;
  /** Saves hold every actor's secrets and change everyone's world, so they are an author's. */
  isAuthor: boolean;
  /** The lowest of the open pages. */
  base: Page;
  /** The outcome of the last thing that was attempted. */
  report?: { text: string; failed: boolean };
  /** Rises whenever the saves may have changed. */
  revision: number;
  sections: SettingsSection[];
  volumes: Volumes;
  setVolumes(volumes: Volumes): void;
  rebind(choices: Input["choices"]): void;
  open(page: Page): void;
  back(): void;
  /** Closes every page, and plays. */
  resume(): void;
  /** As `resume`, in a world that came from a save. */
  arrive(): void;
  /** Runs one piece of work at a time, and reports its error or the text that it gives. */
  attempt(work: () => Promise<unknown>): Promise<void>;
}

export const MenuContext: Context<Menus> = createContext<Menus>(undefined!);
