import assert from "node:assert/strict";
import { mergePatch } from "./merge_patch.ts";

Deno.test("a patch merges objects, replaces arrays and removes nulls", () => {
  const patched = mergePatch(
    { a: { b: 1, c: 2 }, list: [1, 2], gone: 1 },
    { a: { c: 3 }, list: [3], gone: null, added: { kept: 1, dropped: null } },
  );
  assert.deepEqual(patched, { a: { b: 1, c: 3 }, list: [3], added: { kept: 1 } });
});

Deno.test("a patch leaves its target alone and shares what it does not touch", () => {
  const target = { touched: { n: 1 }, untouched: { n: 1 } };
  const patched = mergePatch(target, { touched: { n: 2 } }) as typeof target;
  assert.equal(target.touched.n, 1);
  assert.equal(patched.untouched, target.untouched);
});

Deno.test("a key named __proto__ is ordinary data", () => {
  const patch = '{"__proto__":{"n":1}}';
  assert.equal(JSON.stringify(mergePatch({}, JSON.parse(patch))), patch);
});
