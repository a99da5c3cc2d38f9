import { ok } from "node:assert/strict";

/** Gives what a program prints. */
export async function succeed(program, args, options) {
  const { success, stdout, stderr } = await new Deno.Command(program, { args, ...options })
    .output();
  ok(success, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}
