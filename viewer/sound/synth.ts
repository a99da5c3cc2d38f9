import type { Note } from "../../engine/scene/art.ts";

/** Seconds. A note that starts or stops at full volume clicks. */
const ATTACK = 0.004;
const RELEASE = 0.03;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Plays notes one after another into `output`, starting now. */
export function playNotes(notes: Note[], output: AudioNode): void {
  const { context } = output;
  // A start that has slipped into the past would skip its attack.
  let start = context.currentTime + 0.01;
  for (const note of notes) {
    const end = start + note.duration;
    const { source, pitch, outlet } = voice(context, note.wave);
    const playable = (hertz: number) => Math.min(Math.max(hertz, 0), context.sampleRate / 2);
    pitch.setValueAtTime(playable(note.frequency), start);
    pitch.linearRampToValueAtTime(playable(note.frequency + note.slide), end);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(note.gain, start + Math.min(ATTACK, note.duration / 4))
      .setValueAtTime(note.gain, end - Math.min(RELEASE, note.duration / 2))
      .linearRampToValueAtTime(0, end);
    outlet.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
    start = end;
  }
}

interface Voice {
  source: AudioScheduledSourceNode;
  pitch: AudioParam;
  outlet: AudioNode;
}

function voice(context: BaseAudioContext, wave: Note["wave"]): Voice {
  if (wave !== "noise") {
    const source = new OscillatorNode(context, { type: wave });
    return { source, pitch: source.frequency, outlet: source };
  }
  // Noise has no pitch, so its frequency is where a filter cuts it off: a thud or a hiss.
  const source = new AudioBufferSourceNode(context, { buffer: noise(context), loop: true });
  const filter = new BiquadFilterNode(context, { type: "lowpass" });
  return { source, pitch: filter.frequency, outlet: source.connect(filter) };
}

export function noise(context: BaseAudioContext): AudioBuffer {
  if (!noises.has(context)) {
    const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    // Seeded, because the echo is made of it and must colour a note alike in every run.
    for (let i = 0, state = 1; i < samples.length; i++) {
      state = Math.imul(state, 1664525) + 1013904223 | 0;
      samples[i] = state / 2 ** 31;
    }
    noises.set(context, buffer);
  }
  return noises.get(context)!;
}
