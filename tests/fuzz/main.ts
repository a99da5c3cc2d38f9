/** `deno task fuzz [TARGET...] [--times N] [--from CASE] [--cases N] [--games a,b]` */
import { parseArgs } from "node:util";
import { GAMES } from "../support/play.ts";
import { Fuzzer, QUICK } from "./fuzzer.ts";

const text = { type: "string" };
const { values, positionals } = parseArgs({
  args: Deno.args,
  allowPositionals: true,
  options: { times: text, from: text, cases: text, games: text },
});
const games = values.games?.split(",") ?? GAMES;

using fuzzer = new Fuzzer();
for (const name of positionals.length > 0 ? positionals : Object.keys(QUICK)) {
  if (!Object.hasOwn(QUICK, name)) throw new Error(`Expected one of ${Object.keys(QUICK)}.`);
  const cases = Number(values.cases ?? QUICK[name] * Number(values.times ?? 50));
  const job = { name, from: Number(values.from ?? 0), cases, games };
  const { taken, refused, faults, seconds } = await fuzzer.run(job);
  console.log(
    `${name}: ${taken} taken, ${refused} refused, ${faults.length} faults, ${seconds.toFixed(1)} s`,
  );
  const placeOf = ({ what }) => what.match(/file:\S+/)?.[0] ?? what.slice(0, 50);
  for (const [{ seed, what, input }, ...alike] of Map.groupBy(faults, placeOf).values()) {
    const lines = what.split("\n").slice(0, 4).map((line) => line.slice(0, 250));
    console.log(
      `  case ${seed} and ${alike.length} alike: ${input.slice(0, cases > 1 ? 200 : undefined)}`,
    );
    console.log(lines.map((line) => `    ${line}`).join("\n"));
    Deno.exitCode = 1;
  }
}
