import type { Access } from "./access.ts";
import { dispatch } from "./dispatch.ts";
import { errorText, type Message, resultText } from "./envelope.ts";
import { CODES, type ErrorObject, errorObjectOf } from "./errors.ts";
import { Feed, type Outlet } from "./feed.ts";
import type { Host } from "./host.ts";
import { MAX_BATCH, MAX_MESSAGE_BYTES, SLICE_MS } from "./limits.ts";
import { awaited, Later, Sliced, type Slices } from "./method.ts";

const FULL = { code: CODES.busy, message: "Too many requests are waiting for an earlier one." };
const OVERFLOW = { code: CODES.busy, message: "The batch's reply is full, so this was not run." };

/**
 * One client's conversation with a host, over any transport. Messages are answered in order, and
 * before `receive` returns unless one takes long. Only `rpc.cancel` may overtake.
 */
export class Session {
  readonly feed: Feed;
  /** That of its last subscription. Refusals are given in it. */
  language: string | undefined;
  /** Set while a long message is being answered. It settles when none is left waiting. */
  busy: Promise<void> | undefined;
  /** The long message, and those behind it. */
  readonly #unanswered = new Set<Message>();
  #waitingSize = 0;
  #closed = false;

  /**
   * A transport with no lasting connection makes a session for each message, and gives as
   * `siblings` those in progress for the same client, so that one can cancel another.
   */
  constructor(
    readonly host: Host,
    readonly access: Access,
    private outlet: Outlet,
    readonly siblings?: ReadonlySet<Session>,
  ) {
    this.feed = new Feed(host, outlet);
  }

  /** While it is, further messages are refused. */
  get full(): boolean {
    return this.#unanswered.size >= MAX_BATCH || this.#waitingSize >= MAX_MESSAGE_BYTES;
  }

  receive(message: Message): void {
    if (this.#closed) return;
    if (!this.busy) {
      const work = this.#answer(message);
      const { done, value } = work.next();
      if (done) return this.feed.reply(value);
      this.#unanswered.add(message);
      this.busy = this.#carryOn(message, work);
    } else if (!message.batch && message.requests[0].method === "rpc.cancel") {
      this.#answerAtOnce(message);
    } else if (this.full) {
      for (const request of message.requests) request.error = FULL;
      this.#answerAtOnce(message);
    } else {
      this.#unanswered.add(message);
      this.#waitingSize += message.size;
    }
  }

  /** Cuts short the unanswered requests with this id, as JSON text; or all. Says if any were. */
  cancel(id: string | undefined): boolean {
    const found = [...this.#unanswered].flatMap(({ requests }) => requests)
      .filter((request) => id === undefined || request.id === id);
    for (const request of found) request.cancelled = true;
    return found.length > 0;
  }

  /** The client is gone: its work stops and its subscriptions end. */
  close(): void {
    this.#closed = true;
    this.feed.close();
  }

  #answerAtOnce(message: Message): void {
    const work = this.#answer(message);
    let step = work.next();
    while (!step.done) step = work.next();
    if (step.value !== undefined) this.outlet.send(step.value);
  }

  async #carryOn(first: Message, begun: Slices<string | undefined>): Promise<void> {
    let due = 0;
    for (const message of this.#unanswered) {
      const work = message === first ? begun : this.#answer(message);
      if (message !== first) this.#waitingSize -= message.size;
      for (let done = false; !done;) {
        if (performance.now() >= due) {
          await new Promise((resume) => setTimeout(resume));
          due = performance.now() + SLICE_MS;
        }
        if (this.#closed) break;
        const step = work.next();
        if (step.done) this.feed.reply(step.value);
        else if (step.value) await step.value;
        done = step.done!;
      }
      this.#unanswered.delete(message);
    }
    this.busy = undefined;
  }

  *#answer({ batch, requests }: Message): Slices<string | undefined> {
    const replies: (string | Promise<string>)[] = [];
    let isLate = false;
    let size = 0;
    let due = batch ? performance.now() + SLICE_MS : 0;
    for (const request of requests) {
      if (batch && performance.now() >= due) {
        yield;
        due = performance.now() + SLICE_MS;
      }
      const { id } = request;
      let error = request.error ?? (size > MAX_MESSAGE_BYTES ? OVERFLOW : undefined);
      let reply: string | undefined;
      try {
        let result = error ? undefined : dispatch(this, request);
        if (result instanceof Sliced) result = yield* result.slices;
        if (result instanceof Later) {
          const late = result.promise.then((value) => resultText(id ?? "null", value))
            .catch((thrown) => errorText(id ?? "null", this.#errorOf(thrown)));
          if (id !== undefined) replies.push(late);
          isLate ||= id !== undefined;
          continue;
        }
        if (id !== undefined && !error) reply = resultText(id, result);
      } catch (thrown) {
        error = this.#errorOf(thrown);
      }
      if (id === undefined) continue;
      replies.push(reply ??= errorText(id, error!));
      size += reply.length;
    }
    if (!isLate) return joined(batch, replies as string[]);
    const whole = Promise.all(replies).then((texts) => joined(batch, texts));
    if (!this.outlet.anyOrder) return yield* awaited(whole).slices;
    whole.then((text) => this.#closed || this.feed.reply(text));
  }

  #errorOf(thrown: unknown): ErrorObject {
    const error = errorObjectOf(thrown);
    if (error.code === CODES.internal) this.host.onError(thrown);
    return error;
  }
}

function joined(batch: boolean, replies: readonly string[]): string | undefined {
  return batch && replies.length > 0 ? `[${replies.join(",")}]` : replies[0];
}
