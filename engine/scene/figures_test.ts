import { deepEqual } from "node:assert/strict";
import { duration, figure } from "./figures.ts";

Deno.test("a figure has three digits, and rounds up into the next letter", () => {
  deepEqual(
    [1_250_000, 999_600, -1500, 0, 0.256].map((value) => figure(value, { prefix: "$" })),
    ["$1.25M", "$1M", "-$1.5K", "$0", "$0.256"],
  );
});

Deno.test("a duration has its two largest units", () => {
  deepEqual([12_000, 86_400, 90_061, 59.9, 0].map(duration), [
    "3h 20m",
    "1d",
    "1d 1h",
    "59s",
    "0s",
  ]);
});
