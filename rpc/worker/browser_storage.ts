import type { Storage } from "../saves.ts";
import { Database } from "./database.ts";

/** Deno's types lack it. */
declare const navigator: {
  locks?: { request(name: string, hold: () => Promise<never>): Promise<void> };
};

const SLOT = "slot/";
const SCORES = "scores";
/** A page that is reloaded may take this long to let go of its lock. */
const HANDOVER_MS = 1000;

/** Waits until no other tab has the game open, and calls `onWait` if that takes a while. */
export async function openDatabase(game: string, onWait: () => void): Promise<Database> {
  const name = `tickwright/${game}`;
  const timer = setTimeout(onWait, HANDOVER_MS);
  await new Promise<void>((go) => {
    const holdForGood = (): Promise<never> => new Promise(() => go());
    // Plain HTTP has no locks. There the newest tab takes the database over.
    if (navigator.locks) navigator.locks.request(name, holdForGood).catch(() => go());
    else go();
  });
  clearTimeout(timer);
  return Database.open(name);
}

/** A game's saves and scores, in the browser. */
export class BrowserStorage implements Storage {
  constructor(private database: Database) {}

  get scores(): Storage["scores"] {
    return {
      name: "the scores in this browser",
      read: () => this.database.get(SCORES)?.value as string | undefined,
      write: (text) => void this.database.set(SCORES, text),
    };
  }

  list(): string[] {
    return this.database.keys(SLOT);
  }

  read(slot: string): string | undefined {
    return this.database.get(SLOT + slot)?.value as string | undefined;
  }

  writtenAt(slot: string): number | undefined {
    return this.database.get(SLOT + slot)?.writtenAt;
  }

  write(slot: string, text: string): void {
    this.database.set(SLOT + slot, text);
  }

  delete(slot: string): void {
    this.database.set(SLOT + slot, undefined);
  }

  writing(slot: string): Promise<void> | undefined {
    return this.database.writing(SLOT + slot);
  }
}
