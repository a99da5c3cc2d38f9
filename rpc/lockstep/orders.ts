import { Refusal } from "../../engine/plugin/refusal.ts";
import type { Json, JsonObject } from "../../engine/world/json.ts";
import { Busy } from "../errors.ts";
import { type FromClient, MAX_COMMAND } from "./protocol.ts";
import type { Outcome } from "./replica.ts";

/** No more than the relay lets a member send at once. */
const MAX_UNANSWERED = 64;

type Command = Extract<FromClient, { type: "command" }>;

/** A player's commands that have yet to come back in a turn. Each happens once at most. */
export class Orders {
  readonly #open = new Map<number, { command: Command; settle(outcome: Outcome): void }>();
  #lastId = 0;

  constructor(private send: (command: Command) => void) {}

  add(method: string, params: JsonObject): Promise<Json> {
    const command: Command = { type: "command", id: this.#lastId + 1, method, params };
    const { length } = JSON.stringify(command);
    if (length > MAX_COMMAND) {
      throw new Refusal(
        `A command may have ${MAX_COMMAND} characters, and this one has ${length}.`,
      );
    }
    if (this.#open.size >= MAX_UNANSWERED) {
      throw new Busy(`At most ${MAX_UNANSWERED} commands can wait for their turn.`);
    }
    return new Promise((resolve, reject) => {
      const settle = (it: Outcome): void => "error" in it ? reject(it.error) : resolve(it.result);
      this.#open.set(++this.#lastId, { command, settle });
      this.send(command);
    });
  }

  /** On a new connection: sends again whatever came after the last that the relay took. */
  resume(taken: number): void {
    this.#lastId = Math.max(this.#lastId, taken);
    for (const [id, { command }] of this.#open) if (id > taken) this.send(command);
  }

  /** The relay has refused one. */
  refuse(id: number, error: Error): void {
    this.#open.get(id)?.settle({ error });
    this.#open.delete(id);
  }

  /** One has come in a turn. Any before it was refused, and the refusal lost with a connection. */
  answer(id: number, outcome: Outcome): void {
    if (!this.#open.has(id)) return;
    this.abandon("The relay did not take it.", id - 1);
    this.#open.get(id)!.settle(outcome);
    this.#open.delete(id);
  }

  abandon(reason: string, upTo = Infinity): void {
    for (const id of this.#open.keys()) if (id <= upTo) this.refuse(id, new Refusal(reason));
  }
}
