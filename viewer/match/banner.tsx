import type { VNode } from "preact";
import type { Condition } from "../../rpc/condition.ts";
import type { MatchCondition } from "../../rpc/lockstep/client.ts";
import type { HudServices } from "../hud/services.ts";
import { ReplayControls } from "./replay_controls.tsx";
import { meIn } from "./wording.ts";

interface Props {
  condition: Condition;
  send: HudServices["send"];
  showPlayers(): void;
}

/** Says why the game is not simply being played, for as long as it is not. */
export function MatchBanner(
  { condition: { match, replay }, send, showPlayers }: Props,
): VNode | null {
  if (replay) {
    return (
      <div class="banner match lasting">
        <ReplayControls replay={replay} send={send} />
      </div>
    );
  }
  const text = match && situationOf(match);
  if (!text) return null;
  return (
    <div class={`banner pause match${meIn(match)?.actor ? "" : " lasting"}`} role="status">
      <strong>{text}</strong>
      <button type="button" class="action" onClick={showPlayers}>
        {match.result ? "Results" : "Players"}
      </button>
    </div>
  );
}

function situationOf(match: MatchCondition): string | undefined {
  const { phase, line, farewell, members, watching } = match;
  if (phase === "over") return "The match is over";
  if (farewell) return farewell;
  if (line === "reconnecting") return "Reconnecting to the match…";
  if (phase === "waiting") return "The match has not begun";
  if (phase === "paused") return "Paused by the host";
  if (meIn(match)?.actor) return undefined;
  const followed = members.find(({ actor }) => actor === watching);
  return followed ? `Watching ${followed.name}` : "Watching";
}
