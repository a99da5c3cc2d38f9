import { REST, type Vector } from "./tilt.ts";

export interface PadListener {
  press(code: string): void;
  release(code: string): void;
  /** The left stick and the d-pad together, at every poll. */
  tilt(vector: Vector): void;
}

/** By their index in the standard mapping. The d-pad follows. */
const BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3"];
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
/** By a timer and not by frames, so that a quick press is not lost when drawing is slow. */
const POLL_MS = 12;
/** A worn stick rests this far off centre, and several pads' would add up. */
const DRIFT = 0.15;

/** Reads all connected gamepads as one, for as long as there are any. */
export function listenToGamepads(listener: PadListener): void {
  let down = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function poll(): void {
    timer = undefined;
    const connected = gamepads();
    // A page without the focus may be left with the last reading for good.
    const pads = document.hasFocus() ? connected : [];
    const isDown = (index: number): boolean => pads.some((pad) => pad.buttons[index]?.pressed);
    const before = down;
    down = new Set(BUTTONS.filter((_, index) => isDown(index)).map((name) => `Pad${name}`));
    for (const code of before.difference(down)) listener.release(code);
    for (const code of down.difference(before)) listener.press(code);
    const stick = pads.map(({ axes: [x = 0, y = 0] }) => ({ x, y }))
      .find(({ x, y }) => Math.hypot(x, y) > DRIFT) ?? REST;
    listener.tilt({
      x: stick.x + Number(isDown(RIGHT)) - Number(isDown(LEFT)),
      y: stick.y + Number(isDown(DOWN)) - Number(isDown(UP)),
    });
    if (connected.length > 0) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", () => timer ??= setTimeout(poll));
  // One may have been announced while the page was still loading.
  timer = setTimeout(poll);
}

function gamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be denied them.
    return [];
  }
}
