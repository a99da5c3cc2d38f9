import type { Instrument, Tone } from "../../engine/scene/music.ts";
import { noise } from "./synth.ts";

/** Times are in seconds. */
interface Timbre {
  /** The strength of each harmonic, from the first. */
  harmonics: number[];
  /** Evens out how loud the instruments seem. */
  level: number;
  attack: number;
  /** How quickly a held note sinks to `sustain`, which is a share of its peak. */
  decay: number;
  sustain: number;
  release: number;
  /** A low-pass filter goes from the first to the second multiple of the note's frequency. */
  brightness?: [number, number];
  /** In cents. */
  vibrato?: number;
  /** Cents between two copies of the note. */
  chorus?: number;
}

const saw = (count: number) => Array.from({ length: count }, (_, i) => 1 / (i + 1));
const square = (count: number) => saw(count).map((strength, i) => i % 2 ? 0 : strength);
const HELD = { decay: 0.3, sustain: 0.8, release: 0.12 };
const STRUCK = { attack: 0.004, sustain: 0 };

const TIMBRES: Record<Exclude<Instrument, "drums">, Timbre> = {
  flute: { ...HELD, harmonics: [1, 0.25, 0.1, 0.03], level: 0.17, attack: 0.04, vibrato: 9 },
  reed: { ...HELD, harmonics: [1, 0.3, 0.6, 0.15, 0.3, 0.05, 0.1], level: 0.19, attack: 0.025 },
  brass: { ...HELD, harmonics: saw(12), level: 0.22, attack: 0.035, brightness: [1.5, 5] },
  strings: {
    ...HELD,
    harmonics: saw(14),
    level: 0.15,
    attack: 0.16,
    release: 0.4,
    brightness: [2.5, 4],
    chorus: 9,
  },
  organ: { ...HELD, harmonics: [1, 0.7, 0.25, 0.4, 0, 0.15, 0, 0.12], level: 0.21, attack: 0.015 },
  chip: { ...HELD, harmonics: square(15), level: 0.12, attack: 0.004, release: 0.04 },
  piano: {
    ...STRUCK,
    harmonics: [1, 0.55, 0.3, 0.2, 0.12, 0.08, 0.04],
    level: 0.36,
    decay: 0.7,
    release: 0.2,
    brightness: [8, 2],
  },
  harp: {
    ...STRUCK,
    harmonics: saw(8),
    level: 0.36,
    decay: 0.45,
    release: 0.6,
    brightness: [6, 1.5],
  },
  bell: {
    ...STRUCK,
    harmonics: [1, 0, 0.12, 0.3, 0, 0, 0.08],
    level: 0.27,
    decay: 0.6,
    release: 1.2,
  },
  bass: { ...HELD, harmonics: [1, 0.5, 0.22, 0.1], level: 0.3, attack: 0.008, sustain: 0.5 },
};

interface Drum {
  seconds: number;
  /** A falling sine: its level, and the hertz that it goes from and to. */
  skin?: [number, number, number];
  /** Noise: its level, and the hertz that it lies above. */
  rattle?: [number, number];
}

/** By General MIDI number: kick, snare, hat and tom. */
const DRUMS: Record<number, Drum> = {
  36: { seconds: 0.25, skin: [0.5, 140, 45] },
  38: { seconds: 0.18, skin: [0.15, 220, 160], rattle: [0.17, 1500] },
  42: { seconds: 0.06, rattle: [0.1, 7000] },
  45: { seconds: 0.35, skin: [0.35, 190, 95] },
};

/** After this many time constants a note is 50 dB down, and can stop without a click. */
const TAIL = 6;

const waves = new WeakMap<BaseAudioContext, Map<Timbre, PeriodicWave>>();

/** `start` is on the clock of `output`'s context. */
export function playTone(tone: Tone, start: number, seconds: number, output: AudioNode): void {
  const outlet = new StereoPannerNode(output.context, { pan: tone.pan });
  outlet.connect(output);
  if (tone.instrument === "drums") return strike(DRUMS[tone.pitch], tone.gain, start, outlet);

  const { context } = output;
  const timbre = TIMBRES[tone.instrument];
  const { decay, sustain, release, brightness, vibrato, chorus } = timbre;
  const frequency = 440 * 2 ** ((tone.pitch - 69) / 12);
  const attack = Math.min(timbre.attack, seconds / 2);
  // The gap lets the same note be heard twice.
  const lifted = start + seconds - Math.min(0.03, seconds / 4);
  const end = lifted + release;
  const peak = timbre.level * tone.gain;

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start)
    .linearRampToValueAtTime(peak, start + attack)
    .setTargetAtTime(peak * sustain, start + attack, decay)
    .setTargetAtTime(0, lifted, release / TAIL);
  envelope.connect(outlet);

  let inlet: AudioNode = envelope;
  if (brightness) {
    const [from, to] = brightness.map((it) => Math.min(it * frequency, context.sampleRate / 2));
    const filter = new BiquadFilterNode(context, { type: "lowpass", frequency: from, Q: -3 });
    filter.frequency.automationRate = "k-rate";
    filter.frequency.setTargetAtTime(to, start, to > from ? attack : decay / 2);
    filter.connect(envelope);
    inlet = filter;
  }

  const periodicWave = waveOf(context, timbre);
  const sources = (chorus ? [-chorus / 2, chorus / 2] : [0])
    .map((detune) => new OscillatorNode(context, { frequency, detune, periodicWave }));
  for (const source of sources) source.connect(inlet);
  if (vibrato && seconds > 0.4) {
    const wobble = new OscillatorNode(context, { frequency: 5 });
    const depth = new GainNode(context, { gain: 0 });
    depth.gain.setTargetAtTime(vibrato, start + 0.2, 0.15);
    wobble.connect(depth).connect(sources[0].detune);
    sources.push(wobble);
  }
  for (const source of sources) {
    source.start(start);
    source.stop(end);
  }
  sources[0].onended = () => outlet.disconnect();
}

function strike({ seconds, skin, rattle }: Drum, gain: number, start: number, outlet: AudioNode) {
  const { context } = outlet;
  const sound = (source: AudioScheduledSourceNode, last: AudioNode, level: number): void => {
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start)
      .linearRampToValueAtTime(level * gain, start + 0.002)
      .setTargetAtTime(0, start + 0.002, seconds / TAIL);
    last.connect(envelope).connect(outlet);
    source.start(start);
    source.stop(start + seconds);
    source.onended = () => outlet.disconnect();
  };
  if (skin) {
    const source = new OscillatorNode(context, { frequency: skin[1] });
    source.frequency.setTargetAtTime(skin[2], start, seconds / 8);
    sound(source, source, skin[0]);
  }
  if (rattle) {
    const source = new AudioBufferSourceNode(context, { buffer: noise(context) });
    const filter = new BiquadFilterNode(context, { type: "highpass", frequency: rattle[1] });
    sound(source, source.connect(filter), rattle[0]);
  }
}

function waveOf(context: BaseAudioContext, timbre: Timbre): PeriodicWave {
  const made = waves.get(context) ?? new Map<Timbre, PeriodicWave>();
  waves.set(context, made);
  if (!made.has(timbre)) {
    made.set(timbre, new PeriodicWave(context, { imag: [0, ...timbre.harmonics] }));
  }
  return made.get(timbre)!;
}
