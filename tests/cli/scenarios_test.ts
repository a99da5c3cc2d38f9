import { deepStrictEqual, match, ok } from "node:assert/strict";
import { ROOT, run, scratch } from "./process.ts";

const MOD = {
  "a/mod.yaml": "{ id: a, version: 1.0.0 }",
  "a/main.ts": `export default { state: { n: 1 }, hooks: { onDayStart(ctx, { day }) {
    if (day === 4) throw new Error("a bad day");
  } } };`,
};

Deno.test("the built-in games' scenarios pass", async () => {
  for (const name of ["farm", `${ROOT}/games/farm/mods/rain`]) {
    const { code, lines, stderr } = await run(["test", name]);
    deepStrictEqual([code, stderr], [0, ""], lines.join("\n"));
    match(lines.at(-1)!, /^[1-9]\d* passed, 0 failed$/);
  }
});

Deno.test("a failing scenario gives its line, its step and what was found", async () => {
  const failures = [
    [
      'expect: tick == 0 and item.count("gold") + 1 < time.now.day',
      'item.count("gold") + 1 is 61 time.now.day is 1',
    ],
    ["expect: not (time.now.day in [1, 2])", "time.now.day is 1"],
    ["item.take: { item: gold, count: =60 + 1 }", "it was refused"],
    ["{ time.sleep: , refused: true }", "expected a refusal"],
    ["{ item.take: { item: egg }, refused: closed }", 'expected a reason with "closed"'],
    ["time.sleep: }, { event: dayStart, when: event.day == 3", 'found 0 dayStart {"day":2'],
    ["state: { a: { n: 2 } }", "a.n: expected 2, found 1"],
    ["{ repeat: 5, steps: [time.sleep: ] }", '(round 3 of 5) fault: a/main.ts:2 mod "a"'],
    ["time.slep: ", 'Did you mean "time.sleep"'],
    ["expcet: tick", 'Did you mean "expect"'],
    ["expect: time.now.dya", 'unknown field "dya"'],
  ];
  const text = failures.map(([step], i) =>
    `s${i}: { steps: [${
      step[0] === "{" ? step : `{ ${step.replace(/^expect: (.*)/, "expect: '$1'")} }`
    }] }\n`
  );
  using folder = scratch({
    ...MOD,
    "a/tests/a.yaml": `${text.join("")}good: { steps: [step: 1] }`,
  });
  const { code, lines } = await run(["test", "--mods=a"], { cwd: folder.path });
  deepStrictEqual([code, lines.at(-1)], [1, `1 passed, ${failures.length} failed`]);
  const reports = lines.join(" ").replace(/ +/g, " ").split("FAIL").slice(1);
  failures.forEach(([, found], i) => {
    ok(reports[i].includes(`a/tests/a.yaml:${i + 1}:`) && reports[i].includes(found), reports[i]);
  });
});

Deno.test("state that a trusted mod hides from the world fails the replay", async () => {
  using folder = scratch({
    ...MOD,
    "a/main.ts":
      "export default { state: { n: 0 }, systems: [{ run(ctx) { ctx.state.n = Math.random(); } }] };",
    "a/tests/a.yaml": "one tick: { steps: [step: 1] }",
  });
  const { code, lines } = await run(["test", "a", "--trust=a"], { cwd: folder.path });
  deepStrictEqual([code, /replaying/.test(lines[1])], [1, true]);
});

Deno.test("a wrong setting in a scenario is reported there", async () => {
  using folder = scratch({
    ...MOD,
    "a/tests/a.yaml": "wet:\n  settings: { rain: { chanec: 1 } }\n  steps: [step: 1]",
  });
  const { lines } = await run(["test", "a"], { cwd: folder.path });
  match(lines[1], /a\/tests\/a.yaml:2:23 .*Did you mean "chance"/);
});

Deno.test("having no scenarios is a failure", async () => {
  using folder = scratch(MOD);
  const { code, lines, stderr } = await run(["test", "a"], { cwd: folder.path });
  deepStrictEqual([code, lines], [1, ["0 passed, 0 failed"]]);
  match(stderr, /no scenarios.*a\/tests/);
});
