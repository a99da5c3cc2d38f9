/** What a relay and its clients say to each other: one JSON object a WebSocket message. */
import type { Replay } from "../../engine/save/history.ts";
import type { Origin } from "../../engine/save/snapshot.ts";
import type { JsonObject } from "../../engine/world/json.ts";

export const TURN_MS = 100;
/** Clients report their hash after each turn whose number is a multiple of this. */
export const CHECK_TURNS = 10;
/** How many checks a client keeps the hashes and the world of. */
export const KEPT_CHECKS = 20;

/** In characters of JSON, as are the other sizes. */
export const MAX_COMMAND = 4096;
export const MAX_COMMAND_NESTING = 16;
/** A snapshot, packed, or the hashes of one check. */
export const MAX_ANSWER = 16_777_216;

/** All that a relay knows of a game. */
export interface Fingerprint {
  origin: Origin;
  /** Of the origin and the engine's version. Clients whose keys differ cannot play together. */
  key: string;
  /** A version or a hash for each mod and each entry of content, by its name in a sentence. */
  parts: Record<string, string>;
  tickRate: number;
  /** The actors that players can be. */
  seats: string[];
  /** The commands that a player may give. */
  commands: string[];
}

export type Start = Replay["start"];

/** A player's command, with the number that its client gave it; or a coming or going. */
export type Entry =
  | { actor: string; id: number; method: string; params: JsonObject }
  | { actor: string; joins: string }
  | { actor: string; leaves: true };

/** A client runs the entries, and then steps until `ticks` have passed since the match began. */
export type Turn = { type: "turn"; turn: number; ticks: number; entries?: Entry[] };

/** What a client says of the turns since the last check. Only equal reports agree. */
export type Report = {
  hash: string;
  /** The world's own tick. */
  tick: number;
  /** The places, among those turns' entries, of the ones that did not happen. */
  failed: number[];
  /** Set once the game says that the match is over. */
  over?: Standing;
};

export type Standing = { outcome: "won" | "lost" | null; scores: Record<string, number> };

/** Each plugin's hash after a turn's commands and after each tick. */
export type Trace = { tick: number; hashes: Record<string, string> }[];

export type Phase = "waiting" | "playing" | "paused" | "over";

export type MemberState = {
  id: string;
  name: string;
  /** `null` for a spectator. */
  actor: string | null;
  host: boolean;
  connected: boolean;
};

/** `tick` is `null`, and `plugins` empty, if a client did not give its hashes. */
export type Desync = {
  id: string;
  name: string;
  turn: number;
  tick: number | null;
  plugins: string[];
};

export type Result = {
  outcome: Standing["outcome"];
  /** Empty unless the game itself ended the match. */
  scores: { id: string; name: string; actor: string; score: number }[];
};

export type MatchState = {
  phase: Phase;
  turn: number;
  seats: number;
  members: MemberState[];
  /** The latest few. */
  desyncs: Desync[];
  /** Once it is over. `hash` is the one that was agreed at `turn`. */
  result: (Result & { hash: string | null }) | null;
};

/** Where a client takes up the match: at its start, or from another's snapshot at a check. */
export type Footing =
  | { turn: 0; ticks: 0; start: Start }
  | { turn: number; ticks: number; packed: string; hash: string };

/** What a client that comes back still has: a footing's world, and the turns up to this one. */
export type Holding = { serial: number; turn: number };

export type FromRelay =
  | Turn
  /** Says the last command and report that were taken from this member, and the latest turn. */
  | { type: "welcome"; you: string; lastId: number; reported: number; turn: number }
  | { type: "state"; state: MatchState }
  /**
   * The turns after it follow, and no report is wanted of those up to `reported`. The client names
   * the `serial` from then on, so that nothing it says of a world that it has since lost counts.
   */
  | { type: "footing"; footing: Footing; serial: number; reported: number }
  | { type: "refused"; id?: number; reason: string; busy?: true }
  | { type: "ask"; for: "snapshot" | "trace"; turn: number }
  | { type: "replay"; replay: Replay | null }
  /** The last word: the socket closes, and coming back is pointless. */
  | { type: "farewell"; reason: string; parts?: Fingerprint["parts"] };

export type FromClient =
  | { type: "hello"; key: string; has?: Holding }
  | { type: "command"; id: number; method: string; params: JsonObject }
  | { type: "report"; serial: number; turn: number; report: Report }
  /** `null` if the client no longer has it. */
  | { type: "snapshot"; turn: number; packed: string | null }
  | { type: "trace"; turn: number; trace: Trace | null }
  /** The snapshot in the last footing was not of the agreed hash. */
  | { type: "reject" }
  | { type: "replay" }
  | { type: "pause" | "resume" | "end" }
  | { type: "kick"; id: string };

/** The call that an entry stands for. Comings and goings are no actor's own doing. */
export function stepOf(entry: Entry): { method: string; params: JsonObject; actor?: string } {
  const { actor } = entry;
  if ("joins" in entry) return { method: "party.join", params: { who: actor, name: entry.joins } };
  if ("leaves" in entry) return { method: "party.leave", params: { who: actor } };
  return { method: entry.method, params: entry.params, actor };
}
