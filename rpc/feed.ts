import type { GameEvent } from "../engine/plugin/plugin.ts";
import type { Scene } from "../engine/scene/scene.ts";
import { notificationText } from "./envelope.ts";
import type { Host } from "./host.ts";
import { Steering } from "./steering.ts";
import { type Interest, Subscription } from "./subscription.ts";
import { DEFAULT_WORLD } from "./worlds.ts";

/** The way to a client. */
export interface Outlet {
  send(text: string): void;
  /** Whether the client is behind with what it has been sent. */
  congested?(): boolean;
  /** Whether the host goes on working between the client's messages, which on stdio it does not. */
  live?: boolean;
  /** Whether the client matches replies by id, so that a command that awaits its turn holds up none. */
  anyOrder?: boolean;
}

/** Long enough to gather a burst of commands, too short to see. */
const GATHER_MS = 2;
const RETRY_MS = 100;
/** The commands that are no sign of a script playing. */
const NOT_PLAY = new RegExp(
  "^(rpc\\.cancel|save\\.(write|delete|import)|world\\." +
    "(subscribe|unsubscribe|create|fork|checkpoint|release|reload))$",
);

/** One connection's subscriptions, and the `world.update` notifications that come of them. */
export class Feed {
  readonly #byWorld = new Map<string, { subscription: Subscription; cancel(): void }>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #steering: Steering;

  constructor(private host: Host, private outlet: Outlet) {
    this.#steering = new Steering(host);
  }

  /** Replaces any earlier subscription to that world. */
  subscribe(id: string, actor: string, interest: Interest): Subscription {
    const { host } = this;
    const { world, closers } = host.worlds.get(id);
    const onChange = (): void => this.#flushIn(GATHER_MS);
    const subscription = new Subscription(world, actor, interest, onChange);
    if (interest.condition) host.watchers.add(onChange);
    const isViewer = interest.scene && id === DEFAULT_WORLD;
    const replaced = this.#byWorld.get(id);
    const cancel = (): void => {
      subscription.end();
      host.watchers.delete(onChange);
      closers.delete(cancel);
      if (this.#byWorld.get(id)?.cancel === cancel) this.#byWorld.delete(id);
      if (id !== DEFAULT_WORLD || this.#scene) return;
      this.#steering.release();
      host.audience.leave(this);
    };
    closers.add(cancel);
    this.#byWorld.set(id, { subscription, cancel });
    replaced?.cancel();
    if (isViewer) host.audience.seat(this, interest.held ?? false);
    return subscription;
  }

  /** Hears of each command that this connection has run in the default world. */
  commanded(method: string, params: Record<string, unknown>, actor: string): void {
    const scene = this.#scene;
    if (scene) return this.#steering.note(scene, method, params, actor);
    const { audience } = this.host;
    if (audience.isWaiting && !NOT_PLAY.test(method)) audience.drive();
  }

  /** The default world's, if this connection is a viewer. */
  get #scene(): Scene | undefined {
    return this.#byWorld.get(DEFAULT_WORLD)?.subscription.scene;
  }

  /** Whether this is a viewer, which can be told later what came of a request. */
  isShowing(id: string): boolean {
    return this.outlet.live === true && this.#byWorld.get(id)?.subscription.scene !== undefined;
  }

  /** Puts an event of the host's among a world's, for this connection's viewer alone. */
  tell(id: string, event: GameEvent): void {
    const subscription = this.#byWorld.get(id)?.subscription;
    if (subscription?.scene) subscription.hear([event]);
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
