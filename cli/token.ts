import { dirname, join } from "node:path";
import { causeOf } from "./failure.ts";
import { tell } from "./terminal.ts";

/** The same token on every start, so that a page left open finds its way back in. */
export function lastingToken(saves: string): string {
  const file = join(saves, ".token");
  const kept = readToken(file);
  if (kept) return kept;
  const token = crypto.getRandomValues(new Uint8Array(16)).toHex();
  try {
    keepPrivately(file, token);
  } catch (error) {
    tell(`Cannot keep the token in ${saves}: ${causeOf(error)}. It lasts for this run only.`);
  }
  return token;
}

export function keepPrivately(file: string, text: string): void {
  Deno.mkdirSync(dirname(file), { recursive: true });
  const temporary = `${file}.${crypto.randomUUID()}`;
  Deno.writeTextFileSync(temporary, text, { mode: 0o600, createNew: true });
  Deno.renameSync(temporary, file);
}

/** One that others could read is no secret, and is replaced. */
function readToken(file: string): string | undefined {
  try {
    if (Deno.build.os !== "windows" && Deno.statSync(file).mode! & 0o077) return undefined;
    return Deno.readTextFileSync(file).match(/^[0-9a-f]{32}$/)?.[0];
  } catch {
    return undefined;
  }
}
