import type { Instrument, Mood } from "../../engine/scene/music.ts";

/**
 * Pitches are degrees of the white keys, counted from middle C, so that any mood agrees with any
 * other during a fade. A figure is a bar of eight steps: a digit strikes that note of the chord
 * (0 is its root, 3 the root above), `x` all three, `-` holds and `.` rests.
 */
export interface Style {
  tempo: number;
  /** The key's own note. */
  tonic: number;
  /** Each chord's root, counted from the tonic. The last leads back to the tonic. */
  progressions: number[][];
  /** They take turns. */
  leads: Instrument[];
  /** The middle of the melody's range. */
  centre: number;
  /** Bars for the melody, in which `x` is a note. */
  rhythms: string[];
  backing: {
    instrument: Instrument;
    octave: number;
    gain: number;
    pan: number;
    figures: string[];
  }[];
  /** Bars of `k`, `s`, `h` and `t`. */
  drums?: string[];
}

export const STYLES: Record<Mood, Style> = {
  calm: {
    tempo: 76,
    tonic: 0,
    progressions: [[0, 5, 3, 4], [0, 3, 0, 4], [0, 2, 3, 4], [3, 0, 1, 4]],
    leads: ["flute", "piano"],
    centre: 9,
    rhythms: ["x---x-x-", "x--xx---", "x-x-x---", "x-----xx", "..x-x-x-"],
    backing: [
      { instrument: "harp", octave: -1, gain: 0.4, pan: -0.3, figures: ["02343212", "0.2.3.4."] },
      { instrument: "strings", octave: 0, gain: 0.25, pan: 0.3, figures: ["x-------"] },
      { instrument: "bass", octave: -2, gain: 0.4, pan: 0, figures: ["0-------"] },
    ],
  },
  bright: {
    tempo: 124,
    tonic: 0,
    progressions: [[0, 3, 0, 4], [0, 5, 3, 4], [0, 0, 3, 4], [3, 0, 1, 4]],
    leads: ["reed", "chip", "flute"],
    centre: 10,
    rhythms: ["x-xxx-x-", "xxx-x-x.", "x--xx-x-", "x.x.xxx-", "xxxxx-x-"],
    backing: [
      { instrument: "piano", octave: 0, gain: 0.45, pan: 0.3, figures: [".x.x.x.x", "..x...xx"] },
      { instrument: "bass", octave: -2, gain: 0.6, pan: 0, figures: ["0.2.0.2.", "0-.02-1."] },
    ],
    drums: ["khshkhsh", "khskkhsh"],
  },
  sad: {
    tempo: 62,
    tonic: -2,
    progressions: [[0, 5, 3, 4], [0, 3, 0, 4], [0, 6, 5, 4], [3, 0, 5, 4]],
    leads: ["piano", "reed"],
    centre: 7,
    rhythms: ["x-----x-", "x---x---", "x--xx---", "..x-x-x-"],
    backing: [
      { instrument: "piano", octave: -1, gain: 0.4, pan: -0.3, figures: ["0-2-3-4-", "0-2-4---"] },
      { instrument: "strings", octave: 0, gain: 0.5, pan: 0.2, figures: ["x-------"] },
    ],
  },
  eerie: {
    tempo: 54,
    tonic: -1,
    progressions: [[0, 1, 0, 4], [0, 0, 3, 1], [0, 4, 0, 1]],
    leads: ["bell"],
    centre: 14,
    rhythms: ["x-......", "...x-x--", "x--....x", "..x---.."],
    backing: [
      { instrument: "strings", octave: -1, gain: 0.55, pan: -0.3, figures: ["x-------"] },
      { instrument: "organ", octave: -2, gain: 0.3, pan: 0, figures: ["0-------"] },
      { instrument: "harp", octave: 1, gain: 0.2, pan: 0.6, figures: [".....2..", ".2....0."] },
    ],
  },
  tense: {
    tempo: 144,
    tonic: 2,
    progressions: [[0, 0, 1, 1], [0, 1, 0, 6], [0, 5, 6, 1], [3, 0, 3, 1]],
    leads: ["brass", "organ"],
    centre: 6,
    rhythms: ["x--x--x-", "xx.x.xx-", "x-.xx-x.", "x-----xx"],
    backing: [
      { instrument: "bass", octave: -2, gain: 0.6, pan: 0, figures: ["00000000", "00300302"] },
      { instrument: "strings", octave: -1, gain: 0.45, pan: 0.3, figures: ["x-.x-.x-"] },
    ],
    drums: ["khskhksh", "khhkshtt"],
  },
};
