import { Refusal } from "../../engine/plugin/refusal.ts";
import { Unreadable } from "../../engine/save/format.ts";
import { isSlot, type Storage } from "../saves.ts";
import type { CloudSave } from "./api.ts";
import type { HubClient } from "./client.ts";
import { Ledger, type LedgerFile } from "./ledger.ts";

const SYNC_MS = 300_000;

export interface Syncing {
  client: HubClient;
  /** Whose saves these are. */
  account: string;
  storage: Storage;
  ledger: LedgerFile;
  /** Hears of conflicts and failures. */
  tell(line: string): void;
}

/** Keeps a game's saves and an account's cloud saves alike. Nothing that it does loses progress. */
export class SaveSync {
  /** The slot that is being played, which is never fetched over. */
  #playing: string | undefined;
  #latest: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;
  #lastTold = "";

  constructor(private given: Syncing) {}

  /** From now on, every five minutes. Returns what stops that. */
  follow(playing: string): () => void {
    this.#playing = playing;
    const timer = setInterval(() => this.run(), SYNC_MS);
    return () => clearInterval(timer);
  }

  /** Once, after any that is under way. */
  run(): Promise<void> {
    return this.#next ??= this.#latest = this.#latest.then(async () => {
      this.#next = undefined;
      const lines: string[] = [];
      await this.#round(lines).catch((error) =>
        lines.push(`Saves are not synced. ${error.message}`)
      );
      const told = lines.join(" ");
      if (told && told !== this.#lastTold) this.given.tell(told);
      this.#lastTold = told;
    });
  }

  async #round(lines: string[]): Promise<void> {
    const { client, account, storage } = this.given;
    // In a browser, another tab may have signed in as someone else.
    const { id, formerly } = await client.account();
    if (id !== account) {
      if (formerly.includes(account)) throw new Refusal("You have signed in: open the game again.");
      throw new Refusal("Another account is signed in.");
    }
    const ledger = new Ledger(this.given.ledger, account);
    const listed = async (): Promise<Map<string, CloudSave>> =>
      new Map((await client.listSaves()).filter(isFit).map((it) => [it.slot, it]));
    let hasFailed = false;
    const each = async (slots: string[], work: (slot: string) => Promise<void>): Promise<void> => {
      for (const slot of slots) {
        await work(slot).catch((error) => {
          if (!(error instanceof Refusal || error instanceof Unreadable)) throw error;
          hasFailed = true;
          lines.push(`The save "${slot}" is not synced. ${error.message}`);
        });
      }
    };

    let remote = await listed();
    await each(storage.list(), async (slot) => {
      const [text, line, theirs] = [storage.read(slot), ledger.get(slot), remote.get(slot)];
      // A hub that was restored from a backup has an older save, which is no news.
      const isBehind = theirs && line && theirs.writtenAt < line.writtenAt;
      if (text === undefined || (ledger.isUnchanged(slot, text) && !isBehind)) return;
      const stored = await client.writeSave(slot, text, line?.revision);
      ledger.agree(stored, text);
      if (!stored.conflict) return;
      lines.push(`"${slot}" was also played elsewhere. That game is kept as "${stored.conflict}".`);
    });

    remote = await listed();
    // A save that was renamed has to be safe under its new name before the old one goes.
    const deleted = hasFailed ? [] : ledger.slots.filter((it) => !storage.list().includes(it));
    await each(deleted, async (slot) => {
      const { revision } = ledger.get(slot)!;
      if (remote.get(slot)?.revision === revision) {
        await client.deleteSave(slot, revision);
        remote.delete(slot);
      }
      ledger.forget(slot);
    });

    const news = [...remote.values()].filter((it) => it.revision !== ledger.get(it.slot)?.revision);
    await each(news.map(({ slot }) => slot), async (slot) => {
      const mayReplace = (text = storage.read(slot)): boolean =>
        slot !== this.#playing && (text === undefined || ledger.isUnchanged(slot, text));
      if (!mayReplace()) return;
      const text = await client.readSave(slot);
      if (!mayReplace()) return;
      storage.write(slot, text);
      await storage.writing?.(slot);
      ledger.agree(remote.get(slot)!, text);
    });
  }
}

/** A hub does not get to choose a path on this machine. */
function isFit({ slot }: CloudSave): boolean {
  return isSlot(slot) && slot === slot.toLowerCase();
}
