import { ok } from "node:assert/strict";
import { ROOT } from "../cli/process.ts";

/** The first block of code in that language in `docs/ship.md`. */
export function exampleOf(language) {
  return Deno.readTextFileSync(`${ROOT}/docs/ship.md`).split(`\`\`\`${language}\n`)[1].split(
    "```",
  )[0];
}

/** Gives what a program prints. */
export async function succeed(program, args, options) {
  const { success, stdout, stderr } = await new Deno.Command(program, { args, ...options })
    .output();
  ok(success, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}
