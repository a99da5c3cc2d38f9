import { show, suggest } from "../engine/content/problem.ts";
import { Refusal } from "../engine/plugin/refusal.ts";
import { Unreadable, usingStored } from "../engine/save/format.ts";
import type { World } from "../engine/sim/world.ts";
import { badParam, CODES, errorObjectOf } from "./errors.ts";
import { MAX_SAVE_BYTES } from "./limits.ts";

/** Where one game's saves are kept. Slot names arrive checked. Each may throw a `Refusal`. */
export interface Storage {
  list(): string[];
  read(slot: string): string | undefined;
  /** In milliseconds since 1970. */
  writtenAt?(slot: string): number | undefined;
  /** Leaves either the old text or the new, whatever interrupts it. */
  write(slot: string, text: string): void;
  delete(slot: string): void;
  /** Where a change lasts only some time after it shows: its outcome, if that is still to come. */
  writing?(slot: string): Promise<void> | undefined;
  /** The file of the game's best scores, which is written as a slot is. */
  scores?: { name: string; read(): string | undefined; write(text: string): void };
}

const SLOT = /^[a-z0-9][a-z0-9_-]{0,63}$/i;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

export function isSlot(name: string): boolean {
  return SLOT.test(name) && !WINDOWS_DEVICE.test(name);
}

/** In lower case, so that a name means the same on every file system. */
export function slotOf(name: string): string {
  if (isSlot(name)) return name.toLowerCase();
  throw badParam(
    "slot",
    WINDOWS_DEVICE.test(name)
      ? `${show(name)} is a name that Windows reserves`
      : `expected up to 64 letters, digits, - and _, the first no - or _, found ${show(name)}`,
  );
}

/** Anyone can give a file a true checksum, so a save is looked at before it replaces a world. */
function tryOut(text: string, world: World): World {
  const trial = world.fork();
  trial.load(text);
  usingStored(() => {
    try {
      return [trial.actors, trial.scene(), trial.actions(), trial.status()];
    } catch (error) {
      // A mistake in a mod or in content is no reason to keep a player from their save.
      if (errorObjectOf(error).code === CODES.internal) throw error;
    }
  });
  return trial;
}

/** Saves by slot. One that cannot be loaded is never written over. */
export class Saves {
  /** The text last written or loaded, which needs no trial before it is replaced. */
  #sound: string | undefined;

  constructor(private storage: Storage) {}

  list(): string[] {
    return this.storage.list().sort();
  }

  write(name: string, world: World): void {
    const slot = slotOf(name);
    try {
      const present = this.storage.read(slot);
      if (present !== undefined && present !== this.#sound) tryOut(present, world);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      throw new Refusal(
        `The slot "${slot}" holds a save that cannot be loaded, and was left as it is. ` +
          `${error.reason} Use another slot, or delete this one first.`,
      );
    }
    const text = world.save();
    this.storage.write(slot, text);
    this.#sound = text;
  }

  /** Returns how the game and its mods have changed since. */
  load(name: string, world: World): string[] {
    const text = this.read(name);
    if (text !== this.#sound) tryOut(text, world);
    const differences = world.load(text);
    this.#sound = text;
    return differences;
  }

  read(name: string): string {
    const slot = slotOf(name);
    const text = this.storage.read(slot);
    if (text === undefined) throw this.#missing(slot);
    return text;
  }

  writing(name: string): Promise<void> | undefined {
    return this.storage.writing?.(slotOf(name));
  }

  writtenAt(slot: string): number | undefined {
    return this.storage.writtenAt?.(slot);
  }

  /** Keeps a save file in a new slot, which it returns, if `world` could load it. */
  adopt(file: string, world: World): string {
    const bytes = new TextEncoder().encode(file).length;
    if (bytes > MAX_SAVE_BYTES) {
      throw new Refusal(`A save may have ${MAX_SAVE_BYTES} bytes, and this file has ${bytes}.`);
    }
    const text = file.replace(/^\uFEFF/, "");
    const trial = tryOut(text, world);
    usingStored(() => trial.step());
    const taken = new Set(this.list());
    let number = 1;
    while (taken.has(`imported-${number}`)) number++;
    this.storage.write(`imported-${number}`, text);
    return `imported-${number}`;
  }

  delete(name: string): void {
    const slot = slotOf(name);
    if (!this.list().includes(slot)) throw this.#missing(slot);
    this.storage.delete(slot);
  }

  #missing(slot: string): Refusal {
    return new Refusal(`There is no save in the slot "${slot}".${suggest(slot, this.list())}`);
  }
}
