import { throws } from "node:assert/strict";
import { findGame } from "./places.ts";

Deno.test("a manifest under a near name is pointed out", () => {
  for (const name of ["game.yml", "game.yaml.txt"]) {
    const cwd = Deno.makeTempDirSync();
    Deno.writeTextFileSync(`${cwd}/${name}`, "id: near");
    const message = `. is not a game: expected a folder with a game.yaml in it, found ${name}.`;
    throws(() => findGame({ games: new Map(), cwd }, "."), { message });
    Deno.removeSync(cwd, { recursive: true });
  }
});
