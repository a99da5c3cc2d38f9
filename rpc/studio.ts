/** Making games, and changing the one that a host runs. */
import type { Engine } from "../engine/engine.ts";
import { Refusal } from "../engine/plugin/refusal.ts";
import type { World } from "../engine/sim/world.ts";
import type { Host } from "./host.ts";
import type { Library } from "./library.ts";
import type { Storage } from "./saves.ts";

export interface Listing {
  name: string;
  title: string;
  builtIn: boolean;
  open: boolean;
}

/** A game that is ready to take the running one's place. */
export interface Opened {
  engine: Engine;
  library: Library;
  storage: Storage;
  world: World;
  differences?: string[];
  /** Called once it has. */
  entered(): void;
}

/** The games that a host may run. Each function may throw an error that is meant for the user. */
export interface Studio {
  list(): Listing[];
  create(name: string, from: string, title: string | undefined): Promise<void>;
  open(name: string): Promise<Opened>;
  /** For a host that saves by itself: saves now, and gives the slot. */
  save?(): string;
}

/** Refuses to leave what only this process holds. */
export function checkLeaving({ worlds, timeline }: Host): void {
  const edits = timeline.present().bundle.edits.length;
  const objections = [
    edits > 0 && `${edits} of this game's entries have edits that content.write has not written.`,
    worlds.ids.length > 1 && "Other worlds are open, and would be closed.",
  ].filter(Boolean);
  if (objections.length === 0) return;
  throw new Refusal(`${objections.join(" ")} Give \`force\` to leave all the same.`);
}

/** Gives the slot in which the game that was left is saved, if anything had happened in it. */
export async function switchGame(
  host: Host,
  studio: Studio,
  name: string,
  force: boolean,
): Promise<string | null> {
  if (!force) checkLeaving(host);
  const opened = await studio.open(name);
  // Another connection may have edited while that loaded.
  if (!force) checkLeaving(host);
  const slot = studio.save?.() ?? saveAside(host);
  host.adopt(opened);
  opened.entered();
  return slot;
}

function saveAside({ saves, timeline }: Host): string | null {
  const world = timeline.present();
  const { start, log, tick } = world.replay();
  if (tick === 0 && log.length === 0 && "seed" in start) return null;
  const taken = saves.list();
  let n = 1;
  while (taken.includes(`left-${n}`)) n++;
  saves.write(`left-${n}`, world);
  return `left-${n}`;
}
