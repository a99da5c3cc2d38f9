import { isForGame } from "../input/keyboard.ts";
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
};

/** Moves a roaming camera by wheel, drag, pinch, keys and a few buttons. */
export class Gestures {
  readonly #pointers = new Map<number, Point>();
  /** Each key that is down, with whether a frame has yet acted on it. */
  readonly #keys = new Map<string, { isUsed: boolean; isUp: boolean }>();
  #strayed = 0;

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
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener(
      "keyup",
      ({ code }) => Object.assign(this.#keys.get(code) ?? {}, { isUp: true }),
    );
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
  }

  #press(event: KeyboardEvent): void {
    // A key that one of the game's controls has taken is prevented already.
    if (!this.isOn || event.defaultPrevented || !isForGame(event)) return;
    if (document.querySelector("#hud > .edge[inert], dialog:modal")) return;
    if (event.code === "KeyH" || event.code === "Home") this.roamer.home();
    else if (event.code === "Digit0") this.roamer.whole();
    else if (event.code in KEYS) this.#keys.set(event.code, { isUsed: false, isUp: false });
    else return;
    event.preventDefault();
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
    const buttons: [label: string, path: string, act: () => void][] = [
      ["Zoom in (+)", "M5 12h14M12 5v14", () => roamer.zoom(1.6, undefined, true)],
      ["Zoom out (-)", "M5 12h14", () => roamer.zoom(1 / 1.6, undefined, true)],
      ["Go home (H)", "M4 12l8-7 8 7M7 11v8h10v-8", () => roamer.home()],
      ["Show all (0)", "M4 9V5h5M15 5h5v4M20 15v4h-5M9 19H4v-4", () => roamer.whole()],
    ];
    for (const [label, path, onclick] of buttons) {
      const button = bar.appendChild(document.createElement("button"));
      Object.assign(button, { className: "tool", title: label, ariaLabel: label, onclick });
      button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
      button.onmousedown = (event) => event.preventDefault();
    }
  }
}
