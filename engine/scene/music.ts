/** The content kind `music` with its defaults filled, and written music as a speaker takes it. */

export const MOODS = ["calm", "bright", "sad", "eerie", "tense"] as const;
export const INSTRUMENTS = [
  "flute",
  "reed",
  "brass",
  "strings",
  "organ",
  "chip",
  "piano",
  "harp",
  "bell",
  "bass",
  "drums",
] as const;
/** General MIDI's numbers, which stand where other instruments have a pitch. */
export const DRUMS = { kick: 36, snare: 38, hat: 42, tom: 45 } as const;

export type Mood = typeof MOODS[number];
export type Instrument = typeof INSTRUMENTS[number];

export interface Voice {
  instrument: Instrument;
  notes: string | readonly string[];
  /** In semitones. */
  transpose: number;
  gain: number;
  pan: number;
}

/** At least one of `voices`, `mood`, `file` and `strudel` is given. All that are play together. */
export interface Music {
  voices?: readonly Voice[];
  mood?: Mood;
  file?: string;
  strudel?: string;
  fallback?: Mood;
  /** Beats a minute. */
  tempo?: number;
  /** In a bar. */
  beats: number;
  loop: boolean;
  gain: number;
}

export interface Tone {
  instrument: Instrument;
  /** In beats, like `length`. */
  at: number;
  length: number;
  /** A MIDI number: 60 is middle C. */
  pitch: number;
  gain: number;
  /** From -1, left, to 1. */
  pan: number;
}

export interface Tune {
  /** Beats a minute. */
  tempo: number;
  /** In beats. */
  length: number;
  /** In the order that they begin. */
  tones: Tone[];
}
