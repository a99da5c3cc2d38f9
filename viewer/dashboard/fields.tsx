/** The widgets that send a value. */
import type { VNode } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import type { Amount, Choice, Field, Toggle } from "../../engine/scene/dashboard.ts";
import { Services } from "../hud/services.ts";
import { useDraft } from "./draft.ts";
import { exact } from "./numbers.ts";

interface Props<W> {
  widget: W;
  id: string;
}

/** The nearest amount that the widget allows. */
function fitted(amount: number, { min, max, step = 1 }: Amount): number {
  const steps = Math.min(Math.round((amount - min) / step), Math.floor((max - min) / step + 1e-9));
  return Number((min + Math.max(steps, 0) * step).toPrecision(15));
}

export function EntryView({ widget, id }: Props<Amount | Field>): VNode {
  const { type, label, note, submit, disabled } = widget;
  const { draft, edit, commit } = useDraft<string>(id, widget);
  const name = useId();
  const amount = widget.type === "field" ? undefined : widget;
  const text = draft ?? String(widget.value ?? "");

  function send(text: string): void {
    if (disabled) return;
    if (!amount) commit(text.trim(), Boolean(submit));
    else if (text === "") edit(undefined);
    else commit(fitted(Number(text), amount), Boolean(submit));
  }
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (submit || draft !== undefined) send(text);
  }
  function onLeave(input: HTMLInputElement): void {
    // An update that moves a field blurs it for a moment, and so does another window.
    queueMicrotask(() => {
      if (input.isConnected && document.activeElement !== input) send(input.value);
    });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || draft === undefined) return;
    event.preventDefault();
    edit(undefined);
  }

  const isSlider = type === "slider";
  return (
    <form class="knob" data-type={type} noValidate onSubmit={onSubmit}>
      <label for={name}>{label}</label>
      {isSlider && <output for={name} aria-live="off">{exact(Number(text), amount!)}</output>}
      <div class="entry">
        <span class={isSlider ? "entry-track" : "entry-box"}>
          {!isSlider && amount?.prefix}
          <input
            id={name}
            {...{ type: isSlider ? "range" : amount ? "number" : "text" } as object}
            min={amount?.min}
            max={amount?.max}
            step={amount?.step}
            value={text}
            maxLength={widget.type === "field" ? widget.maxLength : undefined}
            // A disabled input would drop the focus.
            readOnly={disabled}
            aria-disabled={disabled || undefined}
            aria-valuetext={isSlider ? exact(Number(text), amount!) : undefined}
            autocomplete="off"
            data-stop={id}
            onInput={({ currentTarget }) =>
              disabled ? currentTarget.value = text : edit(currentTarget.value)}
            onChange={({ currentTarget }) => isSlider && !submit && send(currentTarget.value)}
            onBlur={({ currentTarget }) => !submit && draft !== undefined && onLeave(currentTarget)}
            onKeyDown={onKeyDown}
          />
          {!isSlider && amount?.suffix}
        </span>
        {submit && (
          <button
            type="submit"
            class="button"
            data-primary
            data-stop={`${id}/submit`}
            aria-disabled={disabled || undefined}
          >
            <span class="button-words">{submit}</span>
          </button>
        )}
      </div>
      {note && <small>{note}</small>}
    </form>
  );
}

export function ToggleView({ widget, id }: Props<Toggle>): VNode {
  const { label, note, disabled } = widget;
  const { draft: isOn = widget.value, edit, commit } = useDraft<boolean>(id, widget);
  function flip(): void {
    edit(!isOn);
    commit(!isOn);
  }
  return (
    <button
      type="button"
      class="toggle"
      role="switch"
      aria-checked={isOn}
      aria-disabled={disabled || undefined}
      data-stop={id}
      onClick={() => disabled || flip()}
    >
      <span class="button-words">
        <span>{label}</span>
        {note && <small>{note}</small>}
      </span>
      <i />
    </button>
  );
}

export function ChoiceView({ widget: { label, note, options }, id }: Props<Choice>): VNode {
  const { send } = useContext(Services);
  return (
    <div class="knob" data-type="choice">
      <span class="knob-label" aria-hidden="true">{label}</span>
      <div class="segments" role="group" aria-label={label}>
        {options.map(({ label, selected = false, disabled, call }, i) => (
          <button
            key={i}
            type="button"
            aria-pressed={selected}
            aria-disabled={disabled || undefined}
            data-stop={`${id}/${i}`}
            onClick={() => disabled || send(call)}
          >
            {label}
          </button>
        ))}
      </div>
      {note && <small>{note}</small>}
    </div>
  );
}

export function SelectView({ widget: { label, note, options }, id }: Props<Choice>): VNode {
  const { attempt } = useContext(Services);
  const name = useId();
  const [picked, pick] = useState<number>();
  const chosen = picked ?? options.findIndex(({ selected }) => selected);
  async function onChange(index: number): Promise<void> {
    pick(index);
    if (!options[index].disabled) await attempt(options[index].call);
    pick((now) => now === index ? undefined : now);
  }
  return (
    <div class="knob" data-type="select">
      <label for={name}>{label}</label>
      <select
        id={name}
        data-stop={id}
        value={chosen}
        onChange={({ currentTarget }) => onChange(currentTarget.selectedIndex)}
      >
        {options.map(({ label, disabled }, i) => (
          <option key={i} value={i} disabled={disabled}>{label}</option>
        ))}
      </select>
      {note && <small>{note}</small>}
    </div>
  );
}
