/** The part of `pack` that writes. It runs none of a game's code. */
import { join, sep } from "node:path";
import { consult } from "../confine.ts";
import { isZip } from "../discovery.ts";
import { Failure } from "../failure.ts";
import type { Flags } from "../flags.ts";
import { gameJob } from "../game_job.ts";
import type { Install } from "../install.ts";
import type { DiskFolder, PackJob } from "../job.ts";
import { findOutput, findOutputFolder } from "../places.ts";
import { subjectOf } from "../subject.ts";
import { print } from "../terminal.ts";
import { compile } from "./compiler.ts";
import { deliver, writeFiles } from "./delivery.ts";
import { gameBuild } from "./executable.ts";
import { writeModZip } from "./mod_zip.ts";
import type { PackedGame } from "./product.ts";
import { commandLine, flagsFor } from "./script.ts";
import { targetsOf } from "./targets.ts";
import { webSite } from "./web.ts";

const FORMS = ["web", "binary", "desktop"] as const;

/** Gives the exit code. */
export async function pack(install: Install, name: string, flags: Flags): Promise<number> {
  const { game, mod, given } = await subjectOf(install, name, flags);
  const job: PackJob = { ...gameJob(install, game, given), trust: [], subject: mod };
  const forms = FORMS.filter((form) => flags[form]);
  if (mod && forms.length > 0) {
    throw new Failure(`${name} is a mod, which is packed as a zip. --${forms[0]} is for a game.`);
  }
  if (!mod && forms.length !== 1) {
    throw new Failure("Expected one of --web, --binary and --desktop.");
  }
  if ((mod || flags.web) && (flags.target || !flags.compile)) {
    throw new Failure("--target and --no-compile are for --binary and --desktop.");
  }
  if (mod && flags.out !== undefined && !isZip(flags.out)) {
    throw new Failure(`-o: expected a .zip file, found ${flags.out}.`);
  }

  const product = await consult({ command: "pack", ...job }, install.worker);
  if (!product) return 1;
  if ("mod" in product) {
    const out = findOutput(install, flags.out ?? `${product.mod.id}-${product.mod.version}.zip`);
    writeModZip(product.mod, out);
    print(out.name);
    return 0;
  }
  const out = findOutputFolder(install, flags.out ?? `dist/${product.game.id}-${forms[0]}`);
  checkApart(job, out);
  if (flags.web) {
    const files = webSite(product.game, await install.workerSite());
    await deliver(out, "web", (stage) => writeFiles(stage, files));
    print(`${out.name}/index.html`);
  } else await packProgram(install, product.game, out, flags);
  return 0;
}

async function packProgram(
  install: Install,
  game: PackedGame,
  out: DiskFolder,
  { desktop = false, target, compile: isCompiled }: Flags,
): Promise<void> {
  const build = await gameBuild(install, game, desktop);
  if (isCompiled) {
    for (const each of targetsOf(target, desktop)) print(await compile(build, each, out));
    return;
  }
  const flags = ["--no-config", ...flagsFor(build.permissions)];
  const files = {
    [`${game.id}.js`]: build.script,
    "flags.json": JSON.stringify(flags, null, 2) + "\n",
    "licences.txt": build.notices,
  };
  await deliver(out, "script", (stage) => writeFiles(stage, files));
  print(commandLine(["deno", desktop ? "desktop" : "run", ...flags, `${out.name}/${game.id}.js`]));
}

/** There the output would be taken for a part of the game, and be packed into the next. */
function checkApart({ game, mods }: PackJob, out: DiskFolder): void {
  const own = "path" in game ? ["assets", "content", "mods"].map((it) => join(game.path, it)) : [];
  const isInside = [...own, ...mods.map(({ path }) => path)]
    .some((path) => (out.path + sep).startsWith(path + sep));
  if (isInside || ("path" in game && game.path === out.path)) {
    throw new Failure(
      `-o: ${out.name} is among the game's own files. Choose a folder such as dist.`,
    );
  }
}
