import { join } from "node:path";
import { PYTHON } from "../tools/venv.ts";
import type { Result } from "./measure.ts";

/** Runs a Python benchmark, which prints one result a line as JSON. */
export async function* fromPython(script: string): AsyncGenerator<Result> {
  const args = [join(import.meta.dirname!, script)];
  const { success, stdout } = await new Deno.Command(PYTHON, { args, stderr: "inherit" }).output();
  if (!success) throw new Error(`${script} failed`);
  for (const line of new TextDecoder().decode(stdout).trim().split("\n")) yield JSON.parse(line);
}

export default (): AsyncGenerator<Result> => fromPython("python_call.py");
