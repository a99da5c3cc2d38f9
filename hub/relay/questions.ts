import type { FromClient, Trace } from "../../rpc/lockstep/protocol.ts";
import { PATIENCE } from "./limits.ts";
import type { Member } from "./member.ts";

type Answers = { snapshot: string; trace: Trace };

interface Question {
  member: Member;
  kind: keyof Answers;
  turn: number;
  beatsLeft: number;
  listeners: ((answer: never) => void)[];
}

/** What a relay has asked its clients for. Each question is answered once, with `null` at worst. */
export class Questions {
  readonly #open = new Set<Question>();

  ask<K extends keyof Answers>(
    member: Member,
    kind: K,
    turn: number,
    then: (answer: Answers[K] | null) => void,
  ): void {
    const asked = this.#find(member, kind, turn);
    if (asked) return void asked.listeners.push(then);
    this.#open.add({ member, kind, turn, beatsLeft: PATIENCE.answer, listeners: [then] });
    member.send({ type: "ask", for: kind, turn });
  }

  awaits(member: Member): boolean {
    return this.#open.size > 0 && [...this.#open].some((it) => it.member === member);
  }

  /** Says whether it had been asked for. */
  hear(member: Member, message: Extract<FromClient, { type: keyof Answers }>): boolean {
    const question = this.#find(member, message.type, message.turn);
    if (question) this.#close(question, "packed" in message ? message.packed : message.trace);
    return question !== undefined;
  }

  beat(): void {
    for (const question of [...this.#open]) {
      if (--question.beatsLeft < 0 || !question.member.socket) this.#close(question, null);
    }
  }

  #find(member: Member, kind: string, turn: number): Question | undefined {
    return [...this.#open].find((it) =>
      it.member === member && it.kind === kind && it.turn === turn
    );
  }

  #close(question: Question, answer: unknown): void {
    this.#open.delete(question);
    for (const listener of question.listeners) listener(answer as never);
  }
}
