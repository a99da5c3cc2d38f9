import { show } from "../content/problem.ts";
import { describeMistake, type Mistake, shapeOf } from "../content/validate.ts";
import { Refusal } from "../plugin/refusal.ts";
import type { Schema } from "../plugin/schema.ts";
import { messageOf } from "../sim/fault.ts";
import { isObject } from "../world/json.ts";

/** A save, snapshot or replay cannot be used. The world and the file are as they were. */
export class Unreadable extends Refusal {
  override name = "Unreadable";
}

type Stored = "save" | "snapshot" | "replay";

export function damaged(what: Stored, why: string): Unreadable {
  return new Unreadable(`The ${what} is damaged: ${why}${/[.?]$/.test(why) ? "" : "."}`);
}

/** A plugin's state has no schema, so some of what is wrong with it shows only when it is used. */
export function usingStored<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Unreadable(`The game cannot go on from what is stored here (${messageOf(error)}).`);
  }
}

/** Checks the format's name, then its version, then the shape, so that the right cause is named. */
export function readFormat<T>(what: Stored, version: number, schema: Schema<T>, value: unknown): T {
  const format = `tickwright-${what}`;
  if (!isObject(value) || value.format !== format) {
    const found = show(isObject(value) ? value.format : value);
    throw new Unreadable(`This is not a ${what}: expected the format "${format}", found ${found}.`);
  }
  if (typeof value.version === "number" && value.version > version) {
    throw new Unreadable(
      `The ${what} is from a newer Tickwright: it has format version ${value.version}, and this ` +
        `one reads up to ${version}. Update Tickwright to open it.`,
    );
  }
  if (value.version !== version) throw damaged(what, `its version is ${show(value.version)}`);
  const mistakes: Mistake[] = [];
  const checked = shapeOf(schema, value, undefined, mistakes);
  if (checked === undefined) throw damaged(what, describeMistake(mistakes[0]));
  return checked as T;
}
