import assert from "node:assert/strict";
import { completions, readCommand } from "./command_line.ts";

Deno.test("params may be JSON or YAML, with or without braces", () => {
  const lines = [`a.b {"item":"x:y","n":2}`, "a.b item: x:y, n: 2", " a.b{ item: x:y, n: 2 } "];
  for (const line of lines) {
    assert.deepEqual(readCommand(line), { method: "a.b", params: { item: "x:y", n: 2 } });
  }
  assert.deepEqual(readCommand("a.b"), { method: "a.b", params: {} });
  assert.throws(() => readCommand("a.b n: ["));
});

Deno.test("a line completes to a method, then its unused params, then their choices", () => {
  const params = [
    { name: "way", required: true, schema: { enum: ["up", "down"] } },
    { name: "wait", required: false, schema: {} },
  ];
  const methods = ["remove.all", "move.to"].map((name) => ({ name, description: "", params }));
  const lines = (line: string) => completions(line, methods).map((it) => it.line);
  assert.deepEqual(lines("move"), ["move.to ", "remove.all "]);
  assert.deepEqual(lines("move.to way: d"), ["move.to way: down"]);
  assert.deepEqual(lines("move.to way: up, w"), ["move.to way: up, wait: "]);
});
