/** What is typed at the console: a method's name, then its params as JSON or YAML. */
import { parse } from "yaml";
import type { Call } from "../../engine/world/json.ts";

/** As `rpc.discover` gives it. */
export interface MethodEntry {
  name: string;
  description: string;
  params: {
    name: string;
    description?: string;
    required: boolean;
    schema: { type?: string; enum?: string[] };
  }[];
}

export interface Completion {
  label: string;
  note: string;
  /** The whole line once it is taken. */
  line: string;
}

/** The braces around the params may be left out. Throws if they cannot be read. */
export function readCommand(line: string): Call {
  const [, method, rest] = line.trim().match(/^([^\s{]*)\s*(.*)$/s)!;
  const params = parse(rest.startsWith("{") ? rest : `{${rest}}`, { prettyErrors: false });
  return { method, params };
}

export function completions(line: string, methods: readonly MethodEntry[]): Completion[] {
  const [, name, rest] = line.trimStart().match(/^([^\s{]*)(.*)$/s)!;
  if (rest === "") {
    const starts = (method: MethodEntry) => Number(method.name.startsWith(name));
    return methods.filter((method) => method.name.toLowerCase().includes(name.toLowerCase()))
      .sort((a, b) => starts(b) - starts(a) || a.name.length - b.name.length)
      .map(({ name, description }) => ({ label: name, note: description, line: `${name} ` }));
  }
  const params = methods.find((method) => method.name === name)?.params ?? [];
  const [, key, typed] = rest.match(/(\w+):\s+([\w-]*)$/) ?? rest.match(/(?:^|[{,])\s*()(\w*)$/) ??
    [];
  if (typed === undefined) return [];
  const stem = line.slice(0, line.length - typed.length);
  if (key) {
    return (params.find((param) => param.name === key)?.schema.enum ?? [])
      .filter((value) => value.startsWith(typed) && value !== typed)
      .map((value) => ({ label: value, note: "", line: stem + value }));
  }
  return params
    .filter((param) => param.name.startsWith(typed) && !rest.includes(`${param.name}:`))
    .map(({ name, description, required, schema }) => ({
      label: name,
      note: [required && "required", schema.type, description].filter(Boolean).join(", "),
      line: `${stem}${name}: `,
    }));
}
