import type { Sound } from "../../engine/scene/art.ts";
import { fetchAsset, once } from "../link/assets.ts";
import { Offline, type Request } from "../link/link.ts";
import { playNotes } from "./synth.ts";

/** Leaves room for several sounds at once. */
const VOLUME = 0.6;
/** Milliseconds. Copies of a sound closer together than this would only add up to a louder one. */
const SHORTEST_GAP = 30;

type Play = (output: AudioNode) => void;

/** Plays sounds by id, fetching each when it is first heard. */
export class Speaker {
  #request: Request;
  #sounds = once((id) => this.#load(id));
  #lastPlayed = new Map<string, number>();
  #output: GainNode | undefined;
  #muted = false;
  #volume = VOLUME;

  constructor(request: Request) {
    this.#request = request;
    // Browsers allow sound only after a gesture, and may suspend it again later.
    for (const gesture of ["keydown", "pointerup"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
  }

  setMuted(muted: boolean): void {
    this.#muted = muted;
    this.#output?.gain.setTargetAtTime(
      muted ? 0 : this.#volume,
      this.#output.context.currentTime,
      0.01,
    );
  }

  /** Each is from 0 to 1. */
  setVolumes({ master, effects }: { master: number; music: number; effects: number }): void {
    this.#volume = VOLUME * master * effects;
    this.setMuted(this.#muted);
  }

  refresh(): void {
    this.#sounds = once((id) => this.#load(id));
  }

  async play(id: string): Promise<void> {
    const now = performance.now();
    if (!this.#output || this.#muted) return;
    if (now - (this.#lastPlayed.get(id) ?? -Infinity) < SHORTEST_GAP) return;
    this.#lastPlayed.set(id, now);
    (await this.#sounds(id))?.(this.#output);
  }

  #wake(): void {
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (!this.#output) {
      const context = new AudioContext();
      this.#output = new GainNode(context, { gain: this.#muted ? 0 : this.#volume });
      this.#output.connect(context.destination);
    }
    const context = this.#output.context as AudioContext;
    if (context.state !== "running") context.resume();
  }

  async #load(id: string): Promise<Play | undefined> {
    const { context } = this.#output!;
    try {
      const { notes = [], file, gain } = await this.#request<Sound>("content.get", {
        kind: "sound",
        id,
      });
      const buffer = file === undefined ? undefined : await context.decodeAudioData(
        await (await fetchAsset(this.#request, file)).arrayBuffer(),
      );
      return (output) => {
        const level = new GainNode(context, { gain });
        level.connect(output);
        if (!buffer) return playNotes(notes, level);
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(level);
        source.start();
      };
    } catch (error) {
      if (!(error instanceof Offline)) console.warn(`Sound "${id}" cannot be played:`, error);
      return undefined;
    }
  }
}
