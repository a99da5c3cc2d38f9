import { deepEqual, match, ok, rejects } from "node:assert/strict";
import { ROOT } from "../support/games.ts";
import { constantsIn, statedLimits } from "./figures.ts";
import { CONTENT } from "./of_content.ts";
import { HOSTS } from "./of_hosts.ts";

/**
 * By its row in the manual, a limit's file and constants, and then its proof. That is either a
 * function that goes past the stated figures and throws what came of it, with what that says if not
 * the first figure; or the test that does so already, with some of its words.
 */
const LIMITS = { ...CONTENT, ...HOSTS };
const stated = statedLimits();

Deno.test("the manual states each limit as the code has it", () => {
  const coded = Object.entries(LIMITS).map((
    [what, [file, names]],
  ) => [what, constantsIn(file, names)]);
  deepEqual(Object.fromEntries(stated), Object.fromEntries(coded));
});

Deno.test("input past each limit is refused", async (t) => {
  for (const [what, [, , proof, words]] of Object.entries(LIMITS)) {
    if (typeof proof === "string") {
      ok(Deno.readTextFileSync(`${ROOT}/${proof}`).includes(words), `${what}: see ${proof}`);
    } else {
      const figures = stated.get(what);
      await t.step(what, () =>
        rejects(async () => await proof(...figures), ({ message }) => {
          match(message, words ?? new RegExp(`\\b${figures[0]}\\b`));
          return true;
        }));
    }
  }
});
