/** Measures recorded sound. Times are in seconds. */
import { join } from "node:path";
import { bundle } from "../../cli/checkout.ts";

const hertzOf = (pitch) => 440 * 2 ** ((pitch - 69) / 12);
export const decibels = (amplitude) => 20 * Math.log10(amplitude);

export class Recording {
  constructor(samples, rate) {
    Object.assign(this, { samples, rate });
  }

  during(from, to) {
    return new Recording(this.samples.subarray(from * this.rate, to * this.rate), this.rate);
  }

  get peak() {
    return this.samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  }

  get rms() {
    return Math.sqrt(this.samples.reduce((sum, it) => sum + it * it, 0) / this.samples.length);
  }

  /** The amplitude of one frequency, under a Hann window. */
  at(hertz) {
    let [real, imaginary] = [0, 0];
    const { samples, rate } = this;
    for (let i = 0; i < samples.length; i++) {
      const weighted = samples[i] * (1 - Math.cos(2 * Math.PI * i / samples.length));
      real += weighted * Math.cos(2 * Math.PI * hertz * i / rate);
      imaginary += weighted * Math.sin(2 * Math.PI * hertz * i / rate);
    }
    return 2 * Math.hypot(real, imaginary) / samples.length;
  }

  /** The strongest MIDI pitch from C2 to C7. */
  get pitch() {
    const strengths = Array.from({ length: 61 }, (_, i) => this.at(hertzOf(36 + i)));
    return 36 + strengths.indexOf(Math.max(...strengths));
  }

  /** When the level leaps, to a hundredth of a second. */
  get onsets() {
    const step = this.rate / 100;
    const levels = Array.from(
      { length: this.samples.length / step },
      (_, i) => new Recording(this.samples.subarray(i * step, (i + 1) * step), this.rate).peak,
    );
    const leaps = (i) => levels[i] > 0.01 && levels[i] > 2 * Math.max(...levels.slice(i - 5, i));
    return levels.flatMap((_, i) => i >= 5 && leaps(i) && !leaps(i - 1) ? i / 100 : []);
  }
}

/** Gives a function that records what `recorder.ts` is cued to play in a blank page. */
export async function recorderIn(page, rate = 16_000) {
  const content = await bundle(join(import.meta.dirname, "recorder.ts"), "browser", false);
  await page.addScriptTag({ content });
  return async (seconds, cues) => {
    const { sound, problems } = await page.evaluate((it) => record(it), { cues, seconds, rate });
    const samples = new Float32Array(Uint8Array.fromBase64(sound).buffer);
    return Object.assign(new Recording(samples, rate), { problems });
  };
}
