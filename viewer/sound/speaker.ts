import type { Sound } from "../../engine/scene/art.ts";
import { fetchAsset, once } from "../link/assets.ts";
import { Offline, type Request } from "../link/link.ts";
import { levelOf, Mixer, type Volumes } from "./mixer.ts";
import { Programme } from "./programme.ts";
import { playNotes } from "./synth.ts";

/** Milliseconds. Copies of a sound closer together than this would only add up to a louder one. */
const SHORTEST_GAP = 30;

type Play = (output: AudioNode) => void;

/** Plays music, and sounds by id, fetching each when it is first heard. */
export class Speaker {
  readonly music: Programme;
  #request: Request;
  #sounds = once((id) => this.#load(id));
  #lastPlayed = new Map<string, number>();
  #mixer: Mixer | undefined;
  #volumes: Volumes = { master: 1, music: 1, effects: 1 };
  #muted = false;

  constructor(request: Request) {
    this.#request = request;
    this.music = new Programme(request);
    // Browsers allow sound only after a gesture, and may suspend it again later.
    for (const gesture of ["keydown", "pointerup"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
  }

  setMuted(muted: boolean): void {
    this.#muted = muted;
    this.#applyVolumes();
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    this.#applyVolumes();
  }

  refresh(): void {
    this.#sounds = once((id) => this.#load(id));
    this.music.refresh();
  }

  async play(id: string): Promise<void> {
    const now = performance.now();
    if (!this.#mixer || this.#muted) return;
    if (now - (this.#lastPlayed.get(id) ?? -Infinity) < SHORTEST_GAP) return;
    this.#lastPlayed.set(id, now);
    (await this.#sounds(id))?.(this.#mixer.effects);
  }

  get #heard(): Volumes {
    return this.#muted ? { ...this.#volumes, master: 0 } : this.#volumes;
  }

  #applyVolumes(): void {
    this.#mixer?.setVolumes(this.#heard);
    this.music.setLevel(levelOf(this.#heard, "music"));
  }

  #wake(): void {
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (!this.#mixer) {
      this.#mixer = new Mixer(new AudioContext(), this.#heard);
      this.music.begin(this.#mixer);
      this.#applyVolumes();
    }
    const context = this.#mixer.context as AudioContext;
    if (context.state !== "running") context.resume();
  }

  async #load(id: string): Promise<Play | undefined> {
    const { context } = this.#mixer!;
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
