import type { Folder } from "../../engine/content/folder.ts";
import { Findings } from "../../engine/content/problem.ts";
import type { GameFiles } from "../../engine/game/load.ts";
import { readGameManifest } from "../../engine/game/manifest.ts";
import type { Choices } from "../../engine/mods/choices.ts";
import type { MarkedFolder } from "../held_assets.ts";
import type { RemoteFiles } from "./remote_files.ts";

/** Its files are in base64. */
export interface PackedFolder {
  name: string;
  files: Record<string, string>;
  /** Assets that are left out of `files`. Each has an address that changes when it does. */
  remote?: Record<string, string>;
}

/** A game with its mods and kits, as JSON: what a Worker fetches as `game.json`. */
export interface Parcel {
  game: PackedFolder;
  mods: PackedFolder[];
  kits: Record<string, PackedFolder>;
  choices: Choices;
  /** Whether it comes from a hub, which keeps saves and scores. */
  hub?: boolean;
}

type Files = Pick<GameFiles, "game" | "mods" | "kits" | "choices">;

/** Anyone may fetch a parcel, so it has only files of the kinds that an engine reads. */
const WANTED = /(^|\/)(assets|content)\/|\.(ya?ml|json|m?[jt]s)$/i;
const PRIVATE = /(^|\/)\.|^(mods\/[^/]+\/)?(tests|node_modules)\//;

export function parcelOf({ game, mods = [], kits = new Map(), choices = {} }: Files): Parcel {
  const named = readGameManifest(game, new Findings())?.value.kits ?? [];
  return {
    game: pack(game, "game"),
    mods: mods.map((mod) => pack(mod)),
    kits: Object.fromEntries(
      [...kits].filter(([name]) => named.includes(name)).map(([name, kit]) => [name, pack(kit)]),
    ),
    choices,
  };
}

export function filesOf({ game, mods, kits, choices }: Parcel, server?: RemoteFiles): Files {
  const unpack = ({ name, files, remote = {} }: PackedFolder): MarkedFolder => ({
    name,
    paths: Object.keys({ ...files, ...remote }).sort(),
    marks: remote,
    read: (path) => remote[path] ? server!.read(remote[path]) : Uint8Array.fromBase64(files[path]),
  });
  return {
    game: unpack(game),
    mods: mods.map(unpack),
    kits: new Map(Object.entries(kits).map(([name, kit]) => [name, unpack(kit)])),
    choices,
  };
}

/** A folder's name may be a path on the machine that it came from, which is nobody else's business. */
function pack(folder: Folder, name = folder.name.split(/[\\/]/).at(-1)!): PackedFolder {
  const paths = folder.paths.filter((path) => WANTED.test(path) && !PRIVATE.test(path));
  return { name, files: Object.fromEntries(paths.map((it) => [it, folder.read(it).toBase64()])) };
}
