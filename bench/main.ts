/**
 * `deno task bench [name…]` prints each figure as a ratio to a peer measured in the same run.
 * `name=a,b` gives a suite its arguments.
 */
import { header, type Result, row } from "./measure.ts";

const SUITES = [
  "worlds",
  "movers",
  "crowd",
  "territory",
  "sandbox",
  "mods",
  "tycoon",
  "python",
  "env",
  "relay",
  "scale",
];
if (Deno.env.get("TICKWRIGHT_DATA")) SUITES.push("paths");

const ratio = (value: number): string =>
  value < 0.13 ? `1/${Math.round(1 / value)}` : value.toFixed(2);

const time = (us: number): string =>
  us >= 1000 ? `${Number((us / 1000).toPrecision(3))} ms` : `${us.toPrecision(3)} µs`;

console.log(`Deno ${Deno.version.deno}, ${navigator.hardwareConcurrency} cores`);
let isHeaded = false;
for (const asked of Deno.args.length > 0 ? Deno.args : SUITES) {
  const [suite, ...given] = asked.split(/[=,]/);
  // A suite with a table of its own gives lines of text.
  const results: AsyncIterable<Result | string> = (await import(`./${suite}.ts`)).default(given);
  for await (const result of results) {
    if (typeof result === "string") {
      console.log(result);
      isHeaded = false;
      continue;
    }
    if (!isHeaded) console.log(header("Ours / peer", "Ours", "Peer", "Ratio", "At most"));
    isHeaded = true;
    const { name, ours_us, peer_us, target } = result;
    const measured = ours_us / peer_us;
    const goal = target === undefined ? "" : ratio(target) + (measured > target ? " (missed)" : "");
    console.log(row(name, time(ours_us), time(peer_us), ratio(measured), goal));
  }
}
