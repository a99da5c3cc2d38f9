/** The narrator's endpoint, from flags. No message here repeats one, as it might hold a key. */
import type { EndpointSettings } from "../rpc/narrator/endpoint.ts";
import { Failure } from "./failure.ts";
import type { Flags } from "./flags.ts";

/** It has no flag, which any user of the machine could read in the list of processes. */
const KEY = "TICKWRIGHT_NARRATOR_KEY";
export const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function findNarrator(flags: Flags): EndpointSettings | undefined {
  const key = Deno.env.get(KEY)?.trim() || undefined;
  // The browser that `play` opens would inherit it.
  Deno.env.delete(KEY);
  if (flags.narrator === undefined) return undefined;
  const url = URL.parse(flags.narrator);
  if (!url || !/^https?:$/.test(url.protocol) || !/^([\w.-]+|\[[\da-f:]+\])$/.test(url.hostname)) {
    throw new Failure("--narrator: expected an address such as http://127.0.0.1:11434/v1.");
  }
  if (url.username || url.password) {
    throw new Failure(`--narrator: expected no name or password in the address. Set ${KEY}.`);
  }
  if (key && !/^[!-~]+$/.test(key)) throw new Failure(`${KEY}: expected ASCII with no spaces.`);
  if (key && url.protocol === "http:" && !LOOPBACK.test(url.hostname)) {
    throw new Failure(
      `--narrator: a key goes to another machine only over https. Or unset ${KEY}.`,
    );
  }
  const base = url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "");
  url.pathname = `${base || "/v1"}/chat/completions`;
  return { url: url.href, model: flags.narratorModel, key, seconds: flags.narratorTimeout };
}

/** As Deno's permissions name it. */
export function hostOf(url: string): string {
  const { hostname, port, protocol } = new URL(url);
  return `${hostname}:${port || (["https:", "wss:"].includes(protocol) ? 443 : 80)}`;
}
