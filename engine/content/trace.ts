import {
  isList,
  isObject,
  type Json,
  type JsonObject,
  type Path,
  pathText,
} from "../world/json.ts";
import type { Position } from "./problem.ts";
import { type Source, within } from "./source.ts";

/** One field of an entry, and where its value came from. */
export interface Explained extends Position {
  path: string;
  value: Json;
  /** A mod's id, `game`, `kit NAME` or `content.put`. */
  by: string;
  /** Nobody wrote it; the position is that of the thing around it. */
  default: boolean;
}

/** Who wrote each part of a value, once patches have had their turn. */
export class Trace implements Source {
  readonly #replaced = new Map<string, Trace>();

  constructor(private source: Source, readonly by: string) {}

  get value(): Json {
    return this.source.value;
  }

  member(key: string | number): Trace {
    let trace = this.#replaced.get(String(key));
    if (!trace) {
      const written = (this.source.value as JsonObject | null | undefined)?.[key] as Json;
      this.replace(key, trace = new Trace(within(this.source, [key], written), this.by));
    }
    return trace;
  }

  replace(key: string | number, trace: Trace): void {
    this.#replaced.set(String(key), trace);
  }

  at(path: Path): Trace {
    return path.reduce<Trace>((trace, key) => trace.member(key), this);
  }

  locate(path: Path, part?: "key"): Position {
    return this.at(path).source.locate([], part);
  }

  /** `value` is the checked value that this traces. */
  explain(value: Json, path: Path = []): Explained[] {
    const members = isList(value)
      ? [...value.entries()]
      : isObject(value)
      ? Object.entries(value)
      : [];
    // A short list of plain values from one hand reads better on one line.
    const whole = isList(value) && JSON.stringify(value).length <= 60 &&
      members.every(([key, item]) => typeof item !== "object" && this.member(key).by === this.by);
    if (members.length > 0 && !whole) {
      return members.flatMap(([key, item]) => this.member(key).explain(item, [...path, key]));
    }
    const unwritten = this.source.value === undefined;
    return [{ path: pathText(path), value, ...this.locate([]), by: this.by, default: unwritten }];
  }
}
