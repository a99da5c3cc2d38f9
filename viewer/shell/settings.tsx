import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { recall } from "../hud/preference.ts";
import { Choice, Frame } from "./frame.tsx";
import { MenuContext, type Volumes } from "./services.ts";

const CHANNELS = [["master", "Volume"], ["music", "Music"], ["effects", "Effects"]] as const;

export function storedVolumes(): Volumes {
  const stored = recall("volumes") as Partial<Volumes> | undefined;
  const level = (value: unknown): number =>
    typeof value === "number" && value >= 0 && value <= 1 ? value : 1;
  return {
    master: level(stored?.master),
    music: level(stored?.music),
    effects: level(stored?.effects),
  };
}

export function SettingsPage(): VNode {
  const { volumes, setVolumes, sections, input, open } = useContext(MenuContext);
  return (
    <Frame title="Settings">
      {CHANNELS.map(([channel, label]) => {
        const percent = Math.round(volumes[channel] * 100);
        return (
          <label key={channel} class="volume">
            <span>{label}</span>
            <input
              type="range"
              aria-label={label}
              min={0}
              max={100}
              step={5}
              value={percent}
              onInput={({ currentTarget }) =>
                setVolumes({ ...volumes, [channel]: currentTarget.valueAsNumber / 100 })}
            />
            <span aria-hidden="true">{percent}%</span>
          </label>
        );
      })}
      {input.bindings.some(({ name }) => name) && (
        <Choice
          label="Keys and buttons"
          onClick={() => open("controls")}
        />
      )}
      {sections.map(({ title, view: View }) => (
        <section key={title} class="column added" aria-label={title}>
          <h3>{title}</h3>
          <View />
        </section>
      ))}
    </Frame>
  );
}
