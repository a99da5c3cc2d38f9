import type { Control, Direction, PadButton } from "../../engine/scene/scene.ts";
import { isPad, touchCode } from "./key_names.ts";

/** One thing that keys can be given to: a control, or one direction of an analogue one. */
export interface Binding {
  id: string;
  /** It tells controls that share a label apart. It is empty for one that is not listed. */
  name: string;
  /** Keys and gamepad buttons, as the game has them. */
  defaults: string[];
  codes: string[];
  /** Set if sticks work it, in place of a button. */
  direction?: Direction;
  /** Whether it earns a button on a gamepad and on a touch screen. */
  hasButton: boolean;
}

/** The player's own codes, by binding. */
export type Choices = Record<string, string[]>;

export const DIRECTION_CODES: Record<Direction, { key: string; pad: string }> = {
  up: { key: "ArrowUp", pad: "PadUp" },
  down: { key: "ArrowDown", pad: "PadDown" },
  left: { key: "ArrowLeft", pad: "PadLeft" },
  right: { key: "ArrowRight", pad: "PadRight" },
};
const DIRECTIONS = Object.keys(DIRECTION_CODES) as Direction[];
/** `A` also confirms in menus, so it goes only to a control that has one of these, best first. */
const CONFIRMING = ["KeyE", "Space", "Enter"];
const SPARE: PadButton[] = ["X", "Y", "B", "RB", "LB", "RT", "LT", "Select", "L3", "R3"];
/** More controls than this under one label, as a hotbar's, would use up every button. */
const LARGEST_GROUP = 2;

export function bindingsOf(controls: Record<string, Control>, choices: Choices): Binding[] {
  const all = Object.entries(controls);
  const buttons = new Map<string, PadButton>();
  const written = all.flatMap(([id, control]): Omit<Binding, "codes">[] => {
    const { label, keys, stick, button } = control;
    if (stick) {
      return DIRECTIONS.map((direction) => ({
        id: `${id}/${direction}`,
        name: label && `${label} ${direction}`,
        defaults: stick[direction],
        direction,
        hasButton: false,
      }));
    }
    if (keys.length === 0 && !button) return [];
    if (button) buttons.set(id, button);
    const kin = all.filter(([, other]) => other.label === label && other.keys.length > 0);
    const direction = DIRECTIONS.find((way) => keys.includes(DIRECTION_CODES[way].key));
    const name = label && kin.length > 1 ? `${label} ${particulars(id, control)}` : label;
    const hasButton = Boolean(button || (label && !direction && kin.length <= LARGEST_GROUP));
    return [{ id, name, defaults: keys, direction, hasButton }];
  });
  const give = (button: PadButton, fits: (keys: string[]) => boolean): void => {
    const taker = written.find((it) => it.hasButton && !buttons.has(it.id) && fits(it.defaults));
    if (taker && ![...buttons.values()].includes(button)) buttons.set(taker.id, button);
  };
  for (const key of CONFIRMING) give("A", (keys) => keys.includes(key));
  for (const button of SPARE) give(button, () => true);
  return written.map((binding) => {
    const button = buttons.get(binding.id);
    const defaults = button ? [...binding.defaults, `Pad${button}`] : binding.defaults;
    return { ...binding, defaults, codes: choices[binding.id] ?? defaults };
  });
}

function particulars(id: string, { params }: Control): string {
  return Object.values(params).filter((value) => typeof value !== "object").join(" ") ||
    id.slice(id.indexOf(".") + 1);
}

/** The controls, each with every code that now works it. */
export function rebound(
  controls: Record<string, Control>,
  bindings: Binding[],
): Record<string, Control> {
  const codes = new Map(bindings.map(({ id, codes, direction }) => [
    id,
    [...codes, direction ? DIRECTION_CODES[direction].pad : touchCode(id)],
  ]));
  return Object.fromEntries(
    Object.entries(controls).map(([id, control]) => {
      if (!control.stick) return [id, { ...control, keys: codes.get(id) ?? [] }];
      const ways = DIRECTIONS.map((way) => [way, codes.get(`${id}/${way}`)]);
      return [id, { ...control, keys: [], stick: Object.fromEntries(ways) }];
    }),
  );
}

/** The others that a code also works, unless the game itself gave it to both. */
export function rivalsOf(binding: Binding, code: string, bindings: Binding[]): Binding[] {
  return bindings.filter((other) =>
    other.id !== binding.id && other.codes.includes(code) &&
    !(other.defaults.includes(code) && binding.defaults.includes(code))
  );
}

/** Puts `next` in the place of `old`. Either may be missing. */
export function replaced(codes: string[], old?: string, next?: string): string[] {
  const all = old === undefined ? [...codes, next] : codes.map((it) => it === old ? next : it);
  return [...new Set(all.filter((code) => code !== undefined))]
    .sort((a, b) => Number(isPad(a)) - Number(isPad(b)));
}

/** What is stored may have been written by anything. */
export function readChoices(stored: unknown): Choices {
  const isCodes = (codes: unknown): boolean =>
    Array.isArray(codes) && codes.every((code) => typeof code === "string");
  return Object.fromEntries(Object.entries(stored ?? {}).filter(([, codes]) => isCodes(codes)));
}
