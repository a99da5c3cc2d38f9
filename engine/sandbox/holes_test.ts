import { equal, ok } from "node:assert/strict";
import { loadQuickJs, Machine } from "./mod.ts";

const quickjs = await loadQuickJs();
const plenty = () => ({ fuel: 1e9 });

/** It leaves twenty gaps of 20 KB between what it keeps, and fills as much again in each run. */
const GAPPY = [{
  name: "gappy",
  code: `const all = Array.from({ length: 40 }, () => new Uint8Array(20000));
    for (let i = 0; i < 40; i += 2) all[i] = null;
    (input) => {
      const before = all[1][0]++ + all[39][19999]++;
      const more = input === "fill" ? Array.from({ length: 20 }, () => new Uint8Array(19000).fill(7)) : [];
      return String(before + more.length);
    }`,
}];

Deno.test("a run does not pay for the gaps that loading left, and still leaves no mark", () => {
  const base = new Machine(quickjs, [{ name: "base", code: "() => ''" }], plenty());
  const [plugged, plain] = [base, undefined].map((it) => new Machine(quickjs, GAPPY, plenty(), it));
  const cost = (machine) => {
    const meter = plenty();
    equal(machine.run("", () => "", meter), "0");
    return 1e9 - meter.fuel;
  };
  const first = cost(plugged);
  ok(first < 0.7 * cost(plain));
  equal(plugged.run("fill", () => "", plenty()), "20");
  equal(cost(plugged), first);
});
