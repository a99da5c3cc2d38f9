import type { Json, JsonObject } from "../engine/world/json.ts";
import type { Access } from "./access.ts";
import type { Condition } from "./condition.ts";
import type { Host } from "./host.ts";

/** What moves the default world when its own connections may not: a match, or a replay. */
export interface Conductor {
  /** Whose side the connections see. */
  readonly actor: string;
  readonly condition: Pick<Condition, "match" | "replay">;
  /** Whether the world is racing to catch up, so that nobody should stop to draw it. */
  readonly isBehind: boolean;
  /** Takes a player's command, and settles once it has happened or been refused. */
  submit(method: string, params: JsonObject): Promise<Json>;
  /** Shows another actor's side. Throws a `Refusal` if that is not allowed. */
  watch(actor: string): void;
}

/** The one connection to a conducted host. */
export function conductedAccess(host: Host): Access {
  return {
    role: "player",
    get actor(): string {
      return host.conductor!.actor;
    },
  };
}
