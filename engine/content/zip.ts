/** Opens a zip file as a {@link Folder}. Nothing that it says about itself is trusted. */
import { Inflate } from "fflate/browser";
import { unpackAtMost } from "../plugin/reading.ts";
import { type Folder, folderOf } from "./folder.ts";
import { listZip, type ZipEntry } from "./zip_index.ts";

const MIB = 1 << 20;
const MAX_FILE_MIB = 64;
const MAX_TOTAL_MIB = 256;
/** Beyond `FREE_MIB`, a zip may unpack to this many times its own size. */
const MAX_RATIO = 100;
const FREE_MIB = 16;

/** A zip cannot be used. The message names it, and the entry if one is to blame. */
export class BadZip extends Error {
  override name = "BadZip";
}

/** What tools leave in a folder, and is no part of a game. */
export function isClutter(name: string): boolean {
  return name.startsWith(".") || name === "node_modules" || name === "__MACOSX";
}

/** Its files may lie at the top or inside a folder. Throws {@link BadZip}. */
export function readZip(name: string, bytes: Uint8Array): Folder {
  const attempt = <T>(entry: ZipEntry | undefined, work: () => T): T => {
    try {
      return work();
    } catch (error) {
      const which = entry ? `entry ${JSON.stringify(entry.name.slice(0, 200))}: ` : "";
      throw new BadZip(`${name}: ${which}${(error as Error).message}`);
    }
  };
  const limit = Math.min(MAX_TOTAL_MIB * MIB, FREE_MIB * MIB + bytes.length * MAX_RATIO);
  const entries = new Map<string, ZipEntry>();
  let [unpacked, packed] = [0, 0];
  for (const entry of attempt(undefined, () => listZip(bytes))) {
    attempt(entry, () => {
      const path = pathOf(entry);
      if (path === undefined) return;
      if (entries.has(path)) throw new Error("the zip holds this path twice");
      if (entry.size > MAX_FILE_MIB * MIB) {
        throw new Error(`a file may unpack to at most ${MAX_FILE_MIB} MiB`);
      }
      if ((unpacked += entry.size) > limit) {
        throw new Error(`a zip of this size may unpack to at most ${Math.floor(limit / MIB)} MiB`);
      }
      if ((packed += entry.packedSize) > bytes.length) throw damaged("its data overlaps or is cut");
      entries.set(path, entry);
    });
  }

  const paths = [...entries.keys()].sort();
  const root = rootOf(paths);
  const files: Record<string, Uint8Array> = Object.create(null);
  for (const path of paths.filter((path) => path.startsWith(root))) {
    const entry = entries.get(path)!;
    files[path.slice(root.length)] = attempt(entry, () => unpack(entry));
  }
  return folderOf(`${name}/${root}`.slice(0, -1), files);
}

/** It is `undefined` for a folder and for clutter. */
function pathOf({ name, isLink }: ZipEntry): string | undefined {
  const parts = name.split(/[\\/]/);
  if (/^([\\/]|[a-z]:)/i.test(name)) {
    throw new Error("expected a relative path, found an absolute one");
  }
  if (parts.includes("..")) throw new Error("this path points outside the zip");
  const kept = parts.filter((part) => part !== "" && part !== ".");
  if (kept.some(isClutter)) return undefined;
  if (isLink) throw new Error("a zip may not hold a symbolic link. Put a copy here instead.");
  return kept.length === 0 || parts.at(-1) === "" ? undefined : kept.join("/");
}

/** The folder of the one outermost manifest, so that a readme beside that folder does no harm. */
function rootOf(paths: readonly string[]): string {
  const depth = (path: string): number => path.split("/").length;
  const [first, second] = paths.filter((path) => /(^|\/)(mod|game)\.ya?ml$/i.test(path))
    .sort((a, b) => depth(a) - depth(b));
  if (!first || (second && depth(second) === depth(first))) return "";
  return first.slice(0, first.lastIndexOf("/") + 1);
}

function damaged(why: string): Error {
  return new Error(`the zip is damaged: ${why}`);
}

function unpack(entry: ZipEntry): Uint8Array {
  if (entry.isEncrypted) throw new Error("it is encrypted. Zip it again without a password.");
  if (entry.method !== 0 && entry.method !== 8) {
    throw new Error(`expected Deflate or no compression, found method ${entry.method}`);
  }
  const { bytes, hasMore } = contentsOf(entry);
  if (hasMore) throw damaged(`it unpacks to more than the ${entry.size} bytes that it declares`);
  if (bytes.length < entry.size || crc32(bytes) !== entry.crc) {
    throw damaged("the checksum is wrong");
  }
  return bytes;
}

function contentsOf(entry: ZipEntry): { bytes: Uint8Array; hasMore: boolean } {
  const data = entry.data();
  if (entry.method === 0) return { bytes: new Uint8Array(data), hasMore: data.length > entry.size };
  try {
    return unpackAtMost(entry.size, Inflate, data);
  } catch (error) {
    throw damaged((error as Error).message);
  }
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
