import { deepEqual, equal, notEqual } from "node:assert/strict";
import * as fc from "fast-check";
import { hashOf } from "./digest.ts";
import { Trie } from "./trie.ts";

const key = fc.oneof(fc.nat(70), fc.nat(40_000), fc.integer({ min: 0, max: 0xffffffff }));
const writes = fc.array(fc.tuple(key, fc.option(fc.nat(9), { nil: undefined }), fc.boolean()));
const entriesOf = (trie) => trie?.map((value, key) => [key, value]) ?? [];
const sorted = (map) => [...map].sort(([a], [b]) => a - b);

Deno.test("a trie reads like a sorted map, and each sealed version stays as it was", async () => {
  await fc.assert(
    fc.property(writes, (steps) => {
      const model = new Map();
      const sealed = [];
      let [trie, owner] = [undefined, {}];
      for (const [key, value, seal] of steps) {
        trie = Trie.set(trie, key, value, owner);
        if (value === undefined) model.delete(key);
        else model.set(key, value);
        equal(trie?.get(key), value);
        // Hashing in the middle fills caches that later writes must empty.
        const hash = hashOf(trie);
        if (seal) sealed.push([trie, sorted(model), hash, owner = {}]);
      }
      sealed.push([trie, sorted(model), hashOf(trie)]);
      for (const [version, entries, hash] of sealed) {
        deepEqual(entriesOf(version), entries);
        const fresh = entries.reduce((made, [k, v]) => Trie.set(made, k, v, {}), undefined);
        equal(hashOf(fresh), hash);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("swapping two values between keys changes the hash", () => {
  const pair = (a, b) => Trie.set(Trie.set(undefined, 1, a, {}), 2, b, {});
  notEqual(hashOf(pair("x", "y")), hashOf(pair("y", "x")));
});
