import type { VNode } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { Condition } from "../../rpc/condition.ts";
import type { Timeline } from "../../rpc/timeline.ts";
import { usePolled } from "../desk/polling.ts";
import { Engine } from "../desk/services.ts";
import { Tool } from "../desk/tool.tsx";
import type { HudServices } from "../hud/services.ts";

const POLL_MS = 500;

type Line = ReturnType<Timeline["list"]>;

interface Props {
  condition: Condition;
  send: HudServices["send"];
}

export function Scrubber({ condition: { paused, past }, send }: Props): VNode {
  const request = useContext(Engine);
  const ask = () => request<Line>("world.timeline", {});
  const [line, refresh] = usePolled(ask, POLL_MS, [paused, past]);
  /** Where the thumb is while the host has yet to get there. */
  const [held, setHeld] = useState<number>();
  const wanted = useRef<{ moment: number | undefined }>(undefined);
  const moments = line?.moments ?? [];
  const last = Math.max(moments.length - 1, 0);
  const at = held ?? (line?.shown ? moments.findIndex(({ id }) => id === line.shown) : last);

  /** A drag outruns the host, so only its latest position is sent on. */
  async function seek(index: number): Promise<void> {
    const isSeeking = wanted.current !== undefined;
    setHeld(index);
    wanted.current = { moment: index < last ? moments[index].id : undefined };
    if (isSeeking) return;
    for (let sent; sent !== wanted.current;) {
      const { moment } = sent = wanted.current;
      await request("world.seek", moment === undefined ? {} : { moment }).catch(() => {});
      if (sent === wanted.current) await refresh();
    }
    wanted.current = undefined;
    setHeld(undefined);
  }

  return (
    <footer class="timeline">
      <Tool
        glyph={paused ? "play" : "pause"}
        label={past ? "Play on from this moment" : paused ? "Resume" : "Pause"}
        onClick={() => send({ method: paused ? "world.play" : "world.pause", params: {} })}
      />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`tick ${moments[at]?.tick ?? 0}`}
        max={last}
        value={at}
        onPointerDown={() => paused || send({ method: "world.pause", params: {} })}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span>tick {moments[at]?.tick}</span>
    </footer>
  );
}
