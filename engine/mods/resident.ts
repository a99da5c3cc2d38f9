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

/** Every run pays to put this memory back, so larger tables are handed over as they are asked for. */
const MAX_BYTES = 16_384;

const starts = new WeakMap<Content, Map<Machine, Image | undefined>>();

function tablesOf(content: Content, { id, speaker }: LoadedPlugin): Record<string, JsonObject> {
  const tables: Record<string, JsonObject> = {};
  let room = MAX_BYTES;
  for (const name of content.registry.kinds.keys()) {
    if (modOf(name) !== id) continue;
    const short = name.slice(id.length + 1);
    // A short name that the game also has is left for the engine to tell apart.
    if (content.registry.kinds.has(short)) continue;
    const all = content.all(name, speaker);
    const weight = weigh(all);
    if (weight > room) continue;
    room -= weight;
    tables[short] = all;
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
