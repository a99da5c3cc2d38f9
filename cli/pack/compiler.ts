/** Runs `deno compile` or `deno desktop` over one script. */
import { join } from "node:path";
import { WITHOUT_LOADER_VARIABLES } from "../browser.ts";
import { causeOf, Failure } from "../failure.ts";
import type { DiskFolder } from "../job.ts";
import { deliver, writeFiles } from "./delivery.ts";
import { type Files, ICON_SIZE } from "./product.ts";
import { flagsFor, type Permissions } from "./script.ts";

export interface Build {
  /** Of the executable. */
  name: string;
  script: string;
  permissions: Permissions;
  notices: string;
  /** A PNG, {@link ICON_SIZE} wide. */
  icon?: Uint8Array;
  /** With this it is a windowed app. */
  app?: { title: string; version: string };
}

/** Makes a folder in `out` that is named after `target`. Gives the path of what to run. */
export async function compile(build: Build, target: string, out: DiskFolder): Promise<string> {
  const { name, icon, app } = build;
  const isWindows = target.includes("windows");
  const ending = app ? (target.includes("darwin") ? ".app" : "") : isWindows ? ".exe" : "";
  const made = `${target}/${name}${ending}`;
  await deliver(out, target, async (stage) => {
    writeFiles(stage, { [`${target}/licences.txt`]: build.notices });
    // Here no deno.json or package.json of the user's is found, and so none is embedded.
    const source = Deno.makeTempDirSync();
    try {
      writeFiles(source, sourcesOf(build));
      await runDeno(source, [
        app ? "desktop" : "compile",
        "--no-check",
        "--no-lock",
        ...flagsFor(build.permissions),
        ...["--target", target, "--output", join(stage, made)],
        ...icon && isWindows && !app ? ["--icon", "icon.ico"] : [],
        `${name}.js`,
      ]);
    } finally {
      Deno.removeSync(source, { recursive: true });
    }
  });
  return `${out.name}/${made}`;
}

function sourcesOf({ name, script, icon, app }: Build): Files {
  const icons = { windows: "./icon.ico", macos: "./icon.png", linux: "./icon.png" };
  const identifier = `dev.tickwright.${name.replace(/[^a-z0-9]/gi, "-")}`;
  const config = app && {
    version: app.version,
    desktop: { app: { name: app.title, identifier, icons } },
  };
  return {
    [`${name}.js`]: script,
    "deno.json": JSON.stringify(config ?? {}),
    ...icon && { "icon.png": icon, "icon.ico": icoOf(icon) },
  };
}

/** A Windows icon with one image, which may be a PNG as it is. */
function icoOf(png: Uint8Array): Uint8Array {
  const HEADER = 22;
  const ico = new Uint8Array(HEADER + png.length);
  // Type 1, one image; a side of 256 is written as 0; one plane of 32 bits.
  ico.set([0, 0, 1, 0, 1, 0, ICON_SIZE % 256, ICON_SIZE % 256, 0, 0, 1, 0, 32, 0]);
  const view = new DataView(ico.buffer);
  view.setUint32(14, png.length, true);
  view.setUint32(18, HEADER, true);
  ico.set(png, HEADER);
  return ico;
}

async function runDeno(cwd: string, args: string[]): Promise<void> {
  const instead = "--no-compile writes a script that plain Deno runs, and needs neither.";
  let output: Deno.CommandOutput;
  try {
    output = await new Deno.Command("deno", { args, cwd, env: WITHOUT_LOADER_VARIABLES }).output();
  } catch (error) {
    throw new Failure(`Cannot run deno, which must be on the PATH: ${causeOf(error)}.`);
  }
  if (output.success) return;
  throw new Failure(
    `deno ${args[0]} failed:\n${new TextDecoder().decode(output.stderr).trim()}\n` +
      `It needs the network, or a runtime that it has downloaded before. ${instead}`,
  );
}
