import { JSONRPCClient, type JSONRPCResponse } from "json-rpc-2.0";
import type { Scene } from "../../engine/scene/scene.ts";
import type { JsonObject } from "../../engine/world/json.ts";
import type { Condition } from "../../rpc/condition.ts";
import { mergePatch } from "./merge_patch.ts";
import type { Channel, Transport } from "./transport.ts";

export type LinkState = "connecting" | "live" | "reconnecting" | "refused";

export interface WorldEvent {
  type: string;
  tick: number;
  data: JsonObject;
}

export interface Watcher {
  state(state: LinkState): void;
  /** `fresh` marks a snapshot, which need not follow from the scene before it. */
  scene(scene: Scene, fresh: boolean): void;
  event(event: WorldEvent): void;
  condition?(condition: Condition): void;
  /** The engine is there but will not describe its world. The link keeps trying. */
  failed(error: unknown): void;
}

/** Calls a method. It rejects with `Offline` or with the engine's JSON-RPC error. */
export type Request = <Result>(method: string, params: JsonObject) => Promise<Result>;

/** The call was dropped, or its answer lost, for want of a connection. */
export class Offline extends Error {}

interface Subscribed {
  scene: Scene;
  condition?: Condition;
}

interface Update {
  method: "world.update";
  params: { patch?: unknown; events?: WorldEvent[]; condition?: Condition };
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
  #channel: Channel | undefined;
  #language: string;
  #failures = 0;
  /** At first it is, so that no time passes before a title screen is up. */
  #held = true;

  /** An empty `language` asks for each text as it was written. */
  constructor(transport: Transport, watcher: Watcher, language = "") {
    this.#language = language;
    this.#transport = transport;
    this.#watcher = watcher;
  }

  connect(): void {
    const client = new JSONRPCClient((message) => channel.send(message));
    const channel: Channel = this.#channel = this.#transport({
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

  setLanguage(language: string): void {
    this.#language = language;
    if (this.#client) this.#subscribe(this.#channel!);
  }

  /** Tells the host whether a menu is open, now and after each reconnection. */
  hold(held: boolean): void {
    if (held === this.#held) return;
    this.#held = held;
    this.request("world.hold", { held }).catch((error) => {
      if (!(error instanceof Offline)) this.#watcher.failed(error);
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
    const language = this.#language;
    let condition: Condition | undefined;
    try {
      ({ scene: this.#scene, condition } = await this.request<Subscribed>("world.subscribe", {
        scene: true,
        condition: true,
        held: this.#held,
        ...language && { language },
      }));
    } catch (error) {
      if (!(error instanceof Offline)) this.#watcher.failed(error);
      return channel.close();
    }
    this.#failures = 0;
    this.#watcher.scene(this.#scene, true);
    if (condition) this.#watcher.condition?.(condition);
    this.#watcher.state("live");
  }

  #update({ patch, events = [], condition }: Update["params"]): void {
    if (!this.#scene) return;
    if (patch) {
      this.#scene = mergePatch(this.#scene, patch) as Scene;
      this.#watcher.scene(this.#scene, false);
    }
    if (condition) this.#watcher.condition?.(condition);
    for (const event of events) this.#watcher.event(event);
  }
}
