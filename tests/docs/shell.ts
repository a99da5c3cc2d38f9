/** Runs the manual's command lines in this process, since starting one takes seconds. */
import { equal, ok } from "node:assert/strict";
import { join } from "node:path";
import { checkout } from "../../cli/checkout.ts";
import { openEngine } from "../../cli/load.ts";
import { programOf } from "../../cli/program.ts";

const INSTALL = checkout();
const SERVERS = ["play", "text", "serve", "mcp", "hub"];

/** The arguments of a line that runs the command line and needs no shell. */
export function argumentsOf(line) {
  const rest = line.match(/^(?:tickwright |deno task (?:tickwright |(?=play)))([^|<>#]*)(#.*)?$/);
  return rest?.[1].match(/'[^']*'|\S+/g).map((word) => word.replace(/^'(.*)'$/, "$1"));
}

/**
 * A server would never end, so its game is loaded and drawn as it would be, and not served. A
 * built-in game with nothing added is only found: its own tests load it.
 */
async function run(job) {
  if (!SERVERS.includes(job.command)) {
    const module = await import(`../../cli/commands/${job.command}.ts`);
    return await (module[job.command] ?? module.create)(job) ?? 0;
  }
  for (const game of job.games ?? [job.game]) {
    if (game.name.startsWith("games/") && job.mods.length === 0 && !job.options) continue;
    const engine = await openEngine({ ...job, game });
    engine.createWorld({ options: job.options }).scene();
  }
  return 0;
}

/** Puts values in place of an object's own until the end of the scope. */
function standIn(object, values) {
  const before = Object.getOwnPropertyDescriptors(object);
  for (const [name, value] of Object.entries(values)) {
    Object.defineProperty(object, name, { value, configurable: true });
  }
  return {
    [Symbol.dispose]() {
      for (const name in values) {
        if (before[name]) Object.defineProperty(object, name, before[name]);
        else delete object[name];
      }
    },
  };
}

/** Gives what the command prints. It must succeed, with no warning. Its data goes in `home`. */
export async function tickwright(args, cwd, home = cwd) {
  const output = { stdout: "", stderr: "" };
  const into = (stream) => ({
    writeSync(bytes) {
      output[stream] += new TextDecoder().decode(bytes);
      return bytes.length;
    },
  });
  using _stdout = standIn(Deno.stdout, into("stdout"));
  using _stderr = standIn(Deno.stderr, into("stderr"));
  using _launcher = standIn(globalThis, { postMessage() {} });

  let code;
  const noPage = () => Promise.resolve({});
  const install = { ...INSTALL, cwd, site: noPage, workerSite: noPage };
  const program = programOf(install, async (job) => void (code = await run(job)));
  const commands = program.commands.flatMap((command) => [command, ...command.commands]);
  for (const command of [program, ...commands]) {
    command.exitOverride();
    for (const flag of ["saves", "data"]) {
      command.setOptionValueWithSource(flag, join(home, flag), "cli");
    }
  }
  await program.parseAsync(args, { from: "user" });
  equal(code, 0, `${args.join(" ")}\n${output.stdout}${output.stderr}`);
  ok(!/warning|fault/i.test(output.stderr), output.stderr);
  return output.stdout;
}
