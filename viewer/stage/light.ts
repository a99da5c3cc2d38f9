import { channels } from "../art/picture.ts";

/** Seconds in which the light covers about two thirds of a change. */
const EASE = 0.5;

/** The colour that multiplies the stage, easing towards what the scene asks for. */
export class Light {
  #color: number[] | undefined;

  cut(): void {
    this.#color = undefined;
  }

  advance(goal = "#ffffff", seconds: number): void {
    const left = Math.exp(-seconds / EASE);
    this.#color = channels(goal).map((to, i) => to + ((this.#color?.[i] ?? to) - to) * left);
  }

  /** How `color` looks in this light, as 0xrrggbb. */
  on(color: string): number {
    const [red, green, blue] = channels(color)
      .map((value, i) => Math.round(value * (this.#color?.[i] ?? 255) / 255));
    return red << 16 | green << 8 | blue;
  }
}
