import { NotJson, pathText } from "../world/json.ts";
import type { LoadedPlugin } from "./loaded.ts";

const MAX_MESSAGE = 1000;

const places = new WeakMap<object, string>();

/** Notes the line of a mod's source at which an error arose. The first, innermost, note stands. */
export function place<E>(error: E, where: string | undefined): E {
  if (where && error instanceof Object && !places.has(error)) places.set(error, where);
  return error;
}

export function messageOf(error: unknown): string {
  if (error instanceof NotJson && error.path.length > 0) {
    return `${pathText(error.path)}: ${error.message}`;
  }
  return error instanceof Error ? error.message : String(error);
}

/** A plugin's code threw, or a mod went over a limit. Its work was undone. */
export class Fault extends Error {
  override name = "Fault";
  /** The id of the plugin or mod to blame. */
  readonly plugin: string;
  readonly overran: boolean;

  constructor(plugin: LoadedPlugin, label: string, cause: unknown) {
    const where = cause instanceof Object ? places.get(cause) : undefined;
    const who = `${plugin.isMod ? "mod" : "plugin"} "${plugin.id}"`;
    const what = messageOf(cause).slice(0, MAX_MESSAGE);
    super(`${where ? `${where}  ` : ""}${who}, ${label}: ${what}`, { cause });
    this.plugin = plugin.id;
    this.overran = cause instanceof Overrun;
  }
}

/**
 * A mod went over a limit. Nothing may catch this on its way out to the mod's outermost handler,
 * where it becomes a {@link Fault}.
 */
export class Overrun extends Error {
  override name = "Overrun";

  constructor(readonly culprit: LoadedPlugin, message: string) {
    super(message);
  }
}
