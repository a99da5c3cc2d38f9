import type { Replay } from "../engine/save/history.ts";
import { causeOf, Failure } from "./failure.ts";
import type { DiskFolder } from "./job.ts";

export function writeReplay({ name, path }: DiskFolder, replay: Replay): void {
  try {
    Deno.writeTextFileSync(path, JSON.stringify(replay) + "\n");
  } catch (error) {
    throw new Failure(`Cannot write ${name}: ${causeOf(error)}.`);
  }
}
