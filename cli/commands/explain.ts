import type { ExplainJob } from "../job.ts";
import { loadEngine } from "../load.ts";
import { table } from "../table.ts";
import { print } from "../terminal.ts";

export async function explain(job: ExplainJob): Promise<void> {
  const engine = await loadEngine(job);
  const world = engine.createWorld({ seed: job.seed, options: job.options });
  print(table(
    world.explain(job.kind, job.id).map((field) => [
      field.path || job.id,
      JSON.stringify(field.value),
      `${field.file}:${field.line}`,
      field.default ? "(default)" : credit(field.by),
    ]),
  ));
}

function credit(by: string): string {
  if (by === "game") return "";
  return by.startsWith("kit ") ? `(${by})` : `(mod "${by}")`;
}
