/** A relay is someone else's server, so what it sends is checked before it is acted on. */
import * as z from "zod";
import type { FromRelay } from "./protocol.ts";

const { looseObject: object } = z;
const count = z.int().min(0);
const text = z.string();

const ENTRY = z.union([
  object({ actor: text, id: count, method: text, params: object({}) }),
  object({ actor: text, joins: text }),
  object({ actor: text, leaves: z.literal(true) }),
]);

const STATE = object({
  phase: text,
  turn: count,
  members: z.array(object({ id: text, name: text, actor: text.nullable() })),
  desyncs: z.array(object({ name: text, plugins: z.array(text) })),
  result: object({ hash: text.nullable(), scores: z.array(object({})) }).nullable(),
});

const FOOTING = z.union([
  object({ turn: count, ticks: count, packed: text, hash: text }),
  object({ turn: count, ticks: count, start: object({}) }),
]);

const MESSAGE = z.discriminatedUnion("type", [
  object({
    type: z.literal("turn"),
    turn: count,
    ticks: count,
    entries: z.array(ENTRY).optional(),
  }),
  object({ type: z.literal("welcome"), you: text, lastId: count, reported: count, turn: count }),
  object({ type: z.literal("state"), state: STATE }),
  object({ type: z.literal("footing"), footing: FOOTING, serial: count, reported: count }),
  object({ type: z.literal("refused"), id: count.optional(), reason: text }),
  object({ type: z.literal("ask"), for: z.enum(["snapshot", "trace"]), turn: count }),
  object({ type: z.literal("replay"), replay: object({}).nullable() }),
  object({ type: z.literal("farewell"), reason: text, parts: z.record(text, text).optional() }),
]);

const GARBLED = "The relay sent a message that this version of Tickwright cannot read.";

/** What is no message is taken as a farewell. */
export function readFromRelay(data: string): FromRelay {
  try {
    const message = JSON.parse(data);
    if (z.validate(MESSAGE, message)) return message as FromRelay;
  } catch {
    // It is not JSON.
  }
  return { type: "farewell", reason: GARBLED };
}
