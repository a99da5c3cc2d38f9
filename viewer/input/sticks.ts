import type { Control } from "../../engine/scene/scene.ts";
import type { Call } from "../../engine/world/json.ts";
import { quantise, REST, type Vector } from "./tilt.ts";

/** Sends each analogue control's vector when it changes. */
export class Sticks {
  #send: (call: Call) => void;
  #controls: Record<string, Control> = {};
  #keys = new Set<string>();
  #tilt = REST;
  /** Those that the engine believes to be off centre. */
  #sent = new Map<string, { control: Control; vector: Vector }>();

  constructor(send: (call: Call) => void) {
    this.#send = send;
  }

  setControls(controls: Record<string, Control>): void {
    this.#controls = Object.fromEntries(Object.entries(controls).filter(([, it]) => it.stick));
    this.#update();
  }

  isBound(code: string): boolean {
    return Object.values(this.#controls)
      .some(({ stick }) => Object.values(stick!).some((codes) => codes.includes(code)));
  }

  press(code: string): void {
    this.#keys.add(code);
    this.#update();
  }

  release(code: string): void {
    if (this.#keys.delete(code)) this.#update();
  }

  /** A gamepad's or a touch screen's. */
  tilt(vector: Vector): void {
    this.#tilt = vector;
    this.#update();
  }

  releaseAll(): void {
    this.#keys.clear();
    this.tilt(REST);
  }

  /** For a world that may have been saved in mid-stride. */
  centre(): void {
    for (const control of Object.values(this.#controls)) this.#dispatch(control, REST);
  }

  #update(): void {
    for (const [id, { control }] of this.#sent) {
      if (id in this.#controls) continue;
      this.#sent.delete(id);
      this.#dispatch(control, REST);
    }
    for (const [id, control] of Object.entries(this.#controls)) {
      const { up, down, left, right } = control.stick!;
      const held = (codes: string[]): number => Number(codes.some((code) => this.#keys.has(code)));
      const last = this.#sent.get(id)?.vector ?? REST;
      const vector = quantise({
        x: this.#tilt.x + held(right) - held(left),
        y: this.#tilt.y + held(down) - held(up),
      }, last);
      if (vector.x === last.x && vector.y === last.y) continue;
      if (vector === REST) this.#sent.delete(id);
      else this.#sent.set(id, { control, vector });
      this.#dispatch(control, vector);
    }
  }

  #dispatch({ method, params }: Control, vector: Vector): void {
    this.#send({ method, params: { ...params, ...vector } });
  }
}
