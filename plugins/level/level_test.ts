import { equal, throws } from "node:assert/strict";
import { createEngine, Refusal } from "../../mod.ts";
import { builtIn } from "../../tests/support/games.ts";

const engine = await createEngine({ game: builtIn("sokoban") });
const start = (level) => engine.createWorld({ options: { level } });
const ROWS = ["  ####", "###  #", "#@$ .#", "######"];

Deno.test("a level reads the same however it was typed or pasted", () => {
  const picture = (level) => {
    const { tiles, sprites, stage } = start(level).scene();
    return JSON.stringify([tiles, sprites, stage]);
  };
  const variants = [
    ROWS.join("\r\n") + "\r\n",
    "\ufeff" + ROWS.join("\n"),
    "; 12\n\n" + ROWS.join("\n") + "\n\n",
    ROWS.map((row) => `    ${row}  `).join("\n"),
    ROWS.join("\n").replaceAll(" ", "-"),
    ROWS.join("\n\n"),
    ROWS.join("\n").replaceAll(" ", "\u00a0"),
    ["Level #1", "```", ...ROWS, "```", "Title: The first - and last."].join("\n"),
  ];
  for (const level of variants) equal(picture(level), picture(ROWS.join("\n")), level);
});

Deno.test("a malformed level is refused with the cause", () => {
  const cases = {
    " \n": /it is empty/,
    "#####\n# $.#\n#####": /expected one player, found 0/,
    "######\n#@$.@#\n######": /found 2 \(the second at line 2, column 5\)/,
    "######\n#@$$.#\n######": /crates: 2, goals: 1/,
    "###\n#@#\n###": /at least one/,
    "; a\n#####\n#@$x#\n#####": /line 3, column 4: expected one of .* found "x"/,
    "#####\n#@$.#\n#\t###": /line 3, column 2: .* found "\\t"/,
    "#####\n#@$.\n#####": /not closed by walls.*line 2, column 4/,
    "#####\n#@$.#\n#####\n $.": /line 4, column 2: "\$" is walled off/,
    ["#".repeat(200)]: /at most 128 rows and columns/,
    ["#\n".repeat(20_000)]: /at most 128 rows and columns/,
  };
  for (const [level, cause] of Object.entries(cases)) {
    throws(
      () => start(level),
      (error) => error instanceof Refusal && cause.test(error.reason),
      level,
    );
  }
});

Deno.test("a refused reset leaves the level in play", () => {
  const world = start(ROWS.join("\n"));
  const hash = world.hash();
  throws(() => world.reset({ options: { level: "?" } }), Refusal);
  equal(world.hash(), hash);
});
