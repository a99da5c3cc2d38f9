import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../../engine/plugin/schema.ts";
import type { Json, JsonObject } from "../../engine/world/json.ts";

interface Props {
  /** A mod that is not loaded has told nobody what its settings are. */
  schema: Schema | undefined;
  chosen: JsonObject;
  onChange(chosen: JsonObject): void;
}

export function SettingsForm({ schema, chosen, onChange }: Props): VNode {
  if (!schema) {
    return (
      <label class="setting">
        <span>Settings, as JSON</span>
        <JsonField value={chosen} onChange={(value = {}) => onChange(value as JsonObject)} />
      </label>
    );
  }
  function set(name: string, value: Json | undefined): void {
    const { [name]: _, ...others } = chosen;
    onChange(value === undefined ? others : { ...others, [name]: value });
  }
  return (
    <>
      {Object.entries(schema.properties ?? {}).map(([name, field]) => (
        <label key={name} class="setting">
          <span>
            {name} <small>{field.description}</small>
          </span>
          <Field
            schema={field}
            value={Object.hasOwn(chosen, name) ? chosen[name] : field.default}
            onChange={(value) =>
              set(name, value)}
          />
        </label>
      ))}
    </>
  );
}

interface FieldProps {
  value: Json | undefined;
  /** `undefined` leaves the setting to its default. */
  onChange(value: Json | undefined): void;
}

/** Fields keep their own text, so that what is half typed is not rewritten as it is parsed. */
function Field({ schema, value, onChange }: FieldProps & { schema: Schema }): VNode {
  const [text, setText] = useState(String(value ?? ""));
  const typed = (parse: (text: string) => Json | undefined) => (event: Event) => {
    const { value } = event.currentTarget as HTMLInputElement;
    setText(value);
    onChange(parse(value));
  };
  if (schema.enum) {
    return (
      <select value={text} onChange={typed((text) => text || undefined)}>
        {schema.default === undefined && <option value="" />}
        {schema.enum.map((option) => <option key={option} value={option}>{option}</option>)}
      </select>
    );
  }
  switch (schema.type) {
    case "boolean":
      return (
        <input
          type="checkbox"
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      );
    case "number":
    case "integer":
      return (
        <input
          type="number"
          value={text}
          placeholder={String(schema.default ?? "")}
          min={schema.minimum}
          max={schema.maximum}
          step={schema.type === "integer" ? 1 : "any"}
          onInput={typed((text) => text === "" ? undefined : Number(text))}
        />
      );
    case "string":
      return <input type="text" value={text} onInput={typed((text) => text)} />;
    default:
      return <JsonField value={value} onChange={onChange} />;
  }
}

function JsonField({ value, onChange }: FieldProps): VNode {
  const [text, setText] = useState(JSON.stringify(value) ?? "");
  function read(field: HTMLTextAreaElement): void {
    setText(field.value);
    try {
      onChange(field.value.trim() === "" ? undefined : JSON.parse(field.value));
      field.setCustomValidity("");
    } catch (error) {
      // It counts as a change all the same, so that Apply can be pressed and say what is wrong.
      onChange(value);
      field.setCustomValidity(`This is not JSON. ${(error as Error).message}`);
    }
  }
  return (
    <textarea
      rows={2}
      spellcheck={false}
      value={text}
      onInput={(event) => read(event.currentTarget)}
    />
  );
}
