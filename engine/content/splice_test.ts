import { deepEqual, equal } from "node:assert/strict";
import * as fc from "fast-check";
import { splice, valueIn } from "./splice.ts";

const TEXT = `# Top.
tile:
  # Hard.
  rock:   {solid: true}   # Very.
  dirt:

map:
  yard:
    rows:
      - "###" # North.
      - "#.#"
    things:
    - entity: hen
      x: 1
    - { entity: cat,  x: 2 }
# End.
`;

const changed = (text, change, json = false) => {
  const value = structuredClone(valueIn(text));
  change(value);
  return splice(text, value, json);
};

Deno.test("only the characters that must change do", () => {
  const cases = [
    [(it) => it.tile.rock.solid = false, "true", "false"],
    [(it) => it.tile.rock.tags = ["a"], "true}", "true, tags: [a]}"],
    [(it) => it.tile.dirt = { solid: true }, "dirt:", "dirt: { solid: true }"],
    [(it) => it.tile.mud = {}, "dirt:\n", "dirt:\n  mud: {}\n"],
    [(it) => delete it.tile.dirt, "  dirt:\n", ""],
    [(it) => it.map.yard.rows[0] = "#.#", '"###"', '"#.#"'],
    [(it) => it.map.yard.rows.push("..."), '"#.#"\n', '"#.#"\n      - "..."\n'],
    [(it) => it.map.yard.things.shift(), "- entity: hen\n      x: 1\n    ", ""],
    [(it) => it.map.yard.things[1].x = 3, "x: 2", "x: 3"],
  ];
  for (const [change, from, to] of cases) {
    equal(changed(TEXT, change), TEXT.replace(from, to));
    const windows = (text) => "\ufeff" + text.replaceAll("\n", "\r\n");
    equal(changed(windows(TEXT), change), windows(TEXT.replace(from, to)));
  }
});

Deno.test("a JSON file stays JSON, and a shared anchor is not changed for all", () => {
  equal(
    changed('{\n  "a": {\n    "b": 1\n  }\n}\n', (it) => it.a.c = ["x"], true),
    '{\n  "a": {\n    "b": 1,\n    "c": ["x"]\n  }\n}\n',
  );
  equal(changed("a: &x { n: 1 }\nb: *x\n", (it) => it.a = { n: 2 }), undefined);
  equal(
    changed("a: &x { n: 1 }\nb: *x\n", (it) => it.b = { n: 2 }),
    "a: &x { n: 1 }\nb: { n: 2 }\n",
  );
});

Deno.test("any value can be written over any other", () => {
  const key = fc.constantFrom("a", "b", "tile", "map", "yard", "rows", "things", "#", "1", "on");
  const leaf = fc.oneof(fc.string({ maxLength: 60 }), fc.integer(), fc.constantFrom(null, true));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      leaf,
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(key, tie("value"), { maxKeys: 4 }),
    ),
  }));
  const files = fc.array(fc.dictionary(key, value, { minKeys: 1, maxKeys: 3 }), { maxLength: 4 });
  fc.assert(
    fc.property(files, (values) => {
      let text = TEXT;
      for (const next of JSON.parse(JSON.stringify(values))) {
        text = splice(text, next, false);
        deepEqual(valueIn(text), next);
      }
    }),
    { numRuns: 300, seed: 1 },
  );
});

Deno.test("comments follow their items when a list is reordered", () => {
  const text =
    "things:\n  - { a: sign }\n  # above key\n  - { a: key, x: 1 } # KEY\n  - { a: stairs, x: 2 } # STAIRS\n";
  const things = [{ a: "sign" }, { a: "stairs", x: 2 }, { a: "key", x: 5 }];
  equal(
    splice(text, { things }, false),
    "things:\n  - { a: sign }\n  - { a: stairs, x: 2 } # STAIRS\n  # above key\n  - { a: key, x: 5 } # KEY\n",
  );
});
