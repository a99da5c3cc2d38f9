/** Reads written music: bars, each shared evenly among the steps in it. */
import type { Flaw } from "../plugin/plugin.ts";
import { DRUMS, type Music, type Tone, type Tune, type Voice } from "../scene/music.ts";

const DEFAULT_TEMPO = 100;
const MAX_BARS = 256;
const MAX_STEPS = 64;
const MAX_CHORD = 6;
const MAX_TONES = 10_000;
/** A piano's keys, A0 to C8. */
const [LOWEST, HIGHEST] = [21, 108];
const SEMITONES = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const STRESS: Record<string, number> = { "!": 1.35, "?": 0.55 };

interface Bar {
  text: string;
  /** Within the voice. */
  path: Flaw["path"];
}

class Misread extends Error {}

/** The tune is of use only if there are no flaws. */
export function readTune(music: Music): { tune: Tune; flaws: Flaw[] } {
  const { voices = [], beats, tempo = DEFAULT_TEMPO } = music;
  const written = voices.map(barsOf);
  const longest = Math.max(0, ...written.map((bars) => bars.length));
  const tune: Tune = { tempo, length: longest * beats, tones: [] };
  const flaws: Flaw[] = [];
  for (const [index, bars] of written.entries()) {
    const wrong = (path: Flaw["path"], message: string): void =>
      void flaws.push({ path: ["voices", index, ...path], message });
    if (bars.length === 0 || bars.length > MAX_BARS) {
      wrong(["notes"], `expected 1 to ${MAX_BARS} bars, found ${bars.length}`);
      continue;
    }
    if (longest % bars.length !== 0) {
      const expected = `a number of bars that goes evenly into the longest voice's ${longest}`;
      wrong(["notes"], `expected ${expected}, found ${bars.length}`);
      continue;
    }
    const tones = readVoice(voices[index], bars, beats, wrong);
    if (tune.tones.length + tones.length * longest / bars.length > MAX_TONES) {
      wrong(["notes"], `expected at most ${MAX_TONES} notes in all, counting repeats`);
      break;
    }
    for (let from = 0; from < tune.length; from += bars.length * beats) {
      for (const tone of tones) tune.tones.push({ ...tone, at: from + tone.at });
    }
  }
  tune.tones.sort((a, b) => a.at - b.at);
  return { tune, flaws };
}

function barsOf({ notes }: Voice): Bar[] {
  const split = (phrase: string, path: Flaw["path"]): Bar[] =>
    phrase.split(/[|\n]/).map((text) => ({ text: text.trim(), path })).filter(({ text }) => text);
  return typeof notes === "string"
    ? split(notes, ["notes"])
    : notes.flatMap((phrase, i) => split(phrase, ["notes", i]));
}

function readVoice(
  voice: Voice,
  bars: Bar[],
  beats: number,
  wrong: (path: Flaw["path"], message: string) => void,
): Tone[] {
  const { instrument, pan } = voice;
  const tones: Tone[] = [];
  let held: Tone[] = [];
  let last: string | undefined;
  bars.forEach(({ text, path }, bar) => {
    try {
      if (text !== "%") last = text;
      if (last === undefined) throw new Misread("expected a bar before % for it to repeat");
      for (const { word, at, length } of stepsOf(last, beats)) {
        if (word === "-") {
          for (const tone of held) tone.length += length;
          continue;
        }
        const stress = STRESS[word.at(-1)!];
        const names = word === "." ? [] : (stress ? word.slice(0, -1) : word).split("+");
        if (names.length > MAX_CHORD) {
          throw new Misread(`expected at most ${MAX_CHORD} notes at once, found ${names.length}`);
        }
        // A chord is as loud as one note.
        const gain = voice.gain * (stress ?? 1) / Math.sqrt(names.length);
        held = names.map((name) => (
          { instrument, at: bar * beats + at, length, pitch: pitchOf(name, voice), gain, pan }
        ));
        tones.push(...held);
      }
    } catch (error) {
      if (!(error instanceof Misread)) throw error;
      if (text !== "%" || bar === 0) wrong(path, `bar ${bar + 1}: ${error.message}`);
    }
  });
  return tones;
}

function stepsOf(bar: string, beats: number): { word: string; at: number; length: number }[] {
  const steps = (bar.match(/\[[^[\]]*\]|[^\s[\]]+|\S/g) ?? []).map((step) => {
    const words = step.match(/[^\s[\]]+/g);
    if (!words) throw new Misread("expected [ and ] in pairs, with notes and no others between");
    return words;
  });
  const count = steps.flat().length;
  if (count > MAX_STEPS) throw new Misread(`expected at most ${MAX_STEPS} steps, found ${count}`);
  // Any other count is far more often a slip than a septuplet.
  if (beats % steps.length !== 0 && steps.length % beats !== 0) {
    throw new Misread(
      `expected steps that fit ${beats} beats, such as ${beats} or ${2 * beats}, ` +
        `found ${steps.length}`,
    );
  }
  const span = beats / steps.length;
  return steps.flatMap((words, step) =>
    words.map((word, i) => (
      { word, at: (step + i / words.length) * span, length: span / words.length }
    ))
  );
}

function pitchOf(name: string, { instrument, transpose }: Voice): number {
  const lower = name.toLowerCase();
  if (instrument === "drums") {
    const drum = Object.entries(DRUMS).find(([full]) => lower === full || lower === full[0]);
    if (drum) return drum[1];
    throw new Misread(`expected k, s, h or t (${Object.keys(DRUMS).join(", ")}), found "${name}"`);
  }
  const [, letter, accidental, octave] = lower.match(/^([a-g])([#b]?)(\d)$/) ?? [];
  if (!letter) throw new Misread(`expected a note such as C4, F#3 or Bb5, found "${name}"`);
  const pitch = 12 * (Number(octave) + 1) + SEMITONES[letter as keyof typeof SEMITONES] +
    (accidental === "#" ? 1 : accidental === "b" ? -1 : 0) + transpose;
  if (pitch >= LOWEST && pitch <= HIGHEST) return pitch;
  throw new Misread(`expected a note from A0 to C8 once transposed, found "${name}"`);
}
