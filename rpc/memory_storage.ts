import type { Storage } from "./saves.ts";

/** Saves that last as long as their host. */
export class MemoryStorage implements Storage {
  readonly #slots = new Map<string, { text: string; writtenAt: number }>();

  list(): string[] {
    return [...this.#slots.keys()];
  }

  read(slot: string): string | undefined {
    return this.#slots.get(slot)?.text;
  }

  writtenAt(slot: string): number | undefined {
    return this.#slots.get(slot)?.writtenAt;
  }

  write(slot: string, text: string): void {
    this.#slots.set(slot, { text, writtenAt: Date.now() });
  }

  delete(slot: string): void {
    this.#slots.delete(slot);
  }
}
