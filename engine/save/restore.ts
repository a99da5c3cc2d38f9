/**
 * Builds a world's contents from a snapshot. Whatever belongs to a mod or to content that is not
 * installed is set aside inside the world, and comes back when a later load finds it installed.
 */
import { InvalidInput } from "../content/validate.ts";
import type { Bundle } from "../game/bundle.ts";
import { keyOf } from "../game/edits.ts";
import { messageOf } from "../sim/fault.ts";
import { canonical } from "../world/json.ts";
import { type Root, Store } from "../world/store.ts";
import { summarize } from "./aside.ts";
import { damaged, readFormat, Unreadable } from "./format.ts";
import { renamed } from "./renaming.ts";
import { Restoration } from "./restoration.ts";
import {
  type Holdings,
  type Origin,
  originOf,
  SNAPSHOT,
  type Snapshot,
  SNAPSHOT_VERSION,
} from "./snapshot.ts";

/** In each difference that tells of something missing from the world now. */
export const SET_ASIDE = "are set aside";

const EDITED = "the content, code, settings or order of mods has changed";

/** Whether a difference says only that the game has had a release. */
export function isRoutine(difference: string, game: string): boolean {
  return difference === EDITED || difference.startsWith(`"${game}" was `);
}

export interface Restored {
  bundle: Bundle;
  root: Root;
  /** How the game and mods differ from those it was stored with. Empty if they are the same. */
  differences: string[];
  /** The ids of the plugins and mods that this world has never had. */
  newcomers: string[];
}

export function differencesOf(stored: Origin, bundle: Bundle): string[] {
  const now = originOf(bundle);
  if (stored.game.id !== now.game.id) {
    throw new Unreadable(`This is for the game "${stored.game.id}", not "${now.game.id}".`);
  }
  const before = new Map([stored.game, ...stored.mods].map(({ id, version }) => [id, version]));
  const after = new Map([now.game, ...now.mods].map(({ id, version }) => [id, version]));
  const differences = [...new Set([...before.keys(), ...after.keys()])].flatMap((id) => {
    const [was, is] = [before.get(id), after.get(id)];
    if (was === is) return [];
    if (is === undefined) return `the mod "${id}" ${was} is missing`;
    return was === undefined
      ? `the mod "${id}" ${is} is new`
      : `"${id}" was ${was} and is now ${is}`;
  });
  if (differences.length === 0 && stored.digest !== now.digest) {
    differences.push(EDITED);
  }
  return differences;
}

/** The edits whose keys are in `written` are in the files now, and are dropped. */
export function restoreSnapshot(
  base: Bundle,
  value: unknown,
  written: readonly string[] = [],
): Restored {
  const snapshot = readFormat("snapshot", SNAPSHOT_VERSION, SNAPSHOT, value);
  const differences = differencesOf(snapshot, base);
  const changed = differences.length > 0 || written.length > 0;
  try {
    const waiting = changed ? snapshot.aside?.edits ?? [] : [];
    const edits = [...waiting, ...snapshot.edits].filter((it) => !written.includes(keyOf(it)));
    let bundle = base;
    let unfit: Holdings["edits"] = [];
    try {
      bundle = base.edited(canonical(edits, -2) as Holdings["edits"]);
    } catch (error) {
      if (!changed || !(error instanceof InvalidInput)) throw error;
      unfit = edits;
      differences.push(
        `the live edits no longer fit the files, and ${SET_ASIDE} until they do (${error.message})`,
      );
    }
    const rebuilt = rebuild(bundle, snapshot, changed, unfit);
    const aside = new Store(rebuilt.root).read(bundle.registry.aside) as Holdings | undefined;
    const more = orphansIn(aside) - orphansIn(snapshot.aside);
    if (more > 0) {
      differences.push(
        `entities that no longer fit the content or their schemas ${SET_ASIDE}: ${more}`,
      );
    }
    return { ...rebuilt, differences };
  } catch (error) {
    throw error instanceof Unreadable ? error : damaged("snapshot", messageOf(error));
  }
}

/** How many entities are set aside for some other reason than an absent mod. */
function orphansIn(aside: Holdings | undefined): number {
  return summarize(aside).find(({ mod }) => mod === null)?.entities ?? 0;
}

/** A world under a bundle that has been edited since its snapshot. */
export function carryOver(bundle: Bundle, snapshot: Snapshot): Omit<Restored, "differences"> {
  return rebuild(bundle, snapshot, true, snapshot.aside?.edits ?? []);
}

function rebuild(
  bundle: Bundle,
  snapshot: Snapshot,
  changed: boolean,
  unfit: Holdings["edits"],
): Omit<Restored, "differences"> {
  const had = { ...snapshot.aside?.plugins, ...snapshot.plugins };
  const newcomers = [...bundle.registry.plugins.keys()].filter((id) => !Object.hasOwn(had, id));
  const present = changed ? renamed(snapshot, bundle.content) : snapshot;
  return { bundle, root: new Restoration(bundle, present, changed, unfit).run(), newcomers };
}
