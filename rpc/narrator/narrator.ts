import { Endpoint, type EndpointSettings, Unusable } from "./endpoint.ts";

/** For all actors together: each request may cost its owner money. */
const MAX_A_MINUTE = 60;

export const NO_NARRATOR = "There is no narrator. Start with --narrator URL.";

/** A host's language model, and who has it switched on. No world knows of it. */
export class Narrator {
  readonly endpoint: Endpoint;
  /** Why the model was of no use for the last line, if it was not. */
  problem: string | undefined;
  readonly #off = new Set<string>();
  /** By actor: gives up on the line that the model is working on. */
  readonly #waiting = new Map<string, () => void>();
  #recent: number[] = [];

  /** `onProblem` hears of each that differs from the last. */
  constructor(settings: EndpointSettings, private onProblem: (problem: string) => void) {
    this.endpoint = new Endpoint(settings);
  }

  isOn(actor: string): boolean {
    return !this.#off.has(actor);
  }

  set(actor: string, on: boolean): void {
    if (on) return void this.#off.delete(actor);
    this.#off.add(actor);
    this.giveUp(actor);
  }

  /** Settles the actor's waiting line at once, as if the model had not answered. */
  giveUp(actor: string): void {
    this.#waiting.get(actor)?.();
  }

  /**
   * Calls `settle` exactly once: with what `judge` makes of the model's answer, in the same turn, or
   * with nothing. `judge` rejects an answer by throwing {@link Unusable}.
   */
  ask<Verdict, Result>(
    actor: string,
    request: object,
    judge: (content: string) => Verdict,
    settle: (verdict?: Verdict) => Result,
  ): Promise<Result> {
    const { promise, resolve } = Promise.withResolvers<Result>();
    const over = new AbortController();
    const finish = (decide: () => Verdict | undefined): void => {
      if (over.signal.aborted) return;
      over.abort();
      this.#waiting.delete(actor);
      resolve(Promise.try(() => settle(decide())));
    };
    const judged = (content: string): Verdict | undefined => {
      try {
        const verdict = judge(content);
        this.problem = undefined;
        return verdict;
      } catch (error) {
        return this.#note(error);
      }
    };
    this.#waiting.set(actor, () => finish(() => undefined));
    this.#complete(request, over.signal).then(
      (content) => finish(() => judged(content)),
      (error) => finish(() => this.#note(error)),
    );
    return promise;
  }

  #complete(request: object, cancelled: AbortSignal): Promise<string> {
    const now = performance.now();
    this.#recent = this.#recent.filter((then) => now - then < 60_000);
    if (this.#recent.length >= MAX_A_MINUTE) {
      return Promise.reject(new Unusable(`it takes at most ${MAX_A_MINUTE} lines a minute`));
    }
    this.#recent.push(now);
    return this.endpoint.complete(request, cancelled);
  }

  #note(error: unknown): undefined {
    if (!(error instanceof Unusable)) throw error;
    if (error.message !== this.problem) this.onProblem(error.message);
    this.problem = error.message;
  }
}
