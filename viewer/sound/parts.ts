/** The four ways in which a piece of music makes sound. */
import type { Music, Tune } from "../../engine/scene/music.ts";
import { compose } from "./composer.ts";
import type { Mixer } from "./mixer.ts";
import { Sequencer } from "./sequencer.ts";
import { openPattern } from "./strudel_frame.ts";

/** Each is named for the field of `music` that it plays. */
export type Output = "voices" | "mood" | "file" | "strudel";

/** Music with all that it names at hand. */
export interface Piece extends Omit<Music, "voices" | "file"> {
  /** Seeds generated music. */
  id: string;
  voices?: Tune;
  /** `edition` tells apart files that have had the same name. */
  file?: { name: string; edition?: number; read(): Promise<Blob> };
}

/** One output's share of a piece, ready to play. Times are on the mixer's clock. */
export interface Part {
  start(at: number): void;
  /** Goes from its present gain to this one. */
  fade(gain: number, seconds: number): void;
  /** For what plays outside the mixer. */
  setLevel?(level: number): void;
  advance?(): void;
  end(): void;
}

export async function openPart(
  output: Output,
  piece: Piece,
  mixer: Mixer,
  failed: (error: Error) => void,
): Promise<Part> {
  const { context } = mixer;
  if (output === "strudel") {
    const cycles = piece.tempo && piece.tempo / 60 / piece.beats;
    return openPattern(piece.strudel!, cycles, failed);
  }
  if (output === "file") {
    const buffer = await context.decodeAudioData(await (await piece.file!.read()).arrayBuffer());
    const source = new AudioBufferSourceNode(context, { buffer, loop: piece.loop });
    const { inlet, fade } = fader(mixer.music);
    source.connect(inlet);
    return {
      fade,
      start: (at) => source.start(at),
      end() {
        inlet.disconnect();
        source.buffer = null;
      },
    };
  }
  const tunes = output === "voices"
    ? repeated(piece.voices!, piece.loop)
    : compose(piece.mood!, piece.id, piece.tempo ?? piece.voices?.tempo);
  const { inlet, fade } = fader(mixer.hall);
  let sequencer: Sequencer | undefined;
  return {
    fade,
    start: (at) => sequencer = new Sequencer(tunes, at, inlet),
    advance: () => sequencer?.advance(),
    end: () => inlet.disconnect(),
  };
}

function* repeated(tune: Tune, loop: boolean): Generator<Tune> {
  do yield tune; while (loop);
}

function fader(output: AudioNode): { inlet: GainNode; fade: Part["fade"] } {
  const inlet = new GainNode(output.context, { gain: 0 });
  inlet.connect(output);
  // In five time constants it is within a hundredth of its goal.
  const fade: Part["fade"] = (gain, seconds) =>
    inlet.gain.setTargetAtTime(gain, output.context.currentTime, seconds / 5);
  return { inlet, fade };
}
