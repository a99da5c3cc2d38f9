import { channels } from "../../engine/plugin/colors.ts";

/** Seconds in which the light covers about two thirds of a change. */
const EASE = 0.5;

/** The colour that multiplies the stage, easing towards what the scene asks for. */
export class Light {
  #channels: number[] | undefined;

  cut(): void {
    this.#channels = undefined;
  }

  advance(goal = "#ffffff", seconds: number): void {
    const left = Math.exp(-seconds / EASE);
    this.#channels = channels(goal).map((to, i) => to + ((this.#channels?.[i] ?? to) - to) * left);
  }

  /** As 0xrrggbb. */
  get color(): number {
    const [red, green, blue] = this.#channels?.map(Math.round) ?? [255, 255, 255];
    return red << 16 | green << 8 | blue;
  }
}
