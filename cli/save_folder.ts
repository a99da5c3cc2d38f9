import { join } from "node:path";
import { Refusal } from "../engine/plugin/refusal.ts";
import { damaged } from "../engine/save/format.ts";
import { isSlot, type Storage } from "../rpc/saves.ts";
import { causeOf } from "./failure.ts";

/** No write takes this long, so an older temporary file's writer has died. */
const STALE_MS = 60_000;
/** With its dot, it is no slot's name. */
const SCORES = "local.scores";

/** One game's saves, each in `<slot>.json`. Nothing is created until something is written. */
export class SaveFolder implements Storage {
  readonly #claims = new Map<string, Deno.FsFile>();

  constructor(readonly path: string) {}

  get scores(): Storage["scores"] {
    return {
      name: this.fileOf(SCORES),
      read: () => this.read(SCORES),
      write: (text) => this.write(SCORES, text),
    };
  }

  fileOf(slot: string): string {
    return join(this.path, `${slot}.json`);
  }

  list(): string[] {
    return this.#names().flatMap((name) => name.match(/^([^A-Z]+)\.json$/)?.[1] ?? [])
      .filter(isSlot);
  }

  read(slot: string): string | undefined {
    const file = this.fileOf(slot);
    const bytes = this.#attempt("read", () => ifPresent(() => Deno.readFileSync(file)));
    try {
      return bytes && new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
      throw damaged("save", "it is not UTF-8 text");
    }
  }

  writtenAt(slot: string): number | undefined {
    return this.#attempt("read", () => ifPresent(() => Deno.statSync(this.fileOf(slot))))
      ?.mtime?.getTime();
  }

  write(slot: string, text: string): void {
    this.#change(slot, () => {
      Deno.mkdirSync(this.path, { recursive: true });
      this.#sweep();
      const temporary = join(this.path, `.${slot}.${crypto.randomUUID()}.tmp`);
      try {
        writeDurably(temporary, text);
        Deno.renameSync(temporary, this.fileOf(slot));
      } catch (error) {
        ifPresent(() => Deno.removeSync(temporary));
        throw error;
      }
      this.#syncFolder();
    });
  }

  delete(slot: string): void {
    this.#change(slot, () => Deno.removeSync(this.fileOf(slot)));
  }

  /** Moves a save, whatever state it is in, to a free slot, and returns that slot. */
  setAside(slot: string): string {
    const taken = new Set(this.list());
    const numbered = (n: number): string => `${slot.slice(0, 56)}-${n}`;
    let n = 1;
    while (taken.has(numbered(n))) n++;
    this.#change(slot, () => Deno.renameSync(this.fileOf(slot), this.fileOf(numbered(n))));
    return numbered(n);
  }

  /** Keeps other processes from changing a slot until this one ends. False if another has it. */
  claim(slot: string): boolean {
    return this.#attempt("write", () => {
      Deno.mkdirSync(this.path, { recursive: true });
      const lock = Deno.openSync(this.#lockOf(slot), { write: true, create: true });
      if (lock.tryLockSync(true)) this.#claims.set(slot, lock);
      else lock.close();
      return this.#claims.has(slot);
    });
  }

  #lockOf(slot: string): string {
    return join(this.path, `.${slot}.lock`);
  }

  #change(slot: string, work: () => void): void {
    this.#attempt("write", () => {
      const lock = this.#claims.has(slot)
        ? undefined
        : ifPresent(() => Deno.openSync(this.#lockOf(slot), { write: true }));
      try {
        if (lock?.tryLockSync(true) === false) {
          throw new Refusal(`The slot "${slot}" is in use by a game that is being played.`);
        }
        work();
      } finally {
        lock?.close();
      }
    });
  }

  #names(): string[] {
    const entries = this.#attempt("read", () => ifPresent(() => [...Deno.readDirSync(this.path)]));
    return entries?.filter((entry) => !entry.isDirectory).map((entry) => entry.name) ?? [];
  }

  #sweep(): void {
    for (const name of this.#names().filter((name) => /^\..+\.tmp$/.test(name))) {
      const file = join(this.path, name);
      ifPresent(() => {
        if (Date.now() - Number(Deno.lstatSync(file).mtime) > STALE_MS) Deno.removeSync(file);
      });
    }
  }

  /** A rename outlasts a power cut only once its folder is synced. */
  #syncFolder(): void {
    try {
      using folder = Deno.openSync(this.path);
      folder.syncSync();
    } catch {
      // Windows and some network file systems cannot sync a folder.
    }
  }

  #attempt<T>(verb: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw new Refusal(`Cannot ${verb} saves in ${this.path}: ${causeOf(error)}.`);
    }
  }
}

export function writeDurably(path: string, text: string): void {
  using file = Deno.openSync(path, { write: true, createNew: true });
  let bytes = new TextEncoder().encode(text);
  while (bytes.length > 0) bytes = bytes.subarray(file.writeSync(bytes));
  file.syncSync();
}

function ifPresent<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}
