import type { Change } from "../game/edits.ts";

/** How many edits can be undone. */
export const MAX_UNDO = 200;

/** The changes that would undo and redo a world's edits, the nearest last. */
export interface Revisions {
  readonly undo: readonly (readonly Change[])[];
  readonly redo: readonly (readonly Change[])[];
}

export const NO_REVISIONS: Revisions = { undo: [], redo: [] };
