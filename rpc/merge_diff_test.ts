import { deepStrictEqual, strictEqual } from "node:assert/strict";
import { mergeDiff } from "./merge_diff.ts";

Deno.test("a patch holds what was added, changed and removed, and no more", () => {
  const before = { same: [1], gone: 1, inner: { same: 1, list: [1, 2] }, toText: {} };
  const after = { same: [1], inner: { same: 1, list: [1] }, toText: "a", constructor: {} };
  deepStrictEqual(mergeDiff(before, after), {
    gone: null,
    inner: { list: [1] },
    toText: "a",
    constructor: {},
  });
});

Deno.test("objects that hold the same need no patch", () => {
  strictEqual(mergeDiff({ a: { b: [{}] }, c: undefined }, { a: { b: [{}] } }), undefined);
});
