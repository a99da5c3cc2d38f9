/** `tickwright hub` as a user runs it. */
import { Process } from "../cli/process.ts";
import { clientsOf } from "../support/hub.ts";
import { RACE } from "./race.ts";

export async function runHub({ flags, env }) {
  const process = new Process(["hub", RACE, "--port=0", ...flags], { env });
  const address = await process.line();
  return {
    address,
    ...clientsOf(address),
    end: (signal) => process.end(signal),
    [Symbol.asyncDispose]: () => process[Symbol.asyncDispose](),
  };
}
