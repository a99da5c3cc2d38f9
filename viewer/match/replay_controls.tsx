import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Call } from "../../engine/world/json.ts";
import type { ReplayCondition } from "../../rpc/lockstep/screening.ts";
import { Tool } from "../desk/tool.tsx";

const SPEEDS = [0.5, 1, 2, 4, 16];

export function ReplayControls(
  { replay, send }: { replay: ReplayCondition; send(call: Call): unknown },
): VNode {
  const { start, end, tick, tickRate, speed, actors, watching, problem } = replay;
  const [pace, setPace] = useState(speed || 1);
  const play = (speed: number): unknown => send({ method: "replay.play", params: { speed } });
  const clock = (at: number): string => {
    const seconds = Math.floor((at - start) / tickRate);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };
  return (
    <div class="reel" aria-busy={replay.isSeeking}>
      <Tool
        glyph={speed > 0 ? "pause" : "play"}
        label={speed > 0 ? "Pause the replay" : "Play the replay"}
        onClick={() => play(speed > 0 ? 0 : pace)}
      />
      <input
        type="range"
        class="knob"
        aria-label="Replay position"
        aria-valuetext={clock(tick)}
        min={start}
        max={end}
        value={tick}
        onPointerDown={() => play(0)}
        onInput={({ currentTarget }) =>
          send({ method: "replay.seek", params: { tick: currentTarget.valueAsNumber } })}
      />
      <span>{clock(tick)} / {clock(end)}</span>
      <select
        aria-label="Speed"
        value={pace}
        onChange={({ currentTarget: { value } }) => {
          setPace(Number(value));
          if (speed > 0) play(Number(value));
        }}
      >
        {SPEEDS.map((it) => <option key={it} value={it}>{it}×</option>)}
      </select>
      {actors.length > 1 && (
        <select
          aria-label="Follow"
          value={watching}
          onChange={({ currentTarget }) =>
            send({ method: "match.watch", params: { who: currentTarget.value } })}
        >
          {actors.map(({ actor, name }) => <option key={actor} value={actor}>{name}</option>)}
        </select>
      )}
      {problem && <p data-tone="bad" role="alert">{problem}</p>}
    </div>
  );
}
