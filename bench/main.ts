/** `deno task bench [name…]` prints each figure as a ratio to a peer measured in the same run. */
import type { Result } from "./measure.ts";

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
];
if (Deno.env.get("TICKWRIGHT_DATA")) SUITES.push("paths");

const ratio = (value: number): string =>
  value < 0.13 ? `1/${Math.round(1 / value)}` : value.toFixed(2);

const time = (us: number): string =>
  us >= 1000 ? `${Number((us / 1000).toPrecision(3))} ms` : `${us.toPrecision(3)} µs`;

console.log(`Deno ${Deno.version.deno}, ${navigator.hardwareConcurrency} cores\n`);
console.log("| Ours / peer | Ours | Peer | Ratio | At most |\n|---|---|---|---|---|");
for (const suite of Deno.args.length > 0 ? Deno.args : SUITES) {
  const results: AsyncIterable<Result> = (await import(`./${suite}.ts`)).default();
  for await (const { name, ours_us, peer_us, target } of results) {
    const measured = ours_us / peer_us;
    const goal = target === undefined ? "" : ratio(target) + (measured > target ? " (missed)" : "");
    console.log(`| ${[name, time(ours_us), time(peer_us), ratio(measured), goal].join(" | ")} |`);
  }
}
