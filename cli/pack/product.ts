/** What the confined worker makes of a game, for the launcher to write or compile. */
import type { Parcel } from "../../rpc/worker/parcel.ts";

export type Files = Record<string, string | Uint8Array>;

/** A game that has loaded from just these files. */
export interface PackedGame {
  id: string;
  title: string;
  version: string;
  description: string | undefined;
  background: string;
  /** A square PNG, {@link ICON_SIZE} wide. */
  icon: Uint8Array;
  /** Every mod is in the game's own `mods` folder. */
  parcel: Parcel;
  /** The paths of the assets that loading reads, after their folder's name. */
  eager: string[];
  /** Its files, parsed and compiled, as JSON. */
  memo: string;
  /** The licence files of the game, its mods and its kits, by path. */
  licences: Record<string, string>;
}

export interface PackedMod {
  id: string;
  version: string;
  files: Record<string, Uint8Array>;
}

export type Product = { game: PackedGame } | { mod: PackedMod };

/** The largest that a Windows icon holds. */
export const ICON_SIZE = 256;
