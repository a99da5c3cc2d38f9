import { createHash } from "node:crypto";
import { dirname } from "node:path";
import { unzipSync, zipSync } from "fflate/browser";
import { causeOf, Failure } from "../failure.ts";
import type { DiskFolder } from "../job.ts";
import { lstatOf } from "./delivery.ts";
import type { PackedMod } from "./product.ts";

/** An entry with a digest of the others, by which `pack` knows a zip of its own. */
const SEAL = ".tickwright-pack";
/** So that the same files give the same zip. */
const FIXED_TIME = new Date(2000, 0);

export function writeModZip({ files }: PackedMod, out: DiskFolder): void {
  if (lstatOf(out.path) && !isOurs(out.path)) {
    throw new Failure(
      `${out.name} is not a zip as pack left it, and is left as it is. Choose another -o.`,
    );
  }
  const sealed = { ...files, [SEAL]: new TextEncoder().encode(sealOf(files)) };
  const temporary = `${out.path}.${crypto.randomUUID()}.tmp`;
  try {
    Deno.mkdirSync(dirname(out.path), { recursive: true });
    Deno.writeFileSync(temporary, zipSync(sealed, { mtime: FIXED_TIME }));
    Deno.renameSync(temporary, out.path);
  } catch (error) {
    throw new Failure(`Cannot write ${out.name}: ${causeOf(error)}.`);
  }
}

function isOurs(path: string): boolean {
  try {
    const zip = Deno.readFileSync(path);
    // Somebody else's zip is not unpacked.
    if (!unzipSync(zip, { filter: ({ name }) => name === SEAL })[SEAL]) return false;
    const { [SEAL]: seal, ...files } = unzipSync(zip);
    return new TextDecoder().decode(seal) === sealOf(files);
  } catch {
    return false;
  }
}

function sealOf(files: Record<string, Uint8Array>): string {
  const hash = createHash("sha256");
  for (const path of Object.keys(files).sort()) {
    hash.update(`${path}\0${files[path].length}\0`).update(files[path]);
  }
  return hash.digest("hex");
}
