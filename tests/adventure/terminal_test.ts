import { deepEqual, equal, match } from "node:assert/strict";
import { join } from "node:path";
import { Process, scratch } from "../cli/process.ts";
import { COTTAGE } from "./typing.ts";

Deno.test("piped lines, with CRLF, a BOM and blanks, play, save, restore, undo, restart and quit", async () => {
  using game = scratch(COTTAGE);
  using saves = scratch();
  await using process = new Process(["play", game.path, "--text", "--saves", saves.path]);
  const lines = ["take fish", "", "SAVE", "eat fish", "undo", "drop it", "restore lost", "restore"];
  const more = ["i", "x".repeat(201), "\x1b[2Jrestart", "restart", "i", "quit", "take box"];
  await process.write("\uFEFF" + [...lines, ...more].join("\r\n"));
  const { code, lines: printed, stderr } = await process.end();
  deepEqual([code, stderr], [0, ""]);
  const expected = [
    "> take fish\nYou take the fish.",
    'Saved as "saved".',
    "A bone.",
    "Undone: eat fish",
    'no save in the slot "lost"',
    'Restored "saved".',
    "You are carrying a fish.",
    "A line may have 200 characters.",
    "> restart\n\nGreat Hall",
    "You are carrying nothing.\n\n> quit$",
  ];
  match(printed.join("\n"), new RegExp(expected.join("[^]*")));
  equal(printed.join("").includes("\x1b"), false);
  const files = [...Deno.readDirSync(join(saves.path, "cottage"))].map(({ name }) => name);
  deepEqual(files.filter((name) => name.endsWith(".json")), ["saved.json"]);
});
