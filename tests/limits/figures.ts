/** A limit's figures as the code has them, and as the manual states them. */
import { ROOT } from "../support/games.ts";

const UNITS = { KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30 };

/** Works out `expressions` among a file's constants, most of which it does not export. */
export function constantsIn(file, expressions) {
  const source = Deno.readTextFileSync(`${ROOT}/${file}`);
  const writtenAs = (name) =>
    source.match(new RegExp(`const ${name} = ([^]*?)( as const| satisfies .*)?;\n`))?.[1];
  const scope = new Proxy({}, {
    has: (_, name) => name in UNITS || writtenAs(name) !== undefined,
    get: (_, name) =>
      typeof name === "string" ? UNITS[name] ?? valueOf(writtenAs(name)) : undefined,
  });
  const valueOf = (code) => new Function("scope", `with (scope) return (${code});`)(scope);
  return valueOf(`[${expressions}]`);
}

/** By each row's first cell, the amounts in its second. */
export function statedLimits() {
  const page = Deno.readTextFileSync(`${ROOT}/docs/limits.md`);
  return new Map(
    [...page.matchAll(/^\| (?!What {2}|-)(.*?) *\| (.*?) *\|/gm)].map(([, what, limit]) => [
      what,
      [...limit.matchAll(/\b(\d+(?:,\d{3})*)(?: (.iB))?/g)]
        .map(([, digits, unit]) => digits.replaceAll(",", "") * (UNITS[unit] ?? 1)),
    ]),
  );
}
