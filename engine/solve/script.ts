/** A play test as data, so that it can be cut down and played again. */
import type { Replay } from "../save/history.ts";
import type { World } from "../sim/world.ts";
import type { Move } from "./board.ts";

export type Beat =
  | { type: "act"; move: Move }
  | { type: "wait"; ticks: number; actor: string }
  /** The world is saved and forked here, and the copies must keep up with it. */
  | { type: "split" };

export type Script = readonly Beat[];

export interface Defect {
  kind: "fault" | "uncallable" | "desync";
  /** The mod or plugin that failed or owns the action, or all those whose hashes differ. */
  culprits: string[];
  message: string;
  /** What was played, up to the defect. */
  script: Script;
  /** Of the world that was played straight through. A command that failed is not in it. */
  replay: Replay;
}

/** Plays a beat without looking at the world. */
export function playBlind(world: World, beat: Beat): void {
  if (beat.type === "wait") world.step(beat.ticks);
  if (beat.type === "act") world.call(beat.move.method, beat.move.params, beat.move.actor);
}
