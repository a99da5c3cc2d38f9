import type { VNode } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { type Binding, replaced, rivalsOf } from "../input/bindings.ts";
import { isPad, keyName } from "../input/key_names.ts";
import { Choice, Frame } from "./frame.tsx";
import { MenuContext } from "./services.ts";

/** One of a binding's places: two or more for keys, and one for a gamepad's button. */
interface Place {
  binding: Binding;
  title: string;
  forPad: boolean;
  code?: string;
}

const CANCELS = ["Escape", "PadStart"];
const CLEARS = ["Backspace", "Delete"];
/** The page needs Tab, and a game is never given a chord. */
const UNFIT = /^(Tab|(Control|Alt|Meta)(Left|Right)|Unidentified|)$/;

const rank = ({ direction }: Binding): number =>
  ["up", "down", "left", "right", undefined].indexOf(direction);

function placesOf(binding: Binding): Place[] {
  const { name, codes, direction } = binding;
  const keys = codes.filter((code) => !isPad(code));
  const places = Array.from({ length: Math.max(keys.length, 2) }, (_, i): Place => (
    { binding, title: `${name}, key ${i + 1}`, forPad: false, code: keys[i] }
  ));
  const button = { binding, title: `${name}, gamepad`, forPad: true, code: codes.find(isPad) };
  return direction ? places : [...places, button];
}

export function ControlsPage(): VNode {
  const { input, rebind } = useContext(MenuContext);
  const { bindings, choices } = input;
  const [asked, ask] = useState<Place | undefined>(undefined);
  useLayoutEffect(() => {
    if (!asked) return;
    const { binding: { id, codes }, forPad, code: old } = asked;
    input.capture = (code) => {
      const clears = CLEARS.includes(code);
      if (UNFIT.test(code)) return;
      if (clears || (isPad(code) === forPad && !CANCELS.includes(code))) {
        rebind({ ...choices, [id]: replaced(codes, old, clears ? undefined : code) });
      }
      input.capture = undefined;
      ask(undefined);
    };
    return () => input.capture = undefined;
  }, [asked]);

  const row = (binding: Binding): VNode => {
    const rivals = (code?: string): Binding[] => code ? rivalsOf(binding, code, bindings) : [];
    return (
      <div key={binding.id} class="binding" role="group" aria-label={binding.name}>
        <span>{binding.name}</span>
        {placesOf(binding).map((place) => (
          <button
            key={place.title}
            type="button"
            class="button"
            title={place.title}
            data-pad={place.forPad || undefined}
            data-clash={rivals(place.code).length > 0 || undefined}
            aria-pressed={asked?.title === place.title}
            onClick={() => ask(place)}
            onBlur={() => ask(undefined)}
          >
            {asked?.title === place.title ? "…" : place.code ? keyName(place.code) : "–"}
          </button>
        ))}
        {binding.direction && <span class="by-stick" data-tone="muted">Stick</span>}
        {binding.codes.filter((code) => rivals(code).length > 0).map((code) => (
          <p key={code} data-tone="bad">
            {keyName(code)} is also {rivals(code).map(({ id, name }) =>
              name || id
            ).join(", ")}
          </p>
        ))}
      </div>
    );
  };
  const advice = asked
    ? `Press a ${asked.forPad ? "button" : "key"} for ${asked.binding.name}. ` +
      "Esc cancels, Delete clears."
    : "Pick a key or a gamepad button to change it.";
  return (
    <Frame title="Keys and buttons" advice={advice}>
      {bindings.filter(({ name }) => name).sort((a, b) => rank(a) - rank(b)).map(row)}
      <Choice label="Reset all" onClick={() => rebind({})} />
    </Frame>
  );
}
