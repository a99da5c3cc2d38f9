import { doesNotMatch, match, throws } from "node:assert/strict";
import { checkout, ROOT } from "../../cli/checkout.ts";
import { withStrudel } from "../../cli/strudel.ts";

const read = (path) => Deno.readTextFileSync(`${ROOT}/${path}`);

Deno.test("installing the engine does not fetch Strudel, which has a lock file of its own", () => {
  doesNotMatch(read("deno.json") + read("deno.lock"), /@strudel|superdough/);
  match(read("addons/strudel/deno.lock"), /@strudel\/web/);
});

Deno.test("--strudel refuses a file that is not the add-on", () => {
  throws(
    () => withStrudel({}, checkout(), `${ROOT}/README.md`),
    /expected the file that `deno task/,
  );
});
