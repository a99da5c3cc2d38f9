import type { Mood, Tone, Tune } from "../../engine/scene/music.ts";
import { type Style, STYLES } from "./moods.ts";

const BEATS = 4;
const STEP = BEATS / 8;
const WHITE_KEYS = [0, 2, 4, 5, 7, 9, 11];
const DRUMS: Record<string, number> = { k: 36, s: 38, h: 42, t: 45 };
/** Degrees that a melody may stray from its centre. */
const REACH = 5;
const MOVES = [-2, -1, -1, -1, 1, 1, 1, 2, 0, 3];

type Pick = <T>(options: readonly T[]) => T;

/** One bar of melody, apart from any chord. */
interface Motif {
  rhythm: string;
  moves: number[];
}

const modulo = (value: number, by: number): number => (value % by + by) % by;

function pitchOf(degree: number): number {
  return 60 + 12 * Math.floor(degree / 7) + WHITE_KEYS[modulo(degree, 7)];
}

/**
 * Verses of sixteen bars without end, always the same for a seed. Each has the form AABA, and
 * every other one brings back the first's theme, so that a place keeps a tune of its own.
 */
export function* compose(mood: Mood, seed: string, tempo?: number): Generator<Tune, never> {
  const style = STYLES[mood];
  for (let verse = 0;; verse++) {
    const pick = picker(`${seed} ${verse}`);
    const theme = `${seed} theme ${verse % 2 && verse}`;
    const phrases = [theme, theme, `${seed} bridge ${verse}`, theme];
    const figures = style.backing.map(({ figures }) => pick(figures));
    const drums = style.drums && pick(style.drums);
    const instrument = style.leads[verse % style.leads.length];
    const tones = phrases.flatMap((name, index) => {
      const { chords, melody } = phrase(style, picker(name), index % 2 === 1);
      return [
        ...melody.map((note): Tone => ({ ...note, instrument, gain: 0.7, pan: 0 })),
        ...chords.flatMap((root, bar) => later(backing(style, root, figures, drums), bar)),
      ].map((tone) => ({ ...tone, at: tone.at + index * 4 * BEATS }));
    });
    yield {
      tempo: tempo ?? style.tempo,
      length: 16 * BEATS,
      tones: tones.sort((a, b) => a.at - b.at),
    };
  }
}

function later<T extends { at: number }>(notes: T[], bars: number): T[] {
  return notes.map((note) => ({ ...note, at: note.at + bars * BEATS }));
}

/** Four bars. One that `closes` comes to rest on the tonic, and any other is left open. */
function phrase(style: Style, pick: Pick, closes: boolean) {
  const { tonic, centre } = style;
  const open = pick(style.progressions);
  const chords = (closes ? [open[0], open[1], open[3], 0] : open).map((root) => tonic + root);
  const motif = (): Motif => ({
    rhythm: pick(style.rhythms),
    moves: Array.from({ length: 8 }, () => pick(MOVES)),
  });
  const call = motif();
  const motifs = [call, motif(), call, { rhythm: "x-----..", moves: [-1] }];
  let degree = centre;
  const melody = motifs.flatMap(({ rhythm, moves }, bar) => {
    const notes = strokes(rhythm).map(({ at, length }, i) => {
      const move = Math.abs(degree + moves[i] - centre) < REACH - 1 ? moves[i] : -moves[i];
      // Only a short note off the strong beats may pass outside the chord.
      const passes = at % 2 !== 0 && length <= 1;
      const allowed = closes && bar === 3 ? [0] : passes ? [0, 1, 2, 3, 4, 5, 6] : [0, 2, 4];
      const miss = (it: number): number => Math.abs(it - degree - 1.1 * move);
      degree = Array.from({ length: 2 * REACH + 1 }, (_, i) => centre - REACH + i)
        .filter((it) => allowed.includes(modulo(it - chords[bar], 7)))
        .reduce((best, it) => miss(it) < miss(best) ? it : best);
      return { at, length, pitch: pitchOf(degree) };
    });
    return later(notes, bar);
  });
  return { chords, melody };
}

function backing(style: Style, chord: number, figures: string[], drums = ""): Tone[] {
  // Each chord is taken in the same octave, from A to G.
  const root = modulo(chord + 2, 7) - 2;
  const pitched = style.backing.flatMap(({ instrument, octave, gain, pan }, voice) =>
    strokes(figures[voice]).flatMap(({ sign, at, length }) =>
      (sign === "x" ? [0, 1, 2] : [Number(sign)]).map((note, _, all) => ({
        instrument,
        at,
        length,
        pitch: pitchOf(root + 7 * (octave + Math.floor(note / 3)) + 2 * (note % 3)),
        gain: gain / Math.sqrt(all.length),
        pan,
      }))
    )
  );
  const struck = strokes(drums).map(({ sign, at, length }): Tone => (
    { instrument: "drums", at, length, pitch: DRUMS[sign], gain: 0.55, pan: 0 }
  ));
  return [...pitched, ...struck];
}

function strokes(figure: string): { sign: string; at: number; length: number }[] {
  return [...figure.matchAll(/[^.-]-*/g)]
    .map(({ 0: held, index }) => ({ sign: held[0], at: index * STEP, length: held.length * STEP }));
}

function picker(seed: string): Pick {
  let state = 0;
  const stir = (by: number): number => {
    state = Math.imul(state ^ by, 0x2c1b3c6d) + 1;
    return (state ^= state >>> 15) >>> 0;
  };
  for (const character of seed) stir(character.codePointAt(0)!);
  return (options) => options[Math.floor(stir(0x9e3779b9) / 2 ** 32 * options.length)];
}
