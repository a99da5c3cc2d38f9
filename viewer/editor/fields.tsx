/** The small controls of the editor's side panel. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Group({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function Press(
  { children, ...button }: {
    children: ComponentChildren;
    title?: string;
    class?: string;
    disabled?: boolean;
    onClick(): void;
  },
): VNode {
  return <button type="button" {...button}>{children}</button>;
}

/** It reports when it is left, and keeps what is being typed whatever is redrawn meanwhile. */
export function Text(
  { label, value = "", hint, onChange }: Field<string | undefined> & { hint?: string },
): VNode {
  const [typed, setTyped] = useState<string>();
  return (
    <label>
      <span>{label}</span>
      <input
        value={typed ?? value}
        placeholder={hint}
        spellcheck={false}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => onChange(currentTarget.value.trim() || undefined)}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

export function Count(
  { label, value, hint, onChange }: Field<number | undefined> & { hint?: string },
): VNode {
  const report = (text?: string): void => {
    if (text === undefined) onChange(undefined);
    else if (Number.isFinite(Number(text))) onChange(Number(text));
  };
  return <Text label={label} value={value?.toString()} hint={hint} onChange={report} />;
}

export function Slider({ label, value, most, onChange }: Field<number> & { most: number }): VNode {
  return (
    <label>
      <span>{label} {value}</span>
      <input
        type="range"
        min={1}
        max={most}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** An option is its value, or its value and its name. */
export function Choice(
  { label, value, options, onChange }: Field<string> & {
    options: readonly (string | readonly [string, string])[];
  },
): VNode {
  return (
    <label>
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {options.map((option) => {
          const [value, name] = typeof option === "string" ? [option, option] : option;
          return <option key={value} value={value}>{name}</option>;
        })}
      </select>
    </label>
  );
}

export function Tick({ label, value, onChange }: Field<boolean>): VNode {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

export function Tabs<Name extends string>(
  { label, value, names, onChange }: Field<Name> & { names: readonly Name[] },
): VNode {
  return (
    <div class="segments" role="group" aria-label={label}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === value}
          onClick={() => onChange(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** Asks for an id and a size. */
export function Maker(
  { kind, size, onMake }: {
    kind: string;
    size: number[];
    onMake(id: string, width: number, height: number): Promise<boolean>;
  },
): VNode {
  const [isOpen, setOpen] = useState(false);
  const first = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => first.current?.focus(), [isOpen]);
  if (!isOpen) return <Press onClick={() => setOpen(true)}>New {kind}</Press>;
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const [name, width, height] = [...new FormData(form).values()].map(String);
    const id = name.trim().toLowerCase().replace(/\s+/g, "-");
    if (!await onMake(id, Number(width), Number(height))) return;
    form.closest("dialog")?.focus();
    setOpen(false);
  }
  return (
    <form class="maker" onSubmit={submit}>
      <input ref={first} name="name" aria-label={`New ${kind}'s id`} placeholder="id" required />
      {["Width", "Height"].map((side, i) => (
        <input
          key={side}
          name={side}
          aria-label={side}
          title={side}
          type="number"
          min={1}
          max={1024}
          defaultValue={size[i]}
          required
        />
      ))}
      <button type="submit" class="main">Make</button>
      <Press onClick={() => setOpen(false)}>Cancel</Press>
    </form>
  );
}
