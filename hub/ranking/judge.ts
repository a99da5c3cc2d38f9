import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { refuse } from "../http/input.ts";
import type { Limits } from "../limits.ts";
import type { Verdict } from "./verify.ts";
import type { Case } from "./worker.ts";

/** Re-runs replays one at a time, off the thread that relays, each within a time and a heap. */
export class Judge {
  /** Who has a replay in the queue. */
  readonly #waiting = new Set<string>();
  readonly #closing = new AbortController();
  #queue: Promise<unknown> = Promise.resolve();
  #worker: Worker | undefined;

  constructor(private limits: Limits) {}

  async hear(account: string, claim: Case): Promise<Verdict> {
    if (this.#waiting.has(account)) refuse(429, "Your last replay is still being checked.");
    if (this.#waiting.size >= this.limits.queue) {
      refuse(503, "Too many replays are waiting to be checked. Try again in a minute.");
    }
    this.#waiting.add(account);
    const verdict = this.#queue.then(() => this.#try(claim));
    this.#queue = verdict.catch(() => {});
    return await verdict.finally(() => this.#waiting.delete(account));
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#queue;
    await this.#dismiss();
  }

  async #try(claim: Case): Promise<Verdict> {
    const { verifyMs, verifyMib } = this.limits;
    const [closing, timeout] = [this.#closing.signal, AbortSignal.timeout(verifyMs)];
    try {
      closing.throwIfAborted();
      const worker = this.#worker ??= new Worker(new URL("worker.ts", import.meta.url), {
        resourceLimits: { maxOldGenerationSizeMb: verifyMib },
        env: {},
      }).on("error", () => void (this.#worker === worker && this.#dismiss()));
      worker.postMessage(claim);
      return (await once(worker, "message", { signal: AbortSignal.any([closing, timeout]) }))[0];
    } catch (error) {
      await this.#dismiss();
      if (closing.aborted) refuse(503, "The hub is stopping. Submit the run again soon.");
      if (timeout.aborted) {
        return { refused: `It takes over ${verifyMs / 1000} seconds to re-run.` };
      }
      if ((error as { code?: string }).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      return { refused: `It takes over ${verifyMib} MiB of memory to re-run.` };
    }
  }

  async #dismiss(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}
