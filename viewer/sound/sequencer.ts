import type { Tune } from "../../engine/scene/music.ts";
import { playTone } from "./instruments.ts";

/** Seconds. Longer than a hidden tab's timers may be late. */
const AHEAD = 1.5;
/** A piece can be written that would stall the audio thread, and this many at once cannot. */
const MAX_SOUNDING = 96;

/** Plays tunes end to end, handing each note to the audio thread shortly before it is due. */
export class Sequencer {
  #tune: Tune | undefined;
  #next = 0;
  #ends: number[] = [];

  /** `start` is when the first tune begins, on the clock of `output`'s context. */
  constructor(private tunes: Iterator<Tune>, private start: number, private output: AudioNode) {
    this.#tune = tunes.next().value;
  }

  advance(): void {
    const now = this.output.context.currentTime;
    while (this.#tune) {
      const { tempo, length, tones } = this.#tune;
      const beat = 60 / tempo;
      const tone = tones.at(this.#next);
      const due = this.start + (tone?.at ?? length) * beat;
      if (due > now + AHEAD) return;
      if (!tone) {
        [this.#tune, this.#next, this.start] = [this.tunes.next().value, 0, due];
        continue;
      }
      this.#next += 1;
      this.#ends = this.#ends.filter((end) => end > due);
      // Notes missed in a stall would otherwise all come at once.
      if (due < now || this.#ends.length >= MAX_SOUNDING) continue;
      this.#ends.push(due + tone.length * beat + 1);
      playTone(tone, due, tone.length * beat, this.output);
    }
  }
}
