import { isRoutine } from "../engine/save/restore.ts";
import type { Host } from "./host.ts";
import type { MatchCondition } from "./lockstep/client.ts";
import type { ReplayCondition } from "./lockstep/screening.ts";
import type { Role } from "./method.ts";

/** What a viewer should know of its host, beside the scene. */
export type Condition = {
  role: Role;
  /** Whether to offer the editor and the developer panel. */
  tools: boolean;
  /** False while errors keep the game from starting. */
  started: boolean;
  /** Why the files as they stand are not in use. For an author only. */
  errors: string[];
  /** Only with `tools`. */
  warnings: string[];
  /** How the game and its mods had changed since the last loaded save was written. */
  differences: string[];
  paused: boolean;
  /** Whether the timeline has an earlier moment on show. */
  past: boolean;
  /** The game's id. */
  game: string;
  /** Whether play has yet to begin, so that a viewer opens on the title screen. */
  title: boolean;
  /** Whether time stands still because every viewer has a menu open. */
  held: boolean;
  /** Whether others play in the world too: any under `serve`, or else viewers or a script. */
  shared: boolean;
  match?: MatchCondition;
  /** While one is on show. */
  replay?: ReplayCondition;
};

export function conditionOf(host: Host, role: Role): Condition {
  const { audience, reloader, timeline, differences } = host;
  const game = host.engine.bundle.game.id;
  const tools = role === "author" && host.tools;
  return {
    role,
    tools,
    started: !reloader?.start,
    errors: role === "author" ? reloader?.errors ?? [] : [],
    warnings: tools ? host.warnings : [],
    differences: host.tools ? differences : differences.filter((it) => !isRoutine(it, game)),
    paused: timeline.paused,
    past: timeline.inPast,
    game,
    title: audience.title,
    held: audience.paces && !audience.wantsTime,
    shared: audience.isShared,
    ...host.conductor?.condition,
  };
}
