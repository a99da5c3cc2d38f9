import type { Stage } from "../../engine/scene/scene.ts";
import { clamp } from "./camera.ts";
import type { Point } from "./glide.ts";
import type { Size } from "./zoom.ts";

/** The tile in the middle of the window, and CSS pixels to a tile. */
export interface Outlook extends Point {
  scale: number;
}

const NEAREST = 24;
/** Of the scale at which the place just fits. */
const FURTHEST = 0.8;
/** Seconds in which a flight covers about two thirds of its way. */
const EASE = 0.16;

/** A camera that the player moves. Nothing of it reaches the world. */
export class Roamer {
  outlook: Outlook = { x: 0, y: 0, scale: 1 };
  #goal: Outlook | undefined;
  #stage: Stage | undefined;
  #window: Size = { width: 1, height: 1 };

  advance(stage: Stage, window: Size, seconds: number): void {
    const before = this.#stage;
    [this.#stage, this.#window] = [stage, window];
    const isNew = before?.place !== stage.place || before.width !== stage.width;
    if (isNew || before.roam?.cue !== stage.roam?.cue) this.home();
    const [from, to] = [this.outlook, this.#goal];
    if (!to) return void (this.outlook = this.#held(from));
    const left = isNew ? 0 : Math.exp(-seconds / EASE);
    // The width in view is what eases, so that the point zoomed about stays where it is.
    const scale = 1 / (1 / to.scale + (1 / from.scale - 1 / to.scale) * left);
    const [dx, dy] = [(from.x - to.x) * left, (from.y - to.y) * left];
    const isThere = Math.hypot(dx, dy) * scale < 0.5 && Math.abs(scale / to.scale - 1) < 0.002;
    this.outlook = isThere ? to : { x: to.x + dx, y: to.y + dy, scale };
    if (isThere) this.#goal = undefined;
  }

  /** Flies to the stage's focus. */
  home(): void {
    if (!this.#stage?.roam) return;
    const { focus, roam: { reach } } = this.#stage;
    const scale = Math.min(this.#window.width, this.#window.height) / (2 * reach);
    if (scale <= this.#fit) return this.whole();
    this.#goal = this.#held({ x: focus.x + 0.5, y: focus.y + 0.5, scale });
  }

  whole(): void {
    const { width = 0, height = 0 } = this.#stage ?? {};
    this.#goal = { x: width / 2, y: height / 2, scale: Math.min(this.#fit, NEAREST) };
  }

  /** The place follows a hand that moves by so many CSS pixels. */
  pan(dx: number, dy: number): void {
    const { x, y, scale } = this.outlook;
    this.outlook = this.#held({ x: x - dx / scale, y: y - dy / scale, scale });
    this.#goal = undefined;
  }

  /** Keeps what is under `about` there. */
  zoom(factor: number, about?: Point, smoothly = false): void {
    const from = smoothly && this.#goal || this.outlook;
    const { scale } = this.#held({ ...from, scale: from.scale * factor });
    const shift = 1 / from.scale - 1 / scale;
    const x = from.x + (about ? about.x - this.#window.width / 2 : 0) * shift;
    const y = from.y + (about ? about.y - this.#window.height / 2 : 0) * shift;
    this.#goal = smoothly ? this.#held({ x, y, scale }) : undefined;
    if (!smoothly) this.outlook = this.#held({ x, y, scale });
  }

  get #fit(): number {
    const { width = 1, height = 1 } = this.#stage ?? {};
    return Math.min(this.#window.width / width, this.#window.height / height);
  }

  /** The middle of the window stays over the place, so that any tile can be had from under a panel. */
  #held({ x, y, scale }: Outlook): Outlook {
    const { width = 0, height = 0 } = this.#stage ?? {};
    return {
      x: clamp(x, 0, width),
      y: clamp(y, 0, height),
      scale: clamp(scale, FURTHEST * this.#fit, NEAREST),
    };
  }
}
