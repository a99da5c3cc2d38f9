/** One game's records in IndexedDB. They are all in memory too, so that they can be read at once. */
import { Refusal } from "../../engine/plugin/refusal.ts";
import { messageOf } from "../../engine/sim/fault.ts";

export interface Stored {
  value: string | Uint8Array;
  /** In milliseconds since 1970. */
  writtenAt: number;
}

interface Pending<T> {
  result: T;
  error: Error | null;
  onsuccess(): void;
  onerror(): void;
  onupgradeneeded(): void;
}

interface Transaction {
  error: Error | null;
  oncomplete(): void;
  onabort(): void;
  abort(): void;
  objectStore(name: string): {
    get(key: string): Pending<unknown>;
    getAll(): Pending<Stored[]>;
    getAllKeys(): Pending<string[]>;
    put(value: unknown, key: string): void;
    delete(key: string): void;
  };
}

interface Connection {
  createObjectStore(name: string): void;
  transaction(names: string[], mode: "readwrite", options: { durability: "strict" }): Transaction;
}

/** The part of IndexedDB that is used here. Deno's types have none of it. */
declare const indexedDB: { open(name: string, version: number): Pending<Connection> };

const STORES = ["records", "tab"];

export class Database {
  /** Hears why a write failed, and `undefined` when one succeeds. */
  onOutcome: (failure: string | undefined) => void = () => {};
  /** Why nothing can be stored, as where a browser denies storage to a frame. */
  unusable: string | undefined;
  readonly #tab = crypto.getRandomValues(new Uint8Array(16)).toHex();
  readonly #stored = new Map<string, Stored>();
  /** Writes on their way. One with no record is a deletion. */
  readonly #writing = new Map<string, { record: Stored | undefined; done: Promise<void> }>();
  #connection: Connection | undefined;

  /** Takes the database over: from now on, the writes of any tab that had it are refused. */
  static async open(name: string): Promise<Database> {
    const database = new Database();
    await database.#load(name).catch((error) => database.unusable = messageOf(error));
    return database;
  }

  /** What follows `prefix` in each key that has it. */
  keys(prefix: string): string[] {
    return [...new Set([...this.#stored.keys(), ...this.#writing.keys()])]
      .filter((key) => key.startsWith(prefix) && this.get(key))
      .map((key) => key.slice(prefix.length));
  }

  get(key: string): Stored | undefined {
    return this.#writing.has(key) ? this.#writing.get(key)!.record : this.#stored.get(key);
  }

  /** Shows at once. If the promise rejects, with a `Refusal`, the old value is back. */
  set(key: string, value: Stored["value"] | undefined): Promise<void> {
    const record = value === undefined ? undefined : { value, writtenAt: Date.now() };
    const done = this.#commit(key, record).finally(() => {
      if (this.#writing.get(key)?.done === done) this.#writing.delete(key);
    });
    this.#writing.set(key, { record, done });
    done.then(() => this.onOutcome(undefined), (error) => this.onOutcome(messageOf(error)));
    return done;
  }

  /** The outcome of the latest write to `key`, if it is still on its way. */
  writing(key: string): Promise<void> | undefined {
    return this.#writing.get(key)?.done;
  }

  async #load(name: string): Promise<void> {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => STORES.forEach((it) => opening.result.createObjectStore(it));
    await new Promise<void>((resolve, reject) => {
      opening.onsuccess = resolve;
      opening.onerror = () => reject(opening.error);
    });
    this.#connection = opening.result;
    const transaction = this.#begin();
    transaction.objectStore("tab").put(this.#tab, "owner");
    const records = transaction.objectStore("records");
    const [keys, values] = [records.getAllKeys(), records.getAll()];
    await ended(transaction);
    keys.result.forEach((key, i) => this.#stored.set(key, values.result[i]));
  }

  async #commit(key: string, record: Stored | undefined): Promise<void> {
    let cause = this.unusable;
    try {
      if (cause) throw new Error(cause);
      const transaction = this.#begin();
      const owner = transaction.objectStore("tab").get("owner");
      owner.onsuccess = () => {
        const records = transaction.objectStore("records");
        if (owner.result !== this.#tab) {
          cause = "the game has been opened in another tab";
          transaction.abort();
        } else if (record) records.put(record, key);
        else records.delete(key);
      };
      await ended(transaction);
    } catch (error) {
      const isFull = (error as Error | null)?.name === "QuotaExceededError";
      cause ??= isFull ? "its storage is full" : messageOf(error);
      throw new Refusal(`This browser has not stored that: ${cause.replace(/\.$/, "")}.`);
    }
    if (record) this.#stored.set(key, record);
    else this.#stored.delete(key);
  }

  #begin(): Transaction {
    return this.#connection!.transaction(STORES, "readwrite", { durability: "strict" });
  }
}

function ended(transaction: Transaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}
