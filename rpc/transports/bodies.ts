/** What a plain HTTP request gives a method. */
import { Findings, formatProblem } from "../../engine/content/problem.ts";
import { readSource } from "../../engine/content/source.ts";
import type { Schema } from "../../engine/plugin/schema.ts";
import { messageOf } from "../../engine/sim/fault.ts";
import { isObject, type Json } from "../../engine/world/json.ts";
import { CallError } from "../caller.ts";
import { CODES } from "../errors.ts";

const decoder = new TextDecoder("utf-8", { fatal: true });

/** A value is read as JSON, unless its param takes text: the item `7` stays `"7"`. */
export function paramsInQuery(query: object, schema: Schema | undefined): object {
  return Object.fromEntries(
    Object.entries(query).map(([name, text]) => {
      const field = schema?.properties?.[name];
      try {
        return [name, !field || takesText(field) ? text : JSON.parse(text)];
      } catch {
        return [name, text];
      }
    }),
  );
}

function takesText({ type, enum: choices }: Schema): boolean {
  return type === "string" || Boolean(choices?.every((choice) => typeof choice === "string"));
}

/** Whatever its Content-Type, because `curl -d` calls everything a form. */
export function paramsInBody(bytes: Uint8Array): object {
  let value: unknown;
  try {
    value = JSON.parse(decoder.decode(bytes).trim() || "{}");
  } catch (error) {
    throw unreadable(`body: expected JSON: ${messageOf(error)}`);
  }
  if (isObject(value)) return value;
  throw unreadable("body: expected a JSON object of params by name");
}

/** YAML or JSON, read as a content file is. */
export function contentInBody(bytes: Uint8Array): Json {
  const findings = new Findings();
  const source = readSource(
    { name: "request", paths: ["body"], read: () => bytes },
    "body",
    findings,
  );
  if (source) return source.value;
  throw unreadable(findings.errors.map(formatProblem).join("\n"));
}

function unreadable(message: string): CallError {
  return new CallError({ code: CODES.parse, message });
}
