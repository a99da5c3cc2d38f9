/** Builds the library as an npm tarball that needs nothing else, in `dist` or the folder given. */
import { join, relative, resolve } from "node:path";
import ts from "typescript";
import { bundle, ROOT } from "../cli/checkout.ts";
import { writeFiles } from "../cli/pack/delivery.ts";
import { noticesIn, noticeText } from "../cli/pack/notices.ts";
import { REQUIRE } from "../cli/pack/script.ts";
import { VERSION } from "../engine/version.ts";

/** A declaration file for each source file that the public types lead to. */
function declarations(): Record<string, string> {
  const roots = ["mod.ts", "plugins/declared.ts"].map((path) => join(ROOT, path));
  const program = ts.createProgram(roots, {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    paths: { tickwright: [join(ROOT, "engine/plugin/mod.ts")] },
    lib: ["lib.esnext.d.ts"],
    types: [],
    allowImportingTsExtensions: true,
    strict: true,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
  });
  const files: Record<string, string> = {};
  const wanted = new Set(roots);
  for (const source of wanted) {
    program.emit(program.getSourceFile(source), (path, text) => {
      files[join("types", relative(ROOT, path))] = text.replace(/"(\.[^"]*)\.ts"/g, (_, name) => {
        wanted.add(join(source, "..", `${name}.ts`));
        return `"${name}.js"`;
      });
    });
  }
  files[join("types", "mod.d.ts")] += 'import "./plugins/declared.js";\n';
  return files;
}

const code = await bundle(join(ROOT, "mod.ts"), "deno", true);
const manifest = {
  name: "tickwright",
  version: VERSION,
  description: "A deterministic 2D game engine for Deno.",
  type: "module",
  exports: { ".": { types: "./types/mod.d.ts", default: "./mod.js" } },
};

const out = resolve(Deno.args[0] ?? join(ROOT, "dist"));
const tarball = `tickwright-${VERSION}.tgz`;
Deno.mkdirSync(out, { recursive: true });
const stage = Deno.makeTempDirSync({ dir: out });
try {
  writeFiles(join(stage, "package"), {
    "package.json": JSON.stringify(manifest, null, 2) + "\n",
    "mod.js": REQUIRE + code,
    "licences.txt": noticeText(noticesIn(code)),
    ...declarations(),
  });
  const args = ["-czf", `../${tarball}`, "package"];
  const { success } = await new Deno.Command("tar", { args, cwd: stage }).spawn().status;
  if (!success) throw new Error("tar could not write the package");
} finally {
  Deno.removeSync(stage, { recursive: true });
}
console.log(join(out, tarball));
