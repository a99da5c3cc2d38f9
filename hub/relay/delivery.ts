import type { Log } from "./log.ts";
import type { Member } from "./member.ts";

/**
 * Sends a member what it lacks, up to the turn `last`, for as long as its socket takes it. Nothing
 * is queued for a slow reader: it only falls behind in the log that all share.
 */
export function deliver(member: Member, stateText: string, log: Log, last: number): void {
  member.stalled = member.isCongested ? member.stalled + 1 : 0;
  if (member.stalled > 0) return;
  if (member.told !== stateText) member.send(member.told = stateText);
  const { footing, serial, reported } = member;
  if (footing) member.send({ type: "footing", footing, serial, reported });
  member.footing = undefined;
  while (member.sent !== undefined && member.sent < last) {
    member.send(log.textOf(++member.sent));
    if (member.sent < last && member.isCongested) return;
  }
}
