import { decodeSave } from "../../engine/save/save.ts";
import { Failure } from "../failure.ts";
import type { ReplayJob } from "../job.ts";
import { openEngine } from "../load.ts";
import { print } from "../terminal.ts";

export async function replay(job: ReplayJob): Promise<void> {
  const recorded = replayIn(job.text);
  const engine = await openEngine(job);
  print((await engine.replay(recorded)).hash());
}

/** Takes the text of a replay or of a save. */
export function replayIn(text: string): unknown {
  const value = JSON.parse(text);
  const recorded = value.format === "tickwright-save" ? decodeSave(text).replay : value;
  if (!recorded) throw new Failure("This save holds no replay: its world kept no log.");
  return recorded;
}
