/** A parcel's files, with the mods that a player has added and chosen in this browser. */
import { readZip } from "../../engine/content/zip.ts";
import { messageOf } from "../../engine/sim/fault.ts";
import { PLUGINS } from "../../plugins/mod.ts";
import { type AddedMods, Library, type Scan } from "../library.ts";
import type { Database } from "./database.ts";
import { filesOf, type Parcel } from "./parcel.ts";
import type { RemoteFiles } from "./remote_files.ts";

const CHOICES = "choices";
const MOD = "mod/";

/** Without a database, as in a match, the game is just what the parcel holds. */
export function libraryOf(parcel: Parcel, remote: RemoteFiles, database?: Database): Library {
  const { choices = {}, mods = [], ...files } = filesOf(parcel, remote);
  const folders = [parcel.game, ...parcel.mods, ...Object.values(parcel.kits)];
  const addresses = folders.flatMap((folder) => Object.entries(folder.remote ?? {}));
  const added = database && addedMods(database);
  return new Library({
    scan(): Scan {
      const unopened: Scan["unopened"] = [];
      const zips = [...added?.zips ?? []].flatMap(([id, bytes]) => {
        try {
          return readZip(`${id}.zip`, bytes);
        } catch (error) {
          unopened.push({ name: `${id}.zip`, error });
          return [];
        }
      });
      return { ...files, mods: [...mods, ...zips], unopened, catalogue: PLUGINS };
    },
    readChoices(): typeof choices {
      const kept = database?.get(CHOICES);
      return kept ? JSON.parse(kept.value as string) : choices;
    },
    writeChoices: database && ((chosen) => void database.set(CHOICES, JSON.stringify(chosen))),
    added,
    bring(asset) {
      const path = `/${asset.slice(asset.indexOf(":") + 1)}`;
      const wanted = addresses.filter(([file]) => `/${file}`.endsWith(path));
      return Promise.all(wanted.map(([, address]) => remote.bring(address)));
    },
    tell: (line) => console.warn(line),
  });
}

function addedMods(database: Database): AddedMods {
  return {
    zips: new Map(
      database.keys(MOD).map((id) => [id, database.get(MOD + id)!.value as Uint8Array]),
    ),
    keep: (id, zip) => database.set(MOD + id, zip),
  };
}

/**
 * Loads the first edition. A player's mods or choices may not suit a new release, and must not
 * lock them out of it: the game then opens as it was shipped, and the result says why.
 */
export async function loadFirst(library: Library, { choices }: Parcel): Promise<string[]> {
  try {
    library.edition = await library.load();
    return [];
  } catch (error) {
    const disabled = [...choices.disabled ?? [], ...library.shelf.added?.zips.keys() ?? []];
    library.edition = await library.load({ ...choices, disabled });
    library.choices = { ...choices, disabled };
    return [`your mods are off for this visit, since they do not load: ${messageOf(error)}`];
  }
}
