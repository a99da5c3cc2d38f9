/**
 * Evaluates a pattern and lists its notes. A frame can open WebRTC connections whatever its policy
 * says, and cannot be stopped in a loop. A worker has neither fault.
 */
import type { Answer, ToWorker } from "./messages.ts";

interface Hap {
  value: unknown;
  whole: { begin: number };
  duration: number;
  hasOnset(): boolean;
}

interface Pattern {
  queryArc(from: number, to: number, controls: object): Hap[];
}

interface Repl {
  evaluate(code: string, start: boolean): Promise<Pattern | undefined>;
  setCps(cycles: number): void;
  scheduler: { cps: number };
  state: { error?: Error };
}

declare function initStrudel(): Promise<Repl>;

const scope = globalThis as unknown as {
  onmessage(event: MessageEvent<ToWorker>): void;
  postMessage(text: string): void;
};

// Strudel, which follows this script, expects a page even when it makes no sound.
Object.assign(globalThis, {
  window: globalThis,
  document: new EventTarget(),
  BaseAudioContext: class {},
  AudioContext: class {
    currentTime = 0;
  },
});

let repl: Repl;
let pattern: Pattern | undefined;

async function answer(message: ToWorker): Promise<Answer> {
  if ("pattern" in message) {
    repl = await initStrudel();
    if (message.cycles) repl.setCps(message.cycles);
    pattern = await repl.evaluate(message.pattern, false);
    return { error: repl.state.error?.message };
  }
  const cycles = repl.scheduler.cps;
  const haps = pattern!.queryArc(message.from * cycles, message.to * cycles, { _cps: cycles });
  const notes = haps.filter((hap) => hap.hasOnset()).map(({ value, whole, duration }) => (
    { value: value as object, at: whole.begin / cycles, seconds: duration / cycles }
  ));
  return { cycles, notes };
}

scope.onmessage = ({ data }) =>
  answer(data).then(JSON.stringify).catch((error) => JSON.stringify({ error: String(error) }))
    .then((text) => scope.postMessage(text));
