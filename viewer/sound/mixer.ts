import { noise } from "./synth.ts";

/** Each is from 0 to 1. */
export interface Volumes {
  master: number;
  music: number;
  effects: number;
}

/** Leaves room for several sounds at once. */
const HEADROOM = 0.6;
/** Undoes the gain that a compressor with this threshold and ratio adds by itself. */
const TRIM = 0.675;
const LIMITER = { threshold: -6, ratio: 20, knee: 0, attack: 0.002, release: 0.2 };
/** What gets past the limiter, up to this many times full scale, is rounded off above the knee. */
const [REACH, KNEE] = [2, 0.8];
const CEILING = Float32Array.from({ length: 401 }, (_, i) => {
  const level = REACH * (i / 200 - 1);
  const over = Math.max(Math.abs(level) - KNEE, 0);
  return level - Math.sign(level) * (over - 0.18 * Math.tanh(over / 0.18));
});
/** Brings synthesized music near the level of a recording. */
const SYNTHESIZED = 1.5;
const ECHO = { seconds: 1.4, gain: 0.45 };

/** Where music and effects meet, under their volumes and a limiter. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  /** Leads to `music`, by way of a room's echo. */
  readonly hall: GainNode;

  constructor(readonly context: BaseAudioContext, volumes: Volumes) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    limiter.connect(new GainNode(context, { gain: 1 / REACH }))
      .connect(new WaveShaperNode(context, { curve: CEILING })).connect(context.destination);
    this.music = new GainNode(context, { gain: TRIM * levelOf(volumes, "music") });
    this.effects = new GainNode(context, { gain: TRIM * levelOf(volumes, "effects") });
    this.music.connect(limiter);
    this.effects.connect(limiter);
    this.hall = new GainNode(context, { gain: SYNTHESIZED });
    this.hall.connect(this.music);
    this.hall.connect(new ConvolverNode(context, { buffer: echo(context) }))
      .connect(new GainNode(context, { gain: ECHO.gain })).connect(this.music);
  }

  setVolumes(volumes: Volumes): void {
    for (const bus of ["music", "effects"] as const) {
      this[bus].gain.setTargetAtTime(TRIM * levelOf(volumes, bus), this.context.currentTime, 0.01);
    }
  }
}

export function levelOf(volumes: Volumes, bus: "music" | "effects"): number {
  return HEADROOM * volumes.master * volumes[bus];
}

/** Noise that dies away, read from a different place for each ear. */
function echo(context: BaseAudioContext): AudioBuffer {
  const length = Math.round(ECHO.seconds * context.sampleRate);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  const hiss = noise(context).getChannelData(0);
  for (const ear of [0, 1]) {
    const samples = buffer.getChannelData(ear);
    for (let i = 0; i < length; i++) {
      samples[i] = hiss[(i + ear * (hiss.length >> 1)) % hiss.length] * Math.exp(-6 * i / length);
    }
  }
  return buffer;
}
