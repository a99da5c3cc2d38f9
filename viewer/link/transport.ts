/** What a transport reports about one connection. Nothing follows `closed`. */
export interface Listener {
  opened(): void;
  received(message: unknown): void;
  /** `refused` means that trying again is pointless. */
  closed(why: "lost" | "refused"): void;
}

export interface Channel {
  send(message: unknown): void;
  close(): void;
}

/** Opens one connection to an engine, wherever it runs. It calls the listener only later. */
export type Transport = (listener: Listener) => Channel;
