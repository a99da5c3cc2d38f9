import { JSONRPCClient, type JSONRPCResponse } from "json-rpc-2.0";
import type { Scene } from "../../engine/scene/scene.ts";
import type { JsonObject } from "../../engine/world/json.ts";
import { mergePatch } from "./merge_patch.ts";
import type { Channel, Transport } from "./transport.ts";

export type LinkState = "connecting" | "live" | "reconnecting" | "refused";

export interface WorldEvent {
  type: string;
  data: JsonObject;
}

export interface Watcher {
  state(state: LinkState): void;
  /** `fresh` marks a snapshot, which need not follow from the scene before it. */
  scene(scene: Scene, fresh: boolean): void;
  event(event: WorldEvent): void;
  /** The engine is there but will not describe its world. The link keeps trying. */
  failed(error: unknown): void;
}

/** Calls a method. It rejects with `Offline` or with the engine's JSON-RPC error. */
export type Request = <Result>(method: string, params: JsonObject) => Promise<Result>;

/** The call was dropped, or its answer lost, for want of a connection. */
export class Offline extends Error {}

interface Update {
  method: "world.update";
  params: { patch?: unknown; events?: WorldEvent[] };
}

/** Milliseconds to wait after `failures` attempts in a row have failed. */
export function backOff(failures: number): number {
  return Math.min(250 * 2 ** failures, 4000);
}

/** Keeps a copy of a world's scene up to date, across lost connections. */
export class Link {
  #transport: Transport;
  #watcher: Watcher;
  #client: JSONRPCClient | undefined;
  #scene: Scene | undefined;
  #failures = 0;

  constructor(transport: Transport, watcher: Watcher) {
    this.#transport = transport;
    this.#watcher = watcher;
  }

  connect(): void {
    const client = new JSONRPCClient((message) => channel.send(message));
    const channel: Channel = this.#transport({
      opened: () => {
        this.#client = client;
        this.#subscribe(channel);
      },
      received: (message) => {
        const update = message as Update;
        if (update.method === "world.update") this.#update(update.params);
        else client.receive(message as JSONRPCResponse);
      },
      closed: (why) => {
        this.#client = this.#scene = undefined;
        client.rejectAllPendingRequests("The connection closed");
        this.#watcher.state(why === "refused" ? "refused" : "reconnecting");
        if (why === "lost") setTimeout(() => this.connect(), backOff(this.#failures++));
      },
    });
  }

  request: Request = async (method, params) => {
    const client = this.#client;
    if (!client) throw new Offline();
    try {
      return await client.request(method, params);
    } catch (error) {
      throw client === this.#client ? error : new Offline();
    }
  };

  async #subscribe(channel: Channel): Promise<void> {
    try {
      const { scene } = await this.request<{ scene: Scene }>("world.subscribe", { scene: true });
      this.#scene = scene;
    } catch (error) {
      if (!(error instanceof Offline)) this.#watcher.failed(error);
      return channel.close();
    }
    this.#failures = 0;
    this.#watcher.scene(this.#scene, true);
    this.#watcher.state("live");
  }

  #update({ patch, events = [] }: Update["params"]): void {
    if (!this.#scene) return;
    if (patch) {
      this.#scene = mergePatch(this.#scene, patch) as Scene;
      this.#watcher.scene(this.#scene, false);
    }
    for (const event of events) this.#watcher.event(event);
  }
}
