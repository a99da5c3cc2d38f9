import { match } from "node:assert/strict";
import { tickwright } from "../docs/shell.ts";
import { scratch } from "./process.ts";

Deno.test("a mod finds the game that it requires in a folder of that name", async () => {
  using files = scratch({
    "moth/game.yaml": "{ id: moth, title: Moth }",
    "mods/tips/mod.yaml": `{ id: tips, version: 1.0.0, requires: { moth: "*" } }`,
  });
  match(await tickwright(["check", "mods/tips"], files.path), /no errors/);
});
