import { decodeSave } from "../../engine/save/save.ts";
import { Failure } from "../failure.ts";
import type { ReplayJob } from "../job.ts";
import { loadEngine } from "../load.ts";
import { print } from "../terminal.ts";

export async function replay(job: ReplayJob): Promise<void> {
  const value = JSON.parse(job.text);
  const recorded = value.format === "tickwright-save" ? decodeSave(job.text).replay : value;
  if (!recorded) throw new Failure("This save holds no replay: its world kept no log.");
  print((await loadEngine(job)).replay(recorded).hash());
}
