import { notificationText } from "./envelope.ts";
import type { Host } from "./host.ts";
import { type Interest, Subscription } from "./subscription.ts";
import { DEFAULT_WORLD } from "./worlds.ts";

/** The way to a client. */
export interface Outlet {
  send(text: string): void;
  /** Whether the client is behind with what it has been sent. */
  congested?(): boolean;
}

/** Long enough to gather a burst of commands, too short to see. */
const GATHER_MS = 2;
const RETRY_MS = 100;

/** One connection's subscriptions, and the `world.update` notifications that come of them. */
export class Feed {
  readonly #byWorld = new Map<string, { subscription: Subscription; cancel(): void }>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private host: Host, private outlet: Outlet) {}

  /** Replaces any earlier subscription to that world. */
  subscribe(id: string, actor: string, interest: Interest): Subscription {
    const { host } = this;
    const { world, closers } = host.worlds.get(id);
    const onChange = (): void => this.#flushIn(GATHER_MS);
    const subscription = new Subscription(world, actor, interest, onChange);
    if (interest.condition) host.watchers.add(onChange);
    if (interest.scene && id === DEFAULT_WORLD) host.addViewer(subscription);
    this.unsubscribe(id);
    const cancel = (): void => {
      subscription.end();
      host.watchers.delete(onChange);
      closers.delete(cancel);
      this.#byWorld.delete(id);
      host.removeViewer(subscription);
    };
    closers.add(cancel);
    this.#byWorld.set(id, { subscription, cancel });
    return subscription;
  }

  unsubscribe(id: string): void {
    this.#byWorld.get(id)?.cancel();
  }

  /** Sends a reply, after the updates that its request caused. */
  reply(text: string | undefined): void {
    if (this.#byWorld.size > 0) this.#flush();
    if (text !== undefined) this.outlet.send(text);
    if (this.#byWorld.size === 0) return;
    for (const { subscription } of this.#byWorld.values()) subscription.announced = true;
    this.#flush();
  }

  close(): void {
    clearTimeout(this.#timer);
    for (const { cancel } of this.#byWorld.values()) cancel();
  }

  #flushIn(ms: number): void {
    this.#timer ??= setTimeout(() => this.#flush(), ms);
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // A patch is against the last scene sent, so a slow client loses frames and nothing else.
    if (this.outlet.congested?.()) return this.#flushIn(RETRY_MS);
    for (const [world, { subscription }] of this.#byWorld) {
      try {
        const update = subscription.takeUpdate();
        if (update) this.outlet.send(notificationText("world.update", { world, ...update }));
      } catch (error) {
        this.host.onError(error);
      }
    }
  }
}
