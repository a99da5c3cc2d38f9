/** The relay of lockstep matches, as a library: it has no database and runs no game. */
export type { Desync, Fingerprint, MatchState, Result } from "../../rpc/lockstep/protocol.ts";
export { Match, type MatchOptions } from "./match.ts";
export type { Identity, Socket } from "./member.ts";
