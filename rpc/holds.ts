/** When the default world is not the game being played, and so must not be taken for it. */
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

export function checkHolds(host: Host, name: string, method: Method, worldId: string): void {
  if (host.reloader?.start && !BEFORE_START.test(name)) {
    throw new Refusal("The game has not started, because a mod has errors.");
  }
  if (!host.timeline.inPast || worldId !== DEFAULT_WORLD) return;
  if (method.kind === "command" && !IN_PAST.test(name)) {
    throw new Refusal("This is the past. Play on from here, or go back to the present.");
  }
}
