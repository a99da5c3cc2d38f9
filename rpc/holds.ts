/** When the default world is not the game being played, or is one that must be left as played. */
import { Refusal } from "../engine/plugin/refusal.ts";
import type { Host } from "./host.ts";
import type { Method } from "./method.ts";
import { DEFAULT_WORLD } from "./worlds.ts";

const BEFORE_START =
  /^(rpc\.\w+|world\.(subscribe|unsubscribe|hold|reload)|mod\.(installed|configure))$/;

/** The commands that leave the moment on show as it is, or know of the timeline. */
const IN_PAST = new RegExp(
  "^(rpc\\.cancel|narrator\\.set|mod\\.configure|save\\.(write|delete|import)|world\\." +
    "(subscribe|unsubscribe|hold|reload|create|fork|checkpoint|release|pause|seek|play))$",
);

const EDITS = /^(content\.(put|edit|revert|undo|redo)|mod\.(add|remove|configure|purge))$/;

/** Whether a hub would refuse a replay that has it. The reloader minds changes to the files. */
function isForeignToPlay(host: Host, name: string): boolean {
  return EDITS.test(name) || host.worlds.main.bundle.registry.methods.get(name)?.role === "author";
}

export function checkHolds(host: Host, name: string, method: Method, worldId: string): void {
  if (host.reloader?.start && !BEFORE_START.test(name)) {
    throw new Refusal("The game has not started, because a mod has errors.");
  }
  if (worldId !== DEFAULT_WORLD) return;
  const { ranked } = host.scores;
  if (ranked && isForeignToPlay(host, name)) ranked.guard();
  if (host.timeline.inPast && method.kind === "command" && !IN_PAST.test(name)) {
    throw new Refusal("This is the past. Play on from here, or go back to the present.");
  }
}
