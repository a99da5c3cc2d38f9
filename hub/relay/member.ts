import type { Footing, FromRelay } from "../../rpc/lockstep/protocol.ts";
import { ALLOWANCE, CONGESTED_BYTES } from "./limits.ts";

/** As much of a WebSocket as a relay uses. */
export interface Socket {
  readonly bufferedAmount: number;
  readonly readyState: number;
  send(text: string): void;
  close(code?: number, reason?: string): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close" | "error", listener: () => void): void;
}

/** Who is at the far end of a socket. The relay's caller vouches for it. */
export interface Identity {
  /** The other members see it, so it must be no secret. */
  id: string;
  name: string;
  /** Whether to watch even if a seat is free. */
  spectator?: boolean;
}

const OPEN = 1;

export function sendTo(socket: Socket | undefined, message: FromRelay | string): void {
  if (socket?.readyState !== OPEN) return;
  socket.send(typeof message === "string" ? message : JSON.stringify(message));
}

/** Someone in a match. A player stays one while its connection is down. */
export class Member {
  socket: Socket | undefined;
  /** The last turn that it was sent. `undefined` while it waits for a footing. */
  sent: number | undefined;
  /** To be sent before any more turns. */
  footing: Footing | undefined;
  /** Rises each time that it needs another world. */
  serial = 0;
  /** It need report no check up to this turn. */
  reported = 0;
  /** The last check at which it agreed with the majority. */
  confirmed = 0;
  /** Whether its reports count: it has kept up, and is not known to have diverged. */
  isSound = false;
  lastId = 0;
  /** Whether the world has been told that it is here. */
  isPresent = false;
  /** The state of the match as it was last told. */
  told: string | undefined;
  allowance: number = ALLOWANCE.most;
  /** Beats since its socket last took anything. */
  stalled = 0;
  relapses = 0;
  lastDesync = -Infinity;
  lastReplay = -Infinity;

  constructor(readonly id: string, public name: string, public actor: string | null) {}

  get isCongested(): boolean {
    return (this.socket?.bufferedAmount ?? 0) > CONGESTED_BYTES;
  }

  send(message: FromRelay | string): void {
    sendTo(this.socket, message);
  }

  /** Says whether it could afford a message of this many characters. It pays either way. */
  spend(characters: number): boolean {
    this.allowance -= 1 + Math.floor(characters / ALLOWANCE.characters);
    return this.allowance >= 0;
  }

  earn(): void {
    this.allowance = Math.min(this.allowance + ALLOWANCE.perTurn, ALLOWANCE.most);
  }
}
