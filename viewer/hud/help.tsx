import type { VNode } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Control } from "../../engine/scene/scene.ts";
import { Tool } from "../desk/tool.tsx";
import { type Device, deviceOf } from "../input/key_names.ts";
import { legendOf } from "../input/legend.ts";
import { usePreference } from "./preference.ts";
import { Services } from "./services.ts";

interface Props {
  controls: Record<string, Control>;
  device: Device;
  tools?: VNode;
  /** There the list of controls starts closed, since it would cover the navigation. */
  onPage?: boolean;
}

/** The viewer's own corner: the menu, the list of controls, the sound switch, and any other `tools`. */
export function Help(
  { controls, device, tools, onPage = false }: Props,
): VNode {
  const { setMuted, pause } = useContext(Services);
  const isRoomy = matchMedia("(min-width: 720px) and (min-height: 480px)").matches;
  const [isOpen, toggleOpen] = usePreference(onPage ? "shortcuts" : "controls", isRoomy && !onPage);
  const [isMuted, toggleMuted] = usePreference("muted", false);
  useLayoutEffect(() => setMuted(isMuted), [isMuted]);
  const legend = legendOf(controls, (code) => deviceOf(code) === device && device !== "touch");

  return (
    <aside class="help" aria-label="Controls and tools">
      {isOpen && legend.length > 0 && (
        <dl class="legend">
          {legend.map(({ label, inputs }) => (
            <div key={label}>
              <dt>{inputs.map((input, i) => [i > 0 && " / ", <kbd key={input}>{input}</kbd>])}</dt>
              {" "}
              <dd>{label}</dd>
            </div>
          ))}
        </dl>
      )}
      <div class="tools">
        <Tool glyph={onPage ? "menu" : "pause"} label="Menu (Esc)" onClick={pause} />
        {legend.length > 0 && (
          <button
            type="button"
            class="tool"
            title="Controls"
            aria-label="Controls"
            aria-expanded={isOpen}
            onClick={toggleOpen}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8" />
            </svg>
          </button>
        )}
        <button
          type="button"
          class="tool"
          title={isMuted ? "Unmute" : "Mute"}
          aria-label="Mute"
          aria-pressed={isMuted}
          onClick={toggleMuted}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M3 9v6h4l5 4V5L7 9z" />
            <path d={isMuted ? "M16 9l6 6M22 9l-6 6" : "M16 9a4 4 0 010 6M19 6a8 8 0 010 12"} />
          </svg>
        </button>
        {tools}
      </div>
    </aside>
  );
}
