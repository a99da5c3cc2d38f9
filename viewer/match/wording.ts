import type { MatchCondition } from "../../rpc/lockstep/client.ts";
import type { Desync, MemberState } from "../../rpc/lockstep/protocol.ts";

export function meIn({ members, you }: MatchCondition): MemberState | undefined {
  return members.find(({ id }) => id === you);
}

export function desyncLine({ name, tick, plugins }: Desync): string {
  const where = tick === null ? "" : ` at tick ${tick}, in ${plugins.join(", ")}`;
  return `${name}’s game went out of step${where}.`;
}

/** What has happened to the other players between two sights of a match. */
export function newsOf(
  before: MatchCondition | undefined,
  now: MatchCondition | undefined,
): string[] {
  if (!before || !now || now.phase === "waiting" || now.phase === "over") return [];
  const present = ({ members, you }: MatchCondition): MemberState[] =>
    members.filter(({ id, actor, connected }) => id !== you && actor !== null && connected);
  const onlyIn = (one: MatchCondition, other: MatchCondition): string[] =>
    present(one).filter(({ id }) => !present(other).some((it) => it.id === id)).map((it) =>
      it.name
    );
  const known = new Set(before.desyncs.map(desyncLine));
  return [
    ...onlyIn(now, before).map((name) => `${name} has joined.`),
    ...onlyIn(before, now).map((name) => `${name} has left.`),
    ...now.desyncs.map(desyncLine).filter((line) => !known.has(line))
      .map((line) => `${line} It is being put right.`),
  ];
}
