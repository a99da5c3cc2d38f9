import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Condition } from "../../rpc/condition.ts";
import type { HudServices } from "../hud/services.ts";
import { MatchBanner } from "../match/banner.tsx";
import { Tool } from "./tool.tsx";

interface Props {
  condition: Condition;
  send: HudServices["send"];
  showPlayers(): void;
}

/** What the host has to say for as long as it holds. */
export function Banners({ condition, send, showPlayers }: Props): VNode {
  const { role, started, errors, warnings, differences, paused, past } = condition;
  const action = (label: string, method: string) =>
    role === "author" && (
      <button
        type="button"
        class="action"
        onClick={() => send({ method, params: {} })}
      >
        {label}
      </button>
    );
  return (
    <div class="banners">
      <MatchBanner condition={condition} send={send} showPlayers={showPlayers} />
      {paused && (
        <div class="banner pause">
          <strong>{past ? "Looking at the past" : "Paused"}</strong>
          {action(past ? "Play on from here" : "Play", "world.play")}
          {past && action("Back to the present", "world.seek")}
        </div>
      )}
      {started && errors.length > 0 && (
        <details class="banner" data-kind="error" aria-live="assertive" open>
          <summary>Not reloaded: the last good version is still running</summary>
          <Lines lines={errors} />
        </details>
      )}
      <Note key={`warnings ${warnings}`} heading="Loaded with warnings" lines={warnings} />
      <Note
        key={`changes ${differences}`}
        heading="The game has changed"
        lines={differences}
      />
    </div>
  );
}

/** Once closed, it stays so until it has something else to say. */
function Note({ heading, lines }: { heading: string; lines: string[] }): VNode | null {
  const [isClosed, setClosed] = useState(false);
  if (isClosed || lines.length === 0) return null;
  return (
    <section class="banner" data-kind="warning" aria-label={heading}>
      <header>
        <strong>{heading}</strong>
        <Tool glyph="close" label="Dismiss" onClick={() => setClosed(true)} />
      </header>
      <Lines lines={lines} />
    </section>
  );
}

export function Lines({ lines }: { lines: readonly string[] }): VNode {
  return <ul class="lines">{lines.map((line, i) => <li key={i}>{line}</li>)}</ul>;
}
