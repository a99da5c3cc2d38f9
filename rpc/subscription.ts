import type { Scene } from "../engine/scene/scene.ts";
import type { World } from "../engine/sim/world.ts";
import { Backlog } from "./backlog.ts";
import { mergeDiff } from "./merge_diff.ts";

/** What one connection has yet to hear of one world. */
export class Subscription {
  /** The scene as the subscriber has it, if it asked for one. */
  scene: Scene | undefined;
  /** Updates must not overtake the reply that holds the scene they patch. */
  announced = false;
  readonly end: () => void;
  readonly #backlog = new Backlog();
  #changed = false;

  constructor(private world: World, private actor: string, scene: boolean, onChange: () => void) {
    this.scene = scene ? world.scene(actor) : undefined;
    this.end = world.subscribe((events) => {
      this.#backlog.add(events);
      this.#changed = true;
      onChange();
    });
  }

  /** All that changed since the last update, however long ago; `undefined` if nothing did. */
  takeUpdate(): object | undefined {
    if (!this.#changed || !this.announced) return undefined;
    this.#changed = false;
    const scene = this.scene && this.world.scene(this.actor);
    const patch = scene && mergeDiff(this.scene!, scene);
    this.scene = scene;
    const news = this.#backlog.take();
    return patch || news.events.length > 0 ? { tick: this.world.tick, patch, ...news } : undefined;
  }
}
