import process from "node:process";
import { createInterface } from "node:readline";
import { Saves, slotOf } from "../../rpc/saves.ts";
import { Autosave } from "../../rpc/autosave.ts";
import { choicesFileOf } from "../choices_file.ts";
import { openCloud } from "../cloud.ts";
import { Failure } from "../failure.ts";
import { hostOf } from "../hosting.ts";
import type { TextJob } from "../job.ts";
import { savesOf } from "../load.ts";
import { resume } from "../resume.ts";
import { manifestOf, openLibrary } from "../shelf.ts";
import { print, printable } from "../terminal.ts";
import { type Line, TextGame } from "../text_game.ts";

const MAX_COLUMNS = 90;
const STYLES: Record<string, string> = { strong: "1", aside: "2", good: "32", bad: "31" };

function wrapped(text: string, columns: number): string {
  return text.replace(new RegExp(`(?![^\\n]{1,${columns}}$)([^\\n]{1,${columns}}) `, "gm"), "$1\n");
}

/** On a screen, text is wrapped and styled. Into a file or a pipe, each line stays whole. */
function show({ text, tone = "plain", speaker }: Line, isTyped: boolean): void {
  if (tone === "typed") return void (isTyped || print(`\n> ${text}`));
  if (tone === "strong") print("");
  const whole = speaker ? `${speaker}: ${text}` : text;
  if (!Deno.stdout.isTerminal()) return print(whole);
  const lines = wrapped(printable(whole), Math.min(Deno.consoleSize().columns - 1, MAX_COLUMNS));
  const style = Deno.noColor ? undefined : STYLES[tone];
  process.stdout.write(style ? `\x1b[${style}m${lines}\x1b[0m\n` : `${lines}\n`);
}

/** Piped lines play a new game and leave the slot alone, so that a script does the same each time. */
export async function playText(job: TextJob): Promise<number> {
  const { library, engine } = await openLibrary(job, choicesFileOf(job.saves, manifestOf(job).id));
  const { title } = engine.bundle.game;
  if (!engine.bundle.registry.plugins.has("parser")) {
    throw new Failure(`${title} is not played by typing: --text needs the plugin "parser".`);
  }
  const isTyped = Deno.stdin.isTerminal();
  const slot = slotOf(job.slot);
  const storage = savesOf(engine, job.saves);
  if (isTyped && !storage.claim(slot)) {
    throw new Failure(
      `${title} is already being played from ${storage.fileOf(slot)}.\n` +
        "Stop that game first, or play another beside it with --slot NAME.",
    );
  }
  const cloud = isTyped && job.hub
    ? await openCloud(job.hub, job.saves, engine.bundle.game.id, storage)
    : undefined;
  const { seed, options } = job;
  const { world, differences } = isTyped
    ? resume(engine, new Saves(storage), storage, job)
    : { world: engine.createWorld({ seed, options }), differences: undefined };
  const host = hostOf(job, { engine, world, storage, library });
  const note = (text: string): void => show({ text, tone: "aside" }, isTyped);
  const autosave = isTyped ? new Autosave(host, slot) : undefined;
  cloud?.serve(host, slot);
  function keepLast(): void {
    autosave?.flush();
    if (!isTyped || !storage.list().includes(slot)) return;
    note(`The last game is kept. To go back to it, type: restore ${storage.setAside(slot)}`);
  }

  show({ text: title, tone: "strong" }, isTyped);
  if (differences) note(`Resumed the slot "${slot}". To start over, type: restart`);
  else keepLast();
  for (const difference of differences ?? []) note(`Since it was saved, ${difference}.`);
  const game = new TextGame(host, (line) => show(line, isTyped), keepLast);
  game.begin(!differences);

  const lines = createInterface({
    input: process.stdin,
    output: isTyped ? process.stdout : undefined,
    crlfDelay: Infinity,
  });
  function prompt(): void {
    if (!isTyped) return;
    print("");
    lines.prompt();
  }
  prompt();
  for await (const line of lines) {
    if (line.trim() !== "" && !await game.play(line)) break;
    // A closed terminal ends the process without warning.
    autosave?.flush();
    prompt();
  }
  lines.close();
  if (isTyped) print("");
  const isLost = autosave?.flush() === false;
  await cloud?.leave();
  return isLost ? 1 : 0;
}
