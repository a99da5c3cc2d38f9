/** Runs the command line as a user does, in a process of its own. */
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { writeFiles } from "../../cli/pack/delivery.ts";
import type { Files } from "../../cli/pack/product.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** A small game with one sandboxed mod, `count`, and two actors. */
export const TALLY = join(ROOT, "tests/protocol/tally");
export const CHECKOUT = [
  "run",
  "-q",
  "--no-prompt",
  "-P=tickwright",
  `--config=${ROOT}deno.json`,
  join(ROOT, "cli/main.ts"),
];

/** The test tasks bundle the engine into `dist` first: it has its games and viewer ready. */
const IS_BUNDLED = Deno.env.has("TICKWRIGHT_TEST_BUNDLE");

/** Deno's arguments for a command. The bundle has no hub. */
export function entryFor([command]: string[]): string[] {
  if (!IS_BUNDLED || command === "hub") return CHECKOUT;
  const flags = JSON.parse(Deno.readTextFileSync(join(ROOT, "dist/flags.json")));
  return ["run", ...flags, join(ROOT, "dist/tickwright.js")];
}

/** Puts the bundled engine in a folder. */
export async function bundleInto(folder: string): Promise<void> {
  Deno.mkdirSync(folder, { recursive: true });
  if (IS_BUNDLED) {
    for (const name of ["tickwright.js", "flags.json", "licences.txt"]) {
      Deno.copyFileSync(join(ROOT, "dist", name), join(folder, name));
    }
    return;
  }
  const entry = ["run", "-q", "--allow-read", `--allow-write=${folder}`, `${ROOT}cli/bundle.ts`];
  const { code, stderr } = await run([folder], { entry });
  if (code !== 0) throw new Error(stderr);
}

export interface Launch {
  /** Deno's arguments, up to the command's own. */
  entry?: string[];
  cwd?: string;
  env?: Record<string, string>;
}

export class Process implements AsyncDisposable {
  readonly child: Deno.ChildProcess;
  readonly #stdin: WritableStreamDefaultWriter<Uint8Array>;
  readonly #stdout: Readable;
  readonly #lines: AsyncIterator<string>;
  readonly #stderr: Promise<string>;

  constructor(args: string[], { entry = entryFor(args), ...rest }: Launch = {}) {
    this.child = new Deno.Command(Deno.execPath(), {
      args: [...entry, ...args],
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
      ...rest,
    }).spawn();
    this.#stdin = this.child.stdin.getWriter();
    this.#stdout = Readable.from(this.child.stdout);
    this.#lines = createInterface({ input: this.#stdout })[Symbol.asyncIterator]();
    this.#stderr = new Response(this.child.stderr).text();
  }

  write(data: string | Uint8Array): Promise<void> {
    return this.#stdin.write(typeof data === "string" ? new TextEncoder().encode(data) : data);
  }

  async line(): Promise<string> {
    const { done, value } = await this.#lines.next();
    if (done) throw new Error(`The process ended early: ${await this.#stderr}`);
    return value;
  }

  /** Closes stdin, sends any signal, and waits for the end. */
  async end(signal?: Deno.Signal): Promise<{ code: number; lines: string[]; stderr: string }> {
    await this.#stdin.close().catch(() => {});
    try {
      if (signal) this.child.kill(signal);
    } catch {
      // It has ended already.
    }
    const lines: string[] = [];
    for (let next; !(next = await this.#lines.next()).done;) lines.push(next.value);
    return { code: (await this.child.status).code, lines, stderr: await this.#stderr };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.end("SIGKILL");
  }
}

export function run(args: string[], launch?: Launch): ReturnType<Process["end"]> {
  return new Process(args, launch).end();
}

/** Starts a process whose output the test handles by itself. */
export function spawnRaw(args: string[]): Deno.ChildProcess {
  return new Deno.Command(Deno.execPath(), {
    args: [...entryFor(args), ...args],
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** A temporary folder that holds these files. */
export function scratch(files: Files = {}): Disposable & { path: string } {
  const path = Deno.realPathSync(Deno.makeTempDirSync());
  writeFiles(path, files);
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

export async function until(condition: () => unknown): Promise<void> {
  for (let tries = 0; !await condition(); tries++) {
    if (tries === 3000) throw new Error(`Never came true: ${condition}`);
    await new Promise((resume) => setTimeout(resume, 10));
  }
}
