import type { SceneSprite } from "../../engine/scene/scene.ts";
import { Glide } from "./glide.ts";

/** A scene's sprite, with what only the viewer knows: where it is drawn and what it is playing. */
export interface Figure {
  key: string;
  sprite: SceneSprite;
  at: Glide;
  animation: string;
  /** When `animation` began. */
  since: number;
}

/** Carries the scene's sprites through time. */
export class Cast {
  readonly figures: Map<string, Figure> = new Map();

  update(sprites: Record<string, SceneSprite>, cut: boolean, now: number): void {
    for (const key of this.figures.keys()) {
      if (cut || !Object.hasOwn(sprites, key)) this.figures.delete(key);
    }
    for (const [key, sprite] of Object.entries(sprites)) {
      const figure = this.figures.get(key);
      if (figure) {
        figure.sprite = sprite;
        figure.at.moveTo(sprite, sprite.glide, now);
      } else {
        this.figures.set(key, { key, sprite, at: new Glide(sprite), animation: "idle", since: 0 });
      }
    }
  }

  advance(now: number): void {
    for (const figure of this.figures.values()) {
      figure.at.advance(now);
      const given = figure.sprite.animation ?? "idle";
      const animation = given === "idle" && figure.at.isWalking(now) ? "walk" : given;
      if (animation === figure.animation) continue;
      figure.animation = animation;
      figure.since = now;
    }
  }
}
