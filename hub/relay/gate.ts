import {
  type Fingerprint,
  type FromClient,
  type Holding,
  MAX_ANSWER,
} from "../../rpc/lockstep/protocol.ts";
import { readInbound } from "./inbound.ts";
import { MAX_REPORT, PATIENCE } from "./limits.ts";
import { type Identity, type Member, sendTo, type Socket } from "./member.ts";

/** What a gate asks of its match. */
export interface Keeper {
  /** The member that a socket is now the way to, or why it is turned away. */
  admit(identity: Identity, socket: Socket, has: Holding | undefined): Member | string;
  /** Whether a member has been asked for something large. */
  awaits(member: Member): boolean;
  hear(member: Member, message: FromClient, characters: number): void;
  /** Its connection is of no more use. It may come back with another. */
  drop(member: Member): void;
}

const NORMAL = 1000;

/** Tells a socket that there is no point in coming back, and closes it. */
export function turnAway(socket: Socket, reason: string, parts?: Fingerprint["parts"]): void {
  sendTo(socket, { type: "farewell", reason, parts });
  hangUp(socket);
}

export function hangUp(socket: Socket | undefined): void {
  // 0 and 1 are the states of a socket that is opening or open.
  if (socket && socket.readyState <= 1) socket.close(NORMAL);
}

/** Makes members of sockets that say hello with the right game, and reads what they send. */
export class Gate {
  /** The sockets that have yet to say hello, with the beats that each has left. */
  readonly #strangers = new Map<Socket, number>();

  constructor(private fingerprint: Fingerprint, private keeper: Keeper) {}

  attach(socket: Socket, identity: Identity): void {
    const { keeper } = this;
    let member: Member | undefined;
    this.#strangers.set(socket, PATIENCE.hello);
    socket.addEventListener("message", ({ data }) => {
      if (this.#strangers.delete(socket)) member = this.#greet(socket, identity, data);
      else if (member?.socket === socket) {
        const message = readInbound(data, keeper.awaits(member) ? MAX_ANSWER : MAX_REPORT);
        if (message) keeper.hear(member, message, (data as string).length);
        else keeper.drop(member);
      }
    });
    const closed = (): void => {
      this.#strangers.delete(socket);
      if (member?.socket === socket) keeper.drop(member);
    };
    socket.addEventListener("close", closed);
    socket.addEventListener("error", closed);
  }

  beat(): void {
    for (const [socket, left] of this.#strangers) {
      if (left > 0) this.#strangers.set(socket, left - 1);
      else this.#shut(socket);
    }
  }

  close(): void {
    for (const socket of this.#strangers.keys()) this.#shut(socket);
  }

  #shut(socket: Socket): void {
    this.#strangers.delete(socket);
    hangUp(socket);
  }

  #greet(socket: Socket, identity: Identity, data: unknown): Member | undefined {
    const hello = readInbound(data);
    const { key, parts } = this.fingerprint;
    if (hello?.type !== "hello") return void turnAway(socket, "Expected a hello.");
    if (hello.key !== key) {
      return void turnAway(socket, "Your copy of the game is not the same as the match's.", parts);
    }
    const admitted = this.keeper.admit(identity, socket, hello.has);
    return typeof admitted === "string" ? void turnAway(socket, admitted) : admitted;
  }
}
