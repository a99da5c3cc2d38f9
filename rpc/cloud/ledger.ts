import { z } from "zod";
import { hashOf } from "../../engine/world/digest.ts";
import type { CloudSave } from "./api.ts";
import { parsed } from "./client.ts";

export interface LedgerFile {
  read(): string | undefined;
  write(text: string): void;
}

const LINE = z.object({ revision: z.string(), writtenAt: z.number(), hash: z.string() });
const LEDGER = z.object({ account: z.string(), lines: z.array(z.tuple([z.string(), LINE])) });

type Line = z.infer<typeof LINE>;

/**
 * What each slot held, here and on the hub, when the two last agreed. One that is lost or another
 * account's is empty: every difference is then a conflict, which loses nothing.
 */
export class Ledger {
  readonly #lines: Map<string, Line>;

  constructor(private file: LedgerFile, private account: string) {
    const { data } = LEDGER.safeParse(parsed(file.read()));
    this.#lines = new Map(data?.account === account ? data.lines : []);
  }

  get slots(): string[] {
    return [...this.#lines.keys()];
  }

  get(slot: string): Line | undefined {
    return this.#lines.get(slot);
  }

  isUnchanged(slot: string, text: string): boolean {
    return this.get(slot)?.hash === hashOf(text);
  }

  agree({ slot, revision, writtenAt }: CloudSave, text: string): void {
    this.#lines.set(slot, { revision, writtenAt, hash: hashOf(text) });
    this.#keep();
  }

  forget(slot: string): void {
    if (this.#lines.delete(slot)) this.#keep();
  }

  #keep(): void {
    this.file.write(JSON.stringify({ account: this.account, lines: [...this.#lines] }));
  }
}
