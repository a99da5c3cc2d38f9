import { dirname, join } from "node:path";
import { stringify } from "yaml";
import type { Choices } from "../engine/mods/choices.ts";
import { causeOf, Failure } from "./failure.ts";
import { writeDurably } from "./save_folder.ts";

/** Beside the game's saves. Only a `.json` there is a slot. */
export function choicesFileOf(saves: string, gameId: string): string {
  return join(saves, gameId, "mods.yaml");
}

/** Leaves the old file or the new, whatever interrupts it. */
export function writeChoices(file: string, choices: Choices): void {
  // Named as a save's temporary file is, so that the next save clears away one that is left.
  const temporary = join(dirname(file), `.mods.${crypto.randomUUID()}.tmp`);
  try {
    Deno.mkdirSync(dirname(file), { recursive: true });
    writeDurably(temporary, stringify(choices));
    Deno.renameSync(temporary, file);
  } catch (error) {
    throw new Failure(`Cannot write ${file}: ${causeOf(error)}.`);
  }
}
