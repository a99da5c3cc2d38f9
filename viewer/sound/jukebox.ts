import type { Mixer } from "./mixer.ts";
import { openPart, type Output, type Part, type Piece } from "./parts.ts";

/** Seconds. */
const CROSS_FADE = 2;
/** With nothing to fade from, a piece begins at full strength. */
const ENTRY = 0.05;
const LEAD_IN = 0.1;

interface Slot {
  output: Output;
  /** Missing while it loads, and after it has failed. */
  part?: Part;
  problem?: string;
}

/** Keeps playing those parts of one piece whose outputs are on, and fades between pieces. */
export class Jukebox {
  /** By all that the part's sound depends on, so that a change disturbs only what it touches. */
  #slots = new Map<string, Slot>();
  /** Each with the time at which it is silent. */
  #leaving = new Map<Part, number>();
  #piece: Piece | undefined;
  #outputs: readonly Output[] = [];
  #level = 0;

  constructor(private mixer: Mixer, private changed: () => void = () => {}) {}

  get playing(): Output[] {
    return [...this.#slots.values()].filter(({ part }) => part).map(({ output }) => output);
  }

  get problems(): string[] {
    return [...this.#slots.values()].flatMap(({ problem }) => problem ?? []);
  }

  /** Settles when the new parts have started or failed. */
  async play(piece: Piece | undefined, outputs: readonly Output[]): Promise<void> {
    [this.#piece, this.#outputs] = [piece, outputs];
    const wanted = this.#wanted();
    for (const [key, slot] of this.#slots) {
      if (wanted.has(key)) continue;
      this.#slots.delete(key);
      this.#dismiss(slot);
    }
    this.changed();
    const opened = await Promise.all(
      [...wanted].filter(([key]) => !this.#slots.has(key)).map(([key, it]) =>
        this.#open(key, ...it)
      ),
    );
    // Parts that were asked for together begin together, however long each took to load.
    const at = this.mixer.context.currentTime + LEAD_IN;
    const seconds = this.#leaving.size + this.playing.length > 0 ? CROSS_FADE : ENTRY;
    for (const { key, slot, part } of opened) {
      if (!part) continue;
      if (this.#slots.get(key) !== slot || slot.problem) part.end();
      else {
        slot.part = part;
        part.setLevel?.(this.#level);
        part.fade(piece!.gain, seconds);
        part.start(at);
      }
    }
    this.advance();
    this.changed();
  }

  /** The next `play` tries again what has failed. */
  forgive(): void {
    for (const [key, { problem }] of this.#slots) if (problem) this.#slots.delete(key);
  }

  setLevel(level: number): void {
    this.#level = level;
    for (const part of this.#parts()) part.setLevel?.(level);
  }

  /** Call it several times a second. */
  advance(): void {
    for (const [part, silent] of this.#leaving) {
      if (this.mixer.context.currentTime < silent) continue;
      this.#leaving.delete(part);
      part.end();
    }
    for (const part of this.#parts()) part.advance?.();
  }

  #parts(): Part[] {
    return [
      ...this.#leaving.keys(),
      ...[...this.#slots.values()].flatMap(({ part }) => part ?? []),
    ];
  }

  #wanted(): Map<string, [Output, Piece]> {
    const wanted = new Map<string, [Output, Piece]>();
    const want = (output: Output, piece: Piece): void => {
      const { id, tempo, beats, loop, gain } = piece;
      const key = JSON.stringify([output, id, tempo, beats, loop, gain, piece[output]]);
      if (piece[output] && this.#outputs.includes(output)) wanted.set(key, [output, piece]);
    };
    const piece = this.#piece;
    if (!piece) return wanted;
    for (const output of this.#outputs) want(output, piece);
    const isSilent = [...wanted.keys()].every((key) => this.#slots.get(key)?.problem);
    if (isSilent) want("mood", { ...piece, mood: piece.fallback });
    return wanted;
  }

  async #open(key: string, output: Output, piece: Piece) {
    const slot: Slot = { output };
    this.#slots.set(key, slot);
    const failed = (error: Error): undefined => {
      if (this.#slots.get(key) !== slot) return;
      const subject = output === "file" ? piece.file!.name : "The Strudel pattern";
      slot.problem = `${subject} cannot be played: ${error.message}`;
      console.warn(slot.problem);
      this.#dismiss(slot);
      this.play(this.#piece, this.#outputs);
    };
    return { key, slot, part: await openPart(output, piece, this.mixer, failed).catch(failed) };
  }

  #dismiss(slot: Slot): void {
    if (!slot.part) return;
    slot.part.fade(0, CROSS_FADE);
    this.#leaving.set(slot.part, this.mixer.context.currentTime + 1.5 * CROSS_FADE);
    slot.part = undefined;
  }
}
