/**
 * Keeps the content of a mod's own kinds inside its sandbox. Handing a table over as JSON costs far
 * more than the rule that reads it, and content seldom changes.
 */
import type { Content } from "../content/content.ts";
import { modOf } from "../content/names.ts";
import type { Image } from "../sandbox/image.ts";
import { GuestError, type Machine, Trap } from "../sandbox/mod.ts";
import type { Activation } from "../sim/activation.ts";
import { HANDLER_FUEL } from "../sim/budget.ts";
import type { LoadedPlugin } from "../sim/loaded.ts";
import { type JsonObject, weigh } from "../world/json.ts";

/** Every run pays to put this memory back, so what is beyond it is handed over as it is asked for. */
const MAX_BYTES = 65_536;

const starts = new WeakMap<Content, Map<Machine, Image | undefined>>();

function tablesOf(content: Content, { id, speaker }: LoadedPlugin): Record<string, JsonObject> {
  const tables: Record<string, JsonObject> = {};
  const large: [string, JsonObject][] = [];
  let room = MAX_BYTES;
  for (const name of content.registry.kinds.keys()) {
    if (modOf(name) !== id) continue;
    const short = name.slice(id.length + 1);
    // A short name that the game also has is left for the engine to tell apart.
    if (content.registry.kinds.has(short)) continue;
    const all = content.all(name, speaker);
    const weight = weigh(all);
    if (weight > room) large.push([short, all]);
    else [tables[short], room] = [all, room - weight];
  }
  // Or the one entry that took a table past the room would make every other dear.
  for (const [short, all] of large) {
    const some = Object.entries(all).filter(([, entry]) => {
      const weight = weigh(entry);
      return weight <= room && (room -= weight) >= 0;
    });
    if (some.length > 0) tables[`some ${short}`] = Object.fromEntries(some);
  }
  return tables;
}

function prepare(machine: Machine, tables: Record<string, JsonObject>): Image | undefined {
  if (Object.keys(tables).length === 0) return undefined;
  try {
    return machine.prepare(JSON.stringify(tables), { fuel: HANDLER_FUEL });
  } catch (error) {
    // A mod that has used up its memory, or tampered with built-ins, can still ask for content.
    if (error instanceof Trap || error instanceof GuestError) return undefined;
    throw error;
  }
}

/** The memory that a handler starts from. It depends on the content alone, and so does its fuel. */
export function startFor(machine: Machine, activation: Activation): Image | undefined {
  const { content } = activation.runner;
  if (content.draft || activation.outer) return undefined;
  let known = starts.get(content);
  if (!known) starts.set(content, known = new Map());
  if (!known.has(machine)) {
    known.set(machine, prepare(machine, tablesOf(content, activation.plugin)));
  }
  return known.get(machine);
}
