/** A bundle reads an asset when asked, by which time the file may be broken or gone. */
import { type Folder, startOf } from "../engine/content/folder.ts";
import { Findings } from "../engine/content/problem.ts";
import { hashOf } from "../engine/world/digest.ts";

/** Beyond this many bytes, assets are left on disk. */
const MAX_HELD = 128 * 2 ** 20;
const ASSET = /(^|\/)assets\//;
const PNG_SIGNATURE = "89504e470d0a1a0a";
const PNG_END = 0x49454e44;

/** A folder may name files that never change and are costly to read, each with a mark of its bytes. */
export type MarkedFolder = Folder & { marks?: Readonly<Record<string, string>> };

/** The assets of one version of a game, as they were when it was loaded. */
export class HeldAssets {
  readonly #files = new Map<string, { digest: string; bytes: Uint8Array | undefined }>();

  /** Throws `LoadError` if an image that has changed since `earlier` is not whole. */
  static async of(folders: MarkedFolder[], earlier: HeldAssets | undefined): Promise<HeldAssets> {
    const held = new HeldAssets();
    const findings = new Findings();
    let size = 0;
    for (const folder of folders) {
      for (const path of folder.paths.filter((path) => ASSET.test(path))) {
        const start = startOf(folder, path);
        if (folder.marks?.[path]) {
          held.#files.set(start.file, { digest: folder.marks[path], bytes: undefined });
          continue;
        }
        const bytes = folder.read(path);
        const digest = await digestOf(bytes);
        const before = earlier && earlier.#files.get(start.file);
        const file = before?.digest === digest
          ? before
          : { digest, bytes: size + bytes.length <= MAX_HELD ? bytes : undefined };
        if (earlier && file !== before && /\.png$/i.test(path) && !isWholePng(bytes)) {
          findings.error(
            start,
            "expected a whole PNG image, found one cut short or something else",
          );
        }
        size += file.bytes?.length ?? 0;
        held.#files.set(start.file, file);
      }
    }
    findings.throwIfAny();
    return held;
  }

  get digests(): string[][] {
    return [...this.#files].map(([file, { digest }]) => [file, digest]);
  }

  /** The folder, with its assets read from here. */
  over(folder: Folder): Folder {
    const { name, paths } = folder;
    const read = (path: string): Uint8Array =>
      this.#files.get(`${name}/${path}`)?.bytes ?? folder.read(path);
    return { name, paths, read };
  }
}

async function digestOf(bytes: Uint8Array): Promise<string> {
  // A page that is served by plain HTTP has no `subtle`.
  if (!crypto.subtle) return hashOf(bytes.toBase64());
  return new Uint8Array(await crypto.subtle.digest("SHA-1", bytes as BufferSource)).toHex();
}

function isWholePng(bytes: Uint8Array): boolean {
  if (bytes.subarray(0, 8).toHex() !== PNG_SIGNATURE) return false;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // A chunk is its length, its type, its data and a checksum.
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    if (view.getUint32(at + 4) === PNG_END) return true;
  }
  return false;
}
