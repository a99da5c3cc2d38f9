import type { Control, Direction } from "../../engine/scene/scene.ts";
import type { Call } from "../../engine/world/json.ts";
import { type Binding, bindingsOf, type Choices, DIRECTION_CODES, rebound } from "./bindings.ts";
import { listenToGamepads, type PadListener } from "./gamepad.ts";
import { HeldKeys } from "./held_keys.ts";
import { type Device, learnLayout } from "./key_names.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { PadMenus } from "./pad_menus.ts";
import { Prompts } from "./prompts.ts";
import { Sticks } from "./sticks.ts";
import { fourWay, REST, type Vector } from "./tilt.ts";

export interface InputServices {
  /** With `mayBump`, a refusal is not worth telling. */
  send(control: Call & Partial<Control>, mayBump: boolean): Promise<void>;
  /** Whether a dialog or a menu has the input, or there is no game to give it to. */
  isBlocked(): boolean;
  /** A gamepad's Start button. */
  start(): void;
  /** What gets the stick too, and the buttons that work no control, while nothing blocks. */
  spare(): PadListener | undefined;
  /** The bindings or the device in use have changed. */
  changed(): void;
}

/** Takes a keyboard, gamepads and a touch screen to the game's controls. */
export class Input {
  bindings: Binding[] = [];
  /** The scene's, with the codes that really work them. */
  controls: Record<string, Control> = {};
  device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
  prompts: Prompts = new Prompts([], this.device);
  /** While set, it is given the next gamepad button, and nothing else is. */
  capture: ((code: string) => void) | undefined;
  #services: InputServices;
  #keys: HeldKeys;
  #sticks: Sticks;
  #menus = new PadMenus();
  #written: Record<string, Control> = {};
  #choices: Choices = {};
  #tilts = { gamepad: REST, touch: REST };
  #direction: Direction | undefined;

  constructor(services: InputServices) {
    this.#services = services;
    this.#keys = new HeldKeys((control) => services.send(control, Boolean(control.repeat)));
    this.#sticks = new Sticks((call) => services.send(call, true));
    listenToKeyboard(this, services.isBlocked);
    listenToGamepads({
      press: (code) => this.#pressButton(code),
      release: (code) => this.release(code),
      tilt: (vector) => this.tilt("gamepad", vector),
    });
    addEventListener("keydown", ({ isTrusted, target }) => {
      // A phone's own keyboard comes up for a field.
      if (isTrusted && !(target instanceof HTMLInputElement)) this.#use("keyboard");
    }, { capture: true });
    addEventListener("pointerdown", ({ pointerType }) => {
      if (pointerType === "touch") this.#use("touch");
    }, { capture: true });
    learnLayout().then(() => this.#rebind());
  }

  get choices(): Choices {
    return this.#choices;
  }

  choose(choices: Choices): void {
    this.#choices = choices;
    this.#rebind();
  }

  show(controls: Record<string, Control>): void {
    if (controls === this.#written) return;
    this.#written = controls;
    this.#rebind();
  }

  /** Whether each command waits for a turn, so that a held key should not wait for its answer. */
  set isLagged(lagged: boolean) {
    this.#keys.lead = lagged ? 4 : 0;
  }

  isBound(code: string): boolean {
    return this.#keys.isBound(code) || this.#sticks.isBound(code);
  }

  press(code: string): void {
    this.#sticks.press(code);
    this.#keys.press(code);
  }

  release(code: string): void {
    this.#sticks.release(code);
    this.#keys.release(code);
    this.#services.spare()?.release(code);
  }

  releaseAll(): void {
    this.#tilts.touch = REST;
    this.#sticks.releaseAll();
    this.#keys.releaseAll();
  }

  centre(): void {
    this.#sticks.centre();
  }

  tilt(device: "gamepad" | "touch", vector: Vector): void {
    this.#tilts[device] = vector;
    const { gamepad, touch } = this.#tilts;
    const sum = { x: gamepad.x + touch.x, y: gamepad.y + touch.y };
    const isBlocked = this.#isBlocked;
    this.#sticks.tilt(isBlocked ? REST : sum);
    this.#services.spare()?.tilt(isBlocked ? REST : sum);
    const [before, direction] = [this.#direction, fourWay(sum, this.#direction)];
    if (!isBlocked) this.#menus.hold(undefined);
    if (direction === before) return;
    this.#direction = direction;
    if (before) this.#keys.release(DIRECTION_CODES[before].pad);
    if (direction) this.#use(device);
    if (isBlocked) this.#menus.hold(device === "gamepad" && !this.capture ? direction : undefined);
    else if (direction) this.#keys.press(DIRECTION_CODES[direction].pad);
  }

  get #isBlocked(): boolean {
    // A game of pages is worked as a menu is.
    return this.#services.isBlocked() || document.querySelector("dialog:modal, .app") !== null;
  }

  #pressButton(code: string): void {
    this.#use("gamepad");
    if (this.capture) this.capture(code);
    else if (code === "PadStart") this.#services.start();
    else if (this.#isBlocked) this.#menus.press(code);
    else if (this.isBound(code)) this.press(code);
    else this.#services.spare()?.press(code);
  }

  #use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.#rebind();
  }

  #rebind(): void {
    this.bindings = bindingsOf(this.#written, this.#choices);
    this.#keys.controls = this.controls = rebound(this.#written, this.bindings);
    this.#sticks.setControls(this.controls);
    this.prompts = new Prompts(this.bindings, this.device);
    this.#services.changed();
  }
}
