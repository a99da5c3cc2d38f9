import type { Music, Tune } from "../../engine/scene/music.ts";
import { fetchAsset } from "../link/assets.ts";
import { Offline, type Request } from "../link/link.ts";
import { type Choices, loadChoices, storeChoices } from "./choices.ts";
import { Jukebox } from "./jukebox.ts";
import type { Mixer } from "./mixer.ts";
import type { Output, Piece } from "./parts.ts";
import { strudelAddress } from "./strudel_frame.ts";

const ADVANCE_MS = 250;

/** Decides what music is heard: the stage's, or the player's own, on the outputs that are on. */
export class Programme {
  choices: Choices = loadChoices();
  /** Is told when what plays, or a problem with it, may have changed. */
  onChange: (() => void) | undefined;
  #jukebox: Jukebox | undefined;
  #id: string | undefined;
  #staged: Piece | undefined;
  #fetches = 0;
  #level = 0;
  /** The game's file that was last read. */
  #heard: { name: string; blob: Blob } | undefined;
  #edition = 0;

  constructor(private request: Request) {}

  get playing(): Output[] {
    return this.#jukebox?.playing ?? [];
  }

  get problems(): string[] {
    return this.#jukebox?.problems ?? [];
  }

  begin(mixer: Mixer): void {
    const jukebox = this.#jukebox = new Jukebox(mixer, () => {
      document.body.dataset.music = jukebox.playing.join(" ");
      this.onChange?.();
    });
    setInterval(() => jukebox.advance(), ADVANCE_MS);
    this.#play();
  }

  /** Takes the stage's music from each scene. */
  follow(id: string | undefined): void {
    if (id === this.#id) return;
    this.#id = id;
    this.refresh();
  }

  async refresh(): Promise<void> {
    const fetch = ++this.#fetches;
    const piece = this.#id === undefined ? undefined : await this.#fetch(this.#id);
    if (fetch !== this.#fetches) return;
    this.#staged = piece;
    this.#jukebox?.forgive();
    this.#play();
  }

  choose(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    storeChoices(this.choices);
    this.#play();
    this.onChange?.();
  }

  setLevel(level: number): void {
    const wasSilent = this.#level === 0;
    this.#level = level;
    this.#jukebox?.setLevel(level);
    if (wasSilent !== (level === 0)) this.#play();
  }

  #play(): void {
    const { outputs, mood, file, strudel } = this.choices;
    // Music that nobody hears should cost nothing.
    const on = this.#level === 0
      ? []
      : outputs.filter((it) => it !== "strudel" || strudelAddress());
    const own: Piece = {
      id: "own",
      mood,
      file: file && { name: file.name, read: () => Promise.resolve(file) },
      strudel,
      beats: 4,
      loop: true,
      gain: 1,
    };
    this.#jukebox?.play(on.some((output) => own[output]) ? own : this.#staged, on);
  }

  /** A file is fetched only when it is to be heard, or to see whether the one being heard has changed. */
  async #fileNamed(name: string): Promise<Piece["file"]> {
    const read = async (): Promise<Blob> =>
      (this.#heard = { name, blob: await fetchAsset(this.request, name) }).blob;
    if (this.#heard?.name === name && this.playing.includes("file")) {
      const [old, now] = await Promise.all(
        [this.#heard.blob, await read()].map(async (it) => new Uint8Array(await it.arrayBuffer())),
      );
      if (old.length !== now.length || old.some((byte, i) => byte !== now[i])) this.#edition++;
    }
    return { name, edition: this.#edition, read };
  }

  async #fetch(id: string): Promise<Piece | undefined> {
    try {
      const music = await this.request<Music>("content.get", { kind: "music", id });
      const { voices, file } = music;
      return {
        ...music,
        id,
        voices: voices && await this.request<Tune>("music.tune", { id }),
        file: file === undefined ? undefined : await this.#fileNamed(file),
      };
    } catch (error) {
      if (error instanceof Offline) return this.#staged;
      console.warn(`Music "${id}" cannot be played:`, error);
    }
  }
}
