import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { MatchCondition } from "../../rpc/lockstep/client.ts";
import type { MemberState } from "../../rpc/lockstep/protocol.ts";
import { Choice, Frame } from "../shell/frame.tsx";
import { Leave } from "../shell/home.tsx";
import { download } from "../shell/save_actions.ts";
import { MenuContext } from "../shell/services.ts";
import { Invite, Rename } from "./address.tsx";
import { ReplayControls } from "./replay_controls.tsx";
import { desyncLine, meIn } from "./wording.ts";

const TITLES = { waiting: "Lobby", playing: "Players", paused: "Players", over: "Results" };

/** The shell's page for a match: its lobby, its list of players, and its results. */
export function MatchPage(): VNode | null {
  const { condition, request, send, attempt, open, resume } = useContext(MenuContext);
  const { match, replay, game } = condition!;
  if (replay) {
    return (
      <Frame title="Replay">
        <ReplayControls replay={replay} send={send} />
      </Frame>
    );
  }
  if (!match) return null;
  const { phase, seats, members, result, line, farewell, desyncs } = match;
  const me = meIn(match);
  const directs = me?.host && line === "live";
  const order = (method: string) => () => attempt(() => request(method, {}));
  const scoreOf = ({ id }: MemberState) => result?.scores.find((it) => it.id === id)?.score;
  const seated = members.filter(({ actor }) => actor !== null)
    .sort((a, b) => (scoreOf(b) ?? 0) - (scoreOf(a) ?? 0));
  const watching = members.filter(({ actor }) => actor === null);
  const askToEnd = (): void =>
    open({
      title: "End the match?",
      text: "It ends for everyone, as it stands.",
      answers: [{ label: "End it", run: () => request("match.end", {}) }],
    });
  const saveReplay = async (): Promise<string> =>
    download(`${game}-replay.json`, JSON.stringify(await request("match.replay", {})));

  return (
    <Frame title={TITLES[phase]}>
      {farewell && <p data-tone="bad">{farewell}</p>}
      <ul class="members" aria-label="Players">
        {[...seated, ...watching].map((member) => (
          <Row key={member.id} match={match} member={member} score={scoreOf(member)} />
        ))}
      </ul>
      {phase !== "over" && <p data-tone="muted">{seated.length} of {seats} seats taken.</p>}
      {desyncs.slice(-3).map((it, i) => <p key={i} data-tone="muted">{desyncLine(it)}</p>)}
      {phase === "waiting" && !directs && <p>Waiting for the host to start.</p>}
      {directs && phase === "waiting" && (
        <Choice label="Start the match" first onClick={order("match.play")} />
      )}
      {directs && phase === "playing" && (
        <Choice label="Pause for everyone" first onClick={order("match.pause")} />
      )}
      {directs && phase === "paused" && (
        <Choice label="Resume for everyone" first onClick={order("match.play")} />
      )}
      {phase !== "over" && !farewell && <Invite />}
      {phase === "waiting" && me && !farewell && <Rename name={me.name} />}
      {directs && phase !== "over" && <Choice label="End the match" onClick={askToEnd} />}
      {result?.hash && line === "live" && (
        <div class="row">
          <Choice
            label="Watch the replay"
            first
            onClick={() => attempt(() => request("match.review", {}).then(resume))}
          />
          <Choice label="Export the replay" onClick={() => attempt(saveReplay)} />
        </div>
      )}
      {(phase === "waiting" || phase === "over" || farewell) && <Leave />}
    </Frame>
  );
}

function Row(
  { match, member, score }: { match: MatchCondition; member: MemberState; score?: number },
): VNode {
  const { request, send, open } = useContext(MenuContext);
  const { id, name, actor, host, connected } = member;
  const me = meIn(match);
  const notes = [
    id === match.you && "you",
    host && "host",
    !actor && "watching",
    !connected && "away",
  ];
  const askToKick = (): void =>
    open({
      title: `Remove ${name}?`,
      text: "They cannot come back, and their seat is free for another.",
      answers: [{ label: "Remove them", run: () => request("match.kick", { id }) }],
    });
  return (
    <li data-connected={connected}>
      <span>
        <bdi>{name}</bdi> <small data-tone="muted">{notes.filter(Boolean).join(", ")}</small>
      </span>
      {score !== undefined && <strong>{score.toLocaleString()}</strong>}
      {!me?.actor && actor && actor !== match.watching && (
        <button
          type="button"
          class="button"
          aria-label={`Follow ${name}`}
          onClick={() => send({ method: "match.watch", params: { who: actor } })}
        >
          Follow
        </button>
      )}
      {me?.host && !host && match.phase !== "over" && (
        <button type="button" class="button" aria-label={`Remove ${name}`} onClick={askToKick}>
          Remove
        </button>
      )}
    </li>
  );
}
