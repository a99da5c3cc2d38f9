import type { Mood } from "../../engine/scene/music.ts";
import { recall, remember } from "../hud/preference.ts";
import type { Output } from "./parts.ts";

export const OUTPUTS: Record<Output, string> = {
  voices: "Written tunes",
  mood: "Generated music",
  file: "Music files",
  strudel: "Strudel patterns",
};

export const MOODS: Record<Mood, string> = {
  calm: "Calm",
  bright: "Bright",
  sad: "Sad",
  eerie: "Eerie",
  tense: "Tense",
};

/** What the player wants to hear. A mood, file or pattern here stands in for the game's music. */
export interface Choices {
  outputs: Output[];
  mood?: Mood;
  /** Lasts until the page closes. */
  file?: File;
  strudel?: string;
}

export function loadChoices(): Choices {
  const { outputs, mood, strudel } = (recall("music") ?? {}) as Partial<Choices>;
  const all = Object.keys(OUTPUTS) as Output[];
  return {
    outputs: Array.isArray(outputs) ? all.filter((it) => outputs.includes(it)) : all,
    mood: mood && Object.hasOwn(MOODS, mood) ? mood : undefined,
    strudel: typeof strudel === "string" ? strudel : undefined,
  };
}

export function storeChoices({ outputs, mood, strudel }: Choices): void {
  remember("music", { outputs, mood, strudel });
}
