/** The assets that a parcel leaves on its server until they are wanted. */
import { Refusal } from "../../engine/plugin/refusal.ts";

/** Deno's types lack it. */
declare const XMLHttpRequest: new () => {
  responseType: string;
  status: number;
  response: ArrayBuffer;
  open(method: string, address: string, async: false): void;
  send(): void;
};

export class RemoteFiles {
  readonly #arrived = new Map<string, Uint8Array>();

  /** Addresses are relative to `base`. */
  constructor(private base: string) {}

  /** After this, {@link read} need not wait. */
  async bring(address: string): Promise<void> {
    if (this.#arrived.has(address)) return;
    const response = await fetch(new URL(address, this.base)).catch(() => undefined);
    if (!response?.ok) throw missing(address);
    this.#arrived.set(address, new Uint8Array(await response.arrayBuffer()));
  }

  /** The engine cannot await a file, so one that was not brought stops the Worker until it comes. */
  read(address: string): Uint8Array {
    if (!this.#arrived.has(address)) {
      const request = new XMLHttpRequest();
      request.open("GET", new URL(address, this.base).href, false);
      request.responseType = "arraybuffer";
      try {
        request.send();
      } catch {
        throw missing(address);
      }
      if (request.status !== 200) throw missing(address);
      this.#arrived.set(address, new Uint8Array(request.response));
    }
    return this.#arrived.get(address)!;
  }
}

function missing(address: string): Refusal {
  return new Refusal(`The game's file ${address} cannot be fetched. Go online, and reload.`);
}
