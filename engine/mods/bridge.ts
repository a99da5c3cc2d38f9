/** The engine's end of the wall around a mod: it runs handlers there and serves their requests. */
import type { Batch, Port } from "../plugin/port.ts";
import { Refusal } from "../plugin/refusal.ts";
import { GuestError, type Machine, Trap } from "../sandbox/mod.ts";
import type { Activation } from "../sim/activation.ts";
import { COST, OUT_OF_FUEL } from "../sim/budget.ts";
import { messageOf, Overrun, place } from "../sim/fault.ts";
import type { Json, JsonObject } from "../world/json.ts";
import type { Answer, Entry, Exit, Failure } from "./guest.ts";
import { startFor } from "./resident.ts";

type Operation = Exclude<keyof Port, "tick" | "actor" | "readOnly" | "remote" | "stale" | "draft">;

/** All that a mod may ask for. An activation has other methods, which are not for mods. */
// deno-fmt-ignore
const OPERATIONS: ReadonlySet<string> = new Set<Operation>([
  "state", "member", "keys", "whole", "commit", "settings", "get", "set", "spawn", "remove", "find",
  "chunks", "readChunk", "writeChunk", "getCell", "getBlock", "setCell", "cells", "clearGrid", "call", "whyNot",
  "content", "emit", "after", "random", "math", "log", "spend",
]);

export const LIMITS: Record<Trap["kind"], string> = {
  fuel: OUT_OF_FUEL,
  stack: "nested its calls too deeply; is there a recursion with no end?",
  memory: "ran out of memory",
};

/** The file and line in the mod for a stack trace. */
export type Locate = (stack: string) => string | undefined;

type Request = [Operation | "tick" | "actor", ...never[]];

function serve(activation: Activation, [operation, ...args]: Request): Answer {
  if (operation === "tick" || operation === "actor") {
    return [activation.stale, activation[operation]];
  }
  if (!OPERATIONS.has(operation)) throw new TypeError("unknown operation");
  let value: unknown = (activation[operation] as (...args: never[]) => unknown)(...args);
  if (operation === "math") value = String(value);
  if (operation === "readChunk") {
    const [ids, tables] = value as Batch;
    value = [ids, tables.map(([fields, data]) => [fields, Array.from(data)])];
  }
  return value === undefined ? [activation.stale] : [activation.stale, value];
}

export function runInSandbox(
  machine: Machine,
  locate: Locate,
  activation: Activation,
  handler: number,
  answers: boolean,
  args: Json[],
): unknown {
  const { budget } = activation.runner;
  const flags = Number(activation.readOnly) + 2 * Number(activation.outerPending) +
    4 * Number(answers);
  const entry: Entry = [8 * handler + flags, activation.state()[0] as JsonObject | number, ...args];
  const errors: unknown[] = [];
  const meter = { fuel: budget.left };
  let overrun: Overrun | undefined;

  function host(text: string, parcel?: { value: unknown; size: number }): string | unknown[] {
    let answer: Answer;
    let isBulk = false;
    try {
      budget.spend(budget.left - meter.fuel + (parcel?.size ?? text.length) * COST.item);
      const request = (parcel ? parcel.value : JSON.parse(text)) as Request;
      answer = serve(activation, request);
      isBulk = request[0] === "member" && request[3] === true;
    } catch (error) {
      if (error instanceof Overrun) {
        // An empty meter makes the machine stop where it is, and tell the line.
        overrun = error;
        meter.fuel = 0;
        return "";
      }
      const refusal = error instanceof Refusal;
      answer = { message: messageOf(error), refusal, token: errors.push(error) - 1 };
    }
    meter.fuel = budget.left;
    return isBulk ? answer as unknown[] : JSON.stringify(answer);
  }

  let output: string;
  try {
    output = machine.run(JSON.stringify(entry), host, meter, startFor(machine, activation));
  } catch (error) {
    if (!(error instanceof Trap || error instanceof GuestError)) throw error;
    const where = locate(error.guestStack);
    if (overrun) throw overrun.culprit === activation.plugin ? place(overrun, where) : overrun;
    if (error instanceof Trap) {
      place(budget.overrun(error.kind === "fuel" ? budget.outOfFuel : LIMITS[error.kind]), where);
    }
    budget.spend(budget.left - meter.fuel);
    throw place(new Error(error.message), where);
  }
  budget.spend(budget.left - meter.fuel + output.length * COST.item);

  if (output === "") return undefined;
  const exit: Exit | Failure = output[0] === "="
    ? [[JSON.parse(output.slice(1))]]
    : JSON.parse(output);
  if (Array.isArray(exit)) {
    if (exit[0]) activation.commit(exit[0]);
    return exit[1];
  }
  const { message, refusal, stack, token } = exit;
  // A refusal is made anew, so that it has this mod's line and not the line that refused.
  const own = Number.isInteger(token) && !refusal ? errors[token!] : undefined;
  const text = String(message).slice(0, 2000);
  throw place(own ?? (refusal ? new Refusal(text) : new Error(text)), locate(String(stack)));
}
