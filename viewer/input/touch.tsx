import type { TargetedPointerEvent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Binding } from "./bindings.ts";
import type { Input } from "./input.ts";
import { touchCode } from "./key_names.ts";
import { REST, type Vector } from "./tilt.ts";

type Finger = TargetedPointerEvent<HTMLElement>;

/** The share of the stick's radius at which it is tilted fully. */
const REACH = 0.7;

/** What a keyboard has under a resting hand gets a large button, nearest the thumb. */
const isMain = ({ defaults }: Binding): number =>
  defaults.includes("PadA") ? 2 : Number(defaults.includes("Space"));

/** A stick for the left thumb and buttons for the right. */
export function touchControls(input: Input): VNode {
  const { bindings } = input;
  const buttons = bindings.filter((it) => it.hasButton).sort((a, b) => isMain(b) - isMain(a));
  return (
    <div class="touch">
      {bindings.some(({ direction }) => direction) && <Stick input={input} />}
      <div class="touch-buttons">
        {buttons.map((binding) => <Button key={binding.id} input={input} binding={binding} />)}
      </div>
    </div>
  );
}

function Stick({ input }: { input: Input }): VNode {
  const [knob, setKnob] = useState(REST);
  useEffect(() => () => input.tilt("touch", REST), []);
  function tilt(vector: Vector): void {
    setKnob(vector);
    input.tilt("touch", vector);
  }
  function follow({ currentTarget, pointerId, clientX, clientY }: Finger): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - left - width / 2, clientY - top - width / 2];
    const full = Math.max(Math.hypot(x, y), width / 2 * REACH);
    tilt({ x: x / full, y: y / full });
  }
  return (
    <div
      class="touch-stick"
      aria-hidden="true"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
      onPointerUp={() => tilt(REST)}
      onPointerCancel={() => tilt(REST)}
      onContextMenu={keepHolding}
    >
      <span style={{ translate: `${knob.x * 65}% ${knob.y * 65}%` }} />
    </div>
  );
}

function Button({ input, binding }: { input: Input; binding: Binding }): VNode {
  const { id, name } = binding;
  const release = (): void => input.release(touchCode(id));
  useEffect(() => release, []);
  return (
    <button
      type="button"
      tabIndex={-1}
      data-main={isMain(binding) > 0 || undefined}
      onPointerDown={() => input.press(touchCode(id))}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={release}
      // The click that follows would land on a dialog that the press has opened.
      onTouchEnd={(event) => event.preventDefault()}
      onContextMenu={keepHolding}
    >
      {name}
    </button>
  );
}

/** A long press would open the browser's menu. */
function keepHolding(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
