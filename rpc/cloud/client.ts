import { z } from "zod";
import { Refusal } from "../../engine/plugin/refusal.ts";
import type { Replay } from "../../engine/save/history.ts";
import {
  ACCOUNT,
  type Account,
  BOARD,
  type Board,
  CLOUD_SAVE,
  type CloudSave,
  PLACING,
  type Placing,
  RUN,
  type Run,
  STORED,
  type Stored,
} from "./api.ts";

/** For a short question, and for a save or a replay, which may be large or wait in a queue. */
const PATIENCE_MS = { short: 10_000, long: 300_000 };

/** What a hub has refused. */
export class HubRefusal extends Refusal {
  constructor(readonly status: number, reason: string) {
    super(reason);
  }
}

/** One game's dealings with a hub. Each method may throw a `Refusal`. */
export class HubClient {
  /** Without a `token`, a browser's cookie is the account. */
  constructor(readonly origin: string, readonly game: string, public token?: string) {}

  /** The account that it has, or else a new guest's, with a token. */
  signIn(): Promise<Account & { token?: string }> {
    return this.#ask(ACCOUNT.extend({ token: z.string().optional() }), "POST", "account");
  }

  account(): Promise<Account> {
    return this.#ask(ACCOUNT, "GET", "account");
  }

  /** Takes in all that a guest has. Any other's token does nothing. */
  absorb(token: string): Promise<Account> {
    return this.#ask(ACCOUNT, "POST", "account/absorb", JSON.stringify({ token }));
  }

  listSaves(): Promise<CloudSave[]> {
    return this.#ask(z.array(CLOUD_SAVE), "GET", `saves/${this.game}`);
  }

  async readSave(slot: string): Promise<string> {
    return await this.#send("GET", `saves/${this.game}/${slot}`);
  }

  writeSave(slot: string, text: string, base: string | undefined): Promise<Stored> {
    return this.#ask(STORED, "PUT", `saves/${this.game}/${slot}`, text, base);
  }

  async deleteSave(slot: string, base: string): Promise<void> {
    await this.#send("DELETE", `saves/${this.game}/${slot}`, undefined, base);
  }

  runs(): Promise<Run[]> {
    return this.#ask(z.array(RUN), "GET", `games/${this.game}/runs`);
  }

  /** The `digest` lets the hub say now, not after hours of play, that it has another copy. */
  startRun(digest: string): Promise<Run> {
    return this.#ask(RUN, "POST", `games/${this.game}/runs`, JSON.stringify({ digest }));
  }

  submit(run: Run, replay: Replay): Promise<Placing[]> {
    const path = `runs/${encodeURIComponent(run.id)}/replay`;
    return this.#ask(z.array(PLACING), "POST", path, JSON.stringify(replay));
  }

  boards(top: number): Promise<Board[]> {
    return this.#ask(z.array(BOARD), "GET", `games/${this.game}/boards?top=${top}`);
  }

  async #ask<T>(
    schema: z.ZodType<T>,
    ...request: [method: string, path: string, body?: string, base?: string]
  ): Promise<T> {
    const { data } = schema.safeParse(parsed(await this.#send(...request)));
    if (data) return data;
    throw new Refusal(`${this.origin} does not answer as a hub does.`);
  }

  async #send(method: string, path: string, body?: string, base?: string): Promise<string> {
    const isLong = /^(saves\/.*\/|runs\/)/.test(path);
    const unreachable = (): never => {
      throw new Refusal(`The hub at ${this.origin} cannot be reached.`);
    };
    const response = await fetch(`${this.origin}/api/${path}`, {
      method,
      body,
      headers: {
        ...this.token && { authorization: `Bearer ${this.token}` },
        ...base && { "if-match": `"${base}"` },
      },
      signal: AbortSignal.timeout(isLong ? PATIENCE_MS.long : PATIENCE_MS.short),
    }).catch(unreachable);
    const text = await response.text().catch(unreachable);
    if (response.ok) return text;
    const { data } = z.object({ error: z.string() }).safeParse(parsed(text));
    throw new HubRefusal(response.status, data?.error ?? `The hub answered ${response.status}.`);
  }
}

export function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text!);
  } catch {
    return undefined;
  }
}
