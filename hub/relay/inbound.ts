/** Nothing that a client sends is taken on trust. */
import { z } from "zod";
import { type FromClient, MAX_COMMAND, MAX_COMMAND_NESTING } from "../../rpc/lockstep/protocol.ts";
import { MAX_REPORT } from "./limits.ts";

const count = z.int().min(0);
const word = z.string().max(200);

const REPORT = z.object({
  hash: word,
  tick: count,
  failed: z.array(count),
  over: z.object({
    outcome: z.enum(["won", "lost"]).nullable(),
    scores: z.record(word, z.number()),
  }).optional(),
});

const MESSAGE = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("hello"),
    key: word,
    has: z.object({ serial: count, turn: count }).optional(),
  }),
  z.object({
    type: z.literal("command"),
    id: count,
    method: word,
    params: z.custom((it) => typeof it === "object" && it !== null && !Array.isArray(it)),
  }),
  z.object({ type: z.literal("report"), serial: count, turn: count, report: REPORT }),
  z.object({ type: z.literal("snapshot"), turn: count, packed: z.string().nullable() }),
  z.object({
    type: z.literal("trace"),
    turn: count,
    trace: z.array(z.object({ tick: count, hashes: z.record(word, word) })).nullable(),
  }),
  z.object({ type: z.enum(["reject", "replay", "pause", "resume", "end"]) }),
  z.object({ type: z.literal("kick"), id: word }),
]);

/** `undefined` for what is no message. Only an answer that was asked for may be larger than a report. */
export function readInbound(data: unknown, most = MAX_REPORT): FromClient | undefined {
  if (typeof data !== "string" || data.length > most) return undefined;
  try {
    return MESSAGE.safeParse(JSON.parse(data)).data as FromClient | undefined;
  } catch {
    return undefined;
  }
}

/** Why a command of this many characters cannot be relayed, if it cannot. */
export function excessOf(params: unknown, characters: number): string | undefined {
  if (characters > MAX_COMMAND) {
    return `A command may have ${MAX_COMMAND} characters, and this one has ${characters}.`;
  }
  if (isDeeper(params, MAX_COMMAND_NESTING)) {
    return `A command's params may nest ${MAX_COMMAND_NESTING} deep.`;
  }
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeper(inner, levels - 1));
}
