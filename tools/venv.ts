/** Makes `.venv`, with the Python client and its tools, then runs its Python with any arguments. */
import { existsSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname!, "..");
const WINDOWS = Deno.build.os === "windows";

export const PYTHON: string = join(ROOT, ".venv", WINDOWS ? "Scripts" : "bin", "python");

function run(program: string, ...args: string[]): void {
  const { code } = new Deno.Command(program, { args, stdout: "inherit", stderr: "inherit" })
    .outputSync();
  if (code !== 0) Deno.exit(code);
}

if (import.meta.main) {
  const project = join(ROOT, "clients", "python");
  const wanted = Deno.readTextFileSync(join(project, "pyproject.toml"));
  const installed = join(ROOT, ".venv", "installed.toml");
  if (!existsSync(installed) || Deno.readTextFileSync(installed) !== wanted) {
    if (!existsSync(PYTHON)) run(WINDOWS ? "python" : "python3", "-m", "venv", join(ROOT, ".venv"));
    // pip would spend minutes on these packages, most of it compiling modules that no test imports.
    run(PYTHON, "-m", "pip", "install", "--quiet", "uv==0.13.8");
    const install = ["pip", "install", "--quiet", `--python=${PYTHON}`];
    run(PYTHON, "-m", "uv", ...install, "--editable", `${project}[dev]`);
    Deno.writeTextFileSync(installed, wanted);
  }
  // Each process would otherwise compile again all that it imports.
  Deno.env.delete("PYTHONDONTWRITEBYTECODE");
  if (Deno.args.length > 0) run(PYTHON, ...Deno.args);
}
