import type { PadListener } from "../input/gamepad.ts";
import { isForGame } from "../input/keyboard.ts";
import { REST, type Vector } from "../input/tilt.ts";
import type { Point } from "./glide.ts";
import type { Roamer } from "./roamer.ts";

/** CSS pixels that a pointer may stray and still click. */
const SLOP = 6;
/** For each second that a key is held: CSS pixels, and times nearer. */
const [PAN, ZOOM] = [800, 5];

// deno-fmt-ignore
const KEYS: Record<string, [x: number, y: number, zoom: number]> = {
  KeyA: [1, 0, 0], KeyD: [-1, 0, 0], KeyW: [0, 1, 0], KeyS: [0, -1, 0],
  ArrowLeft: [1, 0, 0], ArrowRight: [-1, 0, 0], ArrowUp: [0, 1, 0], ArrowDown: [0, -1, 0],
  Equal: [0, 0, 1], NumpadAdd: [0, 0, 1], Minus: [0, 0, -1], NumpadSubtract: [0, 0, -1],
  PadRT: [0, 0, 1], PadLT: [0, 0, -1],
};

/** Moves a roaming camera by wheel, drag, pinch, keys, a gamepad and a few buttons. */
export class Gestures implements PadListener {
  readonly #pointers = new Map<number, Point>();
  /** Each key that is down, with whether a frame has yet acted on it. */
  readonly #keys = new Map<string, { isUsed: boolean; isUp: boolean }>();
  #strayed = 0;
  #tilt = REST;

  constructor(private element: HTMLElement, private roamer: Roamer) {
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    element.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId));
    }
    element.addEventListener("click", (event) => {
      if (this.#strayed > SLOP && event.target instanceof HTMLCanvasElement) {
        event.stopPropagation();
      }
    }, { capture: true });
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("keyup", ({ code }) => this.release(code));
    addEventListener("blur", () => this.#keys.clear());
    this.#addButtons();
  }

  set isOn(isOn: boolean) {
    this.element.classList.toggle("roamed", isOn);
  }

  get isOn(): boolean {
    return this.element.classList.contains("roamed");
  }

  /** A tap between two frames still counts for one. */
  advance(seconds: number): void {
    const step = Math.min(seconds, 0.1);
    for (const [code, key] of this.#keys) {
      if (key.isUp) this.#keys.delete(code);
      if (key.isUp && key.isUsed) continue;
      key.isUsed = true;
      const [x, y, zoom] = KEYS[code];
      if (zoom === 0) this.roamer.pan(x * PAN * step, y * PAN * step);
      else this.roamer.zoom(ZOOM ** (zoom * step));
    }
    // By the square of the tilt, so that a light touch can pick out one tile.
    const { x, y } = this.#tilt;
    const pixels = PAN * step * Math.hypot(x, y) / Math.max(x * x + y * y, 1);
    if (pixels > 0) this.roamer.pan(-x * pixels, -y * pixels);
  }

  /** Says whether the camera has a use for it. */
  press(code: string): boolean {
    if (["KeyH", "Home", "PadL3"].includes(code)) this.roamer.home();
    else if (["Digit0", "PadR3"].includes(code)) this.roamer.whole();
    else if (code in KEYS) this.#keys.set(code, { isUsed: false, isUp: false });
    else return false;
    return true;
  }

  release(code: string): void {
    Object.assign(this.#keys.get(code) ?? {}, { isUp: true });
  }

  tilt(vector: Vector): void {
    this.#tilt = vector;
  }

  #key(event: KeyboardEvent): void {
    // A key that one of the game's controls has taken is prevented already.
    if (!this.isOn || event.defaultPrevented || !isForGame(event)) return;
    if (document.querySelector("#hud > .edge[inert], dialog:modal")) return;
    if (this.press(event.code)) event.preventDefault();
  }

  #wheel(event: WheelEvent): void {
    if (!this.isOn) return;
    event.preventDefault();
    // A pinch on a touchpad comes as small turns with Ctrl held, and some wheels count lines.
    const turn = event.deltaY * (event.deltaMode > 0 ? 33 : event.ctrlKey ? 5 : 1);
    const factor = Math.exp(-Math.max(-300, Math.min(turn, 300)) / 400);
    this.roamer.zoom(factor, this.#place(event), true);
  }

  #down(event: PointerEvent): void {
    if (!this.isOn || !(event.target instanceof HTMLCanvasElement)) return;
    this.#pointers.set(event.pointerId, this.#place(event));
    this.#strayed = this.#pointers.size > 1 ? Infinity : 0;
  }

  #move(event: PointerEvent): void {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#place(event)];
    if (!from) return;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    this.#strayed = Math.max(this.#strayed, Math.hypot(dx, dy));
    if (this.#strayed <= SLOP) return;
    this.#pointers.set(event.pointerId, to);
    const other = [...this.#pointers.values()].find((it) => it !== to);
    if (!other) return this.roamer.pan(dx, dy);
    const gap = ({ x, y }: Point): number => Math.hypot(x - other.x, y - other.y) || 1;
    this.roamer.pan(dx / 2, dy / 2);
    this.roamer.zoom(gap(to) / gap(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }

  #place({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #addButtons(): void {
    const { roamer } = this;
    const bar = this.element.appendChild(document.createElement("div"));
    bar.className = "camera";
    const buttons: [label: string, pad: string, path: string, act: () => void][] = [
      ["Zoom in (+)", "RT", "M5 12h14M12 5v14", () => roamer.zoom(1.6, undefined, true)],
      ["Zoom out (-)", "LT", "M5 12h14", () => roamer.zoom(1 / 1.6, undefined, true)],
      ["Go home (H)", "L3", "M4 12l8-7 8 7M7 11v8h10v-8", () => roamer.home()],
      ["Show all (0)", "R3", "M4 9V5h5M15 5h5v4M20 15v4h-5M9 19H4v-4", () => roamer.whole()],
    ];
    for (const [label, pad, path, onclick] of buttons) {
      const button = bar.appendChild(document.createElement("button"));
      Object.assign(button, { className: "tool", title: label, ariaLabel: label, onclick });
      button.dataset.pad = pad;
      button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
      button.onmousedown = (event) => event.preventDefault();
    }
  }
}
