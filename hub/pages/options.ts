/** A game's options as the fields of a form, made from their schemas. */
import { html } from "hono/html";
import type { Bundle } from "../../engine/game/bundle.ts";
import type { Schema } from "../../engine/plugin/schema.ts";
import type { Html } from "./frame.ts";

const UNSET = "The game's own";

/** Only choices, numbers and switches: the API takes the rest. One left blank is not sent. */
export function optionFields(bundle: Bundle): Html[] {
  return Object.entries(bundle.registry.options.properties ?? {})
    .flatMap(([option, schema]) => fieldFor(option, schema, bundle) ?? []);
}

function fieldFor(option: string, schema: Schema, bundle: Bundle): Html | undefined {
  const { type, description, minimum, maximum } = schema;
  const name = `options.${option}`;
  const label = option[0].toUpperCase() + option.slice(1).replace(/[A-Z]/g, " $&").toLowerCase();
  if (type === "boolean") {
    const checked = schema.default === true && "checked";
    return html`<label class="check"><input name="${name}" type="checkbox" ${checked}> ${label}</label>`;
  }
  const note = description && html`<small>${description}</small>`;
  if (type === "integer" || type === "number") {
    const range = minimum !== undefined && maximum !== undefined && ` (${minimum} to ${maximum})`;
    return html`<label><span>${label}${range}</span>
      <input name="${name}" type="number" step="${type === "integer" ? 1 : "any"}"
        min="${minimum}" max="${maximum}" placeholder="${UNSET}">${note}
    </label>`;
  }
  const choices = choicesOf(schema, bundle)
    ?.map(([value, text]) => html`<option value="${value}">${text}</option>`);
  return choices && html`<label>${label}
    <select name="${name}"><option value="">${UNSET}</option>${choices}</select>${note}
  </label>`;
}

function choicesOf(schema: Schema, { content }: Bundle): string[][] | undefined {
  if (schema.format !== "ref") return schema.enum?.map((value) => [value, value]);
  return [...content.entries.get(schema["x-kind"]!) ?? []].map(([id, entry]) => {
    const name = (entry as { name?: unknown } | null)?.name;
    return [id, typeof name === "string" && name ? name : id];
  });
}
