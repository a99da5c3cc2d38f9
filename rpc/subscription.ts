import type { GameEvent } from "../engine/plugin/plugin.ts";
import type { Scene } from "../engine/scene/scene.ts";
import type { World } from "../engine/sim/world.ts";
import { equal } from "../engine/world/json.ts";
import { actorOf } from "./access.ts";
import { Backlog } from "./backlog.ts";
import type { Condition } from "./condition.ts";
import { mergeDiff } from "./merge_diff.ts";
import type { Role } from "./method.ts";

/** What a subscriber wants beside events. */
export interface Interest {
  scene: boolean;
  /** A viewer that has a menu open. */
  held?: boolean;
  language?: string;
  /** An author's follows into another game that lacks its actor. */
  role?: Role;
  /** Gives the actor as it is now, for a spectator, who may look at another. */
  actor?: () => string;
  /** Gives the host's condition as it is now. */
  condition?: () => Condition;
  /** Adds to a scene what the host has and the world has not. */
  complete?(scene: Scene): Scene;
  /** Changes when what `complete` adds does. */
  edition?(): unknown;
}

/** What one connection has yet to hear of one world. */
export class Subscription {
  /** The scene as the subscriber has it, if it asked for one. */
  scene: Scene | undefined;
  /** Likewise. */
  condition: Condition | undefined;
  /** Updates must not overtake the reply that holds the scene they patch. */
  announced = false;
  readonly end: () => void;
  readonly #backlog = new Backlog();
  #changed = false;
  #edition: unknown;

  constructor(
    private world: World,
    private actor: string,
    private interest: Interest,
    private onChange: () => void,
  ) {
    this.scene = interest.scene ? this.#sceneOf(actor) : undefined;
    this.condition = interest.condition?.();
    this.end = world.subscribe((events) => this.hear(events));
  }

  hear(events: readonly GameEvent[]): void {
    this.#backlog.add(events);
    this.#changed = true;
    this.onChange();
  }

  /** All that changed since the last update, however long ago; `undefined` if nothing did. */
  takeUpdate(): object | undefined {
    if (!this.announced) return undefined;
    const now = this.interest.condition?.();
    const condition = now && !equal(now, this.condition!) ? now : undefined;
    const isStale = this.#changed || this.#edition !== this.interest.edition?.();
    if (!isStale && !condition) return undefined;
    this.#changed = false;
    const { world, interest: { language } } = this;
    const { role = "player" } = this.interest;
    const actor = actorOf({ role, actor: this.interest.actor?.() ?? this.actor }, world);
    if (!world.actors.includes(actor)) return undefined;
    const scene = this.scene && this.#sceneOf(actor);
    const patch = scene && mergeDiff(this.scene!, scene);
    this.scene = scene;
    this.condition = now;
    const news = this.#backlog.take();
    if (scene) news.events = news.events.filter((event) => concerns(actor, event));
    if (!patch && !condition && news.events.length === 0) return undefined;
    if (language) news.events = news.events.map((event) => this.#translated(event));
    return { tick: world.tick, patch, condition, ...news };
  }

  #sceneOf(actor: string): Scene {
    this.#edition = this.interest.edition?.();
    const scene = this.world.scene(actor, this.interest.language);
    return this.interest.complete?.(scene) ?? scene;
  }

  /** Other events' data is for programs, whatever its fields are called. */
  #translated(event: GameEvent): GameEvent {
    if (event.type !== "message") return event;
    return { ...event, data: this.world.translated(event.data, this.interest.language) };
  }
}

/** A viewer shows and plays these, so it gets only its own actor's. */
const PERSONAL = ["message", "sound", "playerRequest"];

function concerns(actor: string, event: GameEvent): boolean {
  return event.actor === actor || !PERSONAL.includes(event.type) || event.data.everyone === true;
}
