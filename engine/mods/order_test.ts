import { deepEqual, match } from "node:assert/strict";
import { createEngine } from "../../mod.ts";
import { loadErrors, mod } from "../../tests/support/games.ts";

const data = (id, manifest = "", version = "1.0.0") => mod(id, null, { manifest, version });

Deno.test("mods load after what they depend on, and otherwise by id, however they were found", async () => {
  const mods = [
    data("a", "requires: { c: ^1 }"),
    data("b", "optional: { d: '*', z: '*' }"),
    data("c"),
    data("d"),
  ];
  for (const found of [mods, mods.toReversed()]) {
    const { bundle } = await createEngine({ mods: found });
    deepEqual(bundle.mods.map(({ id }) => id), ["c", "a", "d", "b"]);
  }
});

Deno.test("mods that cannot go together are refused, with the reason", async () => {
  const cases = [
    [
      [data("a", "requires: { bees: '*' }"), data("bee")],
      /a\/mod.yaml:3:13 .*requires "bees".*Did you mean "bee"/,
    ],
    [[data("a", "requires: { b: ^2 }"), data("b")], /needs "b" \^2, found 1.0.0/],
    [[data("a", "optional: { b: ^2 }"), data("b")], /needs "b" \^2, found 1.0.0/],
    [[data("a", "requires: { tickwright: '>=99' }")], /needs "tickwright" >=99/],
    [[data("a", "conflicts: { b: '*' }"), data("b")], /conflicts with "b" 1.0.0/],
    [[data("a", "requires: { b: '*' }"), data("b", "requires: { a: '*' }")], /a → b → a/],
    [[data("a"), data("a")], /"a" is already used by the mod in a/],
    [[data("sound")], /already used by the game or one of its plugins/],
    [[data("world")], /reserved/],
    [[data("Big Mod")], /expected lower-case/],
    [[data("a", "", "one")], /expected like 1.0.0/],
    [[data("a", "requires: { b: newest }")], /expected a range/],
  ];
  for (const [mods, expected] of cases) match((await loadErrors({ mods }))[0], expected);
});
