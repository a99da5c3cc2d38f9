/** Chooses what of a game or a mod is published, and proves that it is enough to run. */
import { type Folder, readText, subfolders } from "../../engine/content/folder.ts";
import { memoEntries, remember } from "../../engine/content/memo.ts";
import { Findings } from "../../engine/content/problem.ts";
import { Engine, type EngineOptions } from "../../engine/engine.ts";
import { readPackage } from "../../engine/mods/manifest.ts";
import { PLUGINS } from "../../plugins/mod.ts";
import { filesOf, parcelOf } from "../../rpc/worker/parcel.ts";
import { checkPaths } from "../portability.ts";
import { iconOf } from "./icon.ts";
import type { PackedGame, PackedMod } from "./product.ts";

const LICENCE = /(^|\/)(licen[cs]es?|notices?|copying|credits|ofl)(-[\w-]+)?(\.(txt|md))?$/i;
const README = /^readme(\.(txt|md))?$/i;

/** `engine` has loaded from `options`. */
export async function gatherGame(options: EngineOptions, engine: Engine): Promise<PackedGame> {
  const { game, choices } = options;
  const kits = new Map(
    [...options.kits ?? []].filter(([it]) => engine.bundle.game.kits.includes(it)),
  );
  const mods = [...subfolders(game, "mods"), ...options.mods ?? []].flatMap((folder) => {
    const id = readPackage(folder, new Findings())?.manifest.id;
    return id === undefined ? [] : { id, folder };
  });
  const whole = joined(game.name, [
    ["", only(game, (path) => !path.startsWith("mods/") && isUsed(engine, path))],
    ...mods.map((
      { id, folder },
    ): [string, Folder] => [`mods/${id}/`, usedOfMod(folder)]),
  ]);
  const parcel = parcelOf({ game: whole, kits, choices });

  const eager = new Set<string>();
  const watched = (folder: Folder): Folder => ({
    ...folder,
    read: (path) => (eager.add(`${folder.name}/${path}`), folder.read(path)),
  });
  const files = filesOf(parcel);
  // Whatever is remembered or recalled from here on is listed after this.
  const mark = remember(crypto.randomUUID(), crypto.randomUUID());
  const packed = await Engine.load({
    catalogue: PLUGINS,
    choices,
    game: watched(files.game),
    kits: new Map([...files.kits!].map(([name, kit]) => [name, watched(kit)])),
  });
  const memo = memoEntries();
  const { id, title, version, description, background } = packed.bundle.game;
  return {
    ...{ id, title, version, description, background, parcel },
    eager: [...eager],
    memo: JSON.stringify(memo.slice(memo.findIndex(([, result]) => result === mark) + 1)),
    icon: iconOf(packed.createWorld({ log: false })),
    licences: Object.fromEntries([
      ...licencesIn(title, only(game, (path) => !path.startsWith("mods/"))),
      ...mods.flatMap((mod) => licencesIn(`The mod ${mod.id}`, mod.folder)),
      ...[...kits].flatMap(([name, kit]) => licencesIn(`The kit ${name.split("/").at(-1)}`, kit)),
    ]),
  };
}

export function gatherMod(folder: Folder): PackedMod {
  const findings = new Findings();
  const { id, version } = readPackage(folder, findings)!.manifest;
  checkPaths(folder, findings);
  findings.throwIfAny();
  const notes = folder.paths.filter((path) => README.test(path) || LICENCE.test(path));
  const paths = [...usedOfMod(folder).paths, ...notes].sort();
  return { id, version, files: Object.fromEntries(paths.map((it) => [it, folder.read(it)])) };
}

/** Notes, replays and keys that lie about in a folder are nobody else's business. */
function isUsed({ bundle }: Engine, path: string): boolean {
  return bundle.sources.has(`game/${path}`) || /^(assets|content)\//.test(path);
}

/** Its manifest, content, assets and code, and the JSON files that its code names. */
function usedOfMod(folder: Folder): Folder {
  const code = folder.paths.filter((path) => /^(?!assets\/|tests\/).*\.[jt]s$/i.test(path));
  const texts = code.map((path) => readText(folder, path));
  return only(
    folder,
    (path) =>
      /^(mod\.yaml$|assets\/|content\/)/.test(path) || code.includes(path) ||
      /\.json$/i.test(path) && texts.some((text) => text.includes(`/${path.split("/").at(-1)}`)),
  );
}

function only(folder: Folder, isKept: (path: string) => boolean): Folder {
  return { name: folder.name, paths: folder.paths.filter(isKept), read: (it) => folder.read(it) };
}

function joined(name: string, parts: [prefix: string, folder: Folder][]): Folder {
  const files = new Map(
    parts.flatMap(([prefix, it]) => it.paths.map((path) => [prefix + path, () => it.read(path)])),
  );
  return { name, paths: [...files.keys()], read: (path) => files.get(path)!() };
}

function licencesIn(owner: string, folder: Folder): [string, string][] {
  // One deeper than these may be in the output of an earlier pack.
  return folder.paths.filter((path) =>
    LICENCE.test(path) && /^(assets\/|content\/|[^/]*$)/.test(path)
  )
    .map((path) => [`${owner}: ${path}`, new TextDecoder().decode(folder.read(path))]);
}
