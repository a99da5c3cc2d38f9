/// <reference lib="dom" />
/** Sounds the notes that a worker finds in a pattern, with Strudel's own synthesizer. */
import type { Answer, FromFrame, Opening, ToFrame, ToWorker } from "./messages.ts";

declare const strudel: {
  getAudioContext(): AudioContext;
  initAudio(options: object): Promise<void>;
  registerSynthSounds(): void;
  getSuperdoughAudioController(): { output: { destinationGain: GainNode } };
  superdough(
    value: object,
    at: number,
    seconds: number,
    cycles: number,
    cycle: number,
  ): Promise<void>;
};

/** Seconds. */
const SPAN = 0.5;
const AHEAD = 1.5;
const PATIENCE = 10;
const MAX_NOTES_A_SPAN = 128;
const MAX_ANSWER = 200_000;

const textOf = (id: string): string => document.getElementById(id)!.textContent!;

async function run(opening: Opening, port: MessagePort): Promise<void> {
  const script = new Blob([textOf("worker"), ";\n", textOf("strudel")], {
    type: "text/javascript",
  });
  const worker = new Worker(URL.createObjectURL(script));
  try {
    const context = strudel.getAudioContext();
    strudel.registerSynthSounds();
    await Promise.all([ask(worker, opening), strudel.initAudio({ maxPolyphony: 64 })]);
    const { fader, volume } = routeOutput(context);
    const started = Promise.withResolvers<void>();
    port.onmessage = ({ data }: MessageEvent<ToFrame>) => {
      const now = context.currentTime;
      if ("start" in data) started.resolve();
      else if ("level" in data) volume.gain.setTargetAtTime(data.level, now, 0.01);
      else fader.gain.setTargetAtTime(data.gain, now, data.seconds / 5);
    };
    await context.resume();
    port.postMessage({ ready: true } satisfies FromFrame);
    await started.promise;
    await perform(worker, context);
  } finally {
    worker.terminate();
  }
}

async function perform(worker: Worker, context: AudioContext): Promise<never> {
  const start = context.currentTime + 0.1;
  for (let from = 0;; from += SPAN) {
    while (start + from > context.currentTime + AHEAD) {
      await new Promise((resume) => setTimeout(resume, 200));
    }
    const { notes = [], cycles = 1 } = await ask(worker, { from, to: from + SPAN });
    if (notes.length > MAX_NOTES_A_SPAN) {
      throw new Error(`expected at most ${MAX_NOTES_A_SPAN / SPAN} notes a second`);
    }
    for (const { value, at, seconds } of notes) {
      if (start + at < context.currentTime || at > from + 2 * SPAN) continue;
      await strudel.superdough(value, start + at, seconds, cycles, at * cycles);
    }
  }
}

/** However loud a pattern makes itself, it stays under the player's volume. */
function routeOutput(context: AudioContext): { fader: GainNode; volume: GainNode } {
  const source = strudel.getSuperdoughAudioController().output.destinationGain;
  const [fader, volume] = [new GainNode(context, { gain: 0 }), new GainNode(context, { gain: 0 })];
  source.disconnect();
  source.connect(new DynamicsCompressorNode(context, { threshold: -6, ratio: 20, knee: 0 }))
    .connect(new WaveShaperNode(context, { curve: [-1, 1] }))
    .connect(fader).connect(volume).connect(context.destination);
  return { fader, volume };
}

async function ask(worker: Worker, message: ToWorker): Promise<Answer> {
  const { promise, resolve, reject } = Promise.withResolvers<unknown>();
  const late = () => reject(new Error(`it did not answer in ${PATIENCE} seconds`));
  const timer = setTimeout(late, 1000 * PATIENCE);
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = ({ message }) => reject(new Error(message));
  worker.postMessage(message);
  const text = await promise.finally(() => clearTimeout(timer));
  if (typeof text !== "string" || text.length > MAX_ANSWER) {
    throw new Error("it has too many notes");
  }
  const answer: Answer = JSON.parse(text);
  if (answer.error !== undefined) throw new Error(answer.error);
  return answer;
}

addEventListener("message", ({ source, data, ports: [port] }) => {
  if (source !== parent || !port) return;
  run(data, port).catch(({ message }) => port.postMessage({ error: message } satisfies FromFrame));
});
