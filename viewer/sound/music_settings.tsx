import type { VNode } from "preact";
import { useEffect, useReducer } from "preact/hooks";
import type { Mood } from "../../engine/scene/music.ts";
import { MOODS, OUTPUTS } from "./choices.ts";
import type { Output } from "./parts.ts";
import type { Programme } from "./programme.ts";
import { strudelAddress } from "./strudel_frame.ts";

export function MusicSettings({ music }: { music: Programme }): VNode {
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  useEffect(() => {
    music.onChange = redraw;
    return () => void (music.onChange = undefined);
  }, [music]);
  const { outputs, mood = "", file, strudel = "" } = music.choices;
  const hasStrudel = strudelAddress() !== undefined;
  const offered = (Object.keys(OUTPUTS) as Output[]).filter((it) => it !== "strudel" || hasStrudel);
  const without = (output: Output) => outputs.filter((it) => it !== output);
  const including = (output: Output) => [...without(output), output];

  return (
    <div class="options">
      {offered.map((output) => (
        <label key={output}>
          <span>{OUTPUTS[output]}</span>
          {music.playing.includes(output) && <small aria-hidden="true">playing</small>}
          <input
            type="checkbox"
            checked={outputs.includes(output)}
            onChange={({ currentTarget: { checked } }) =>
              music.choose({ outputs: checked ? including(output) : without(output) })}
          />
        </label>
      ))}
      <p>In place of the game’s music:</p>
      <label>
        <span>A mood</span>
        <select
          value={mood}
          onChange={({ currentTarget: { value } }) =>
            music.choose(
              value ? { mood: value as Mood, outputs: including("mood") } : { mood: undefined },
            )}
        >
          <option value="">None</option>
          {Object.entries(MOODS).map(([id, name]) => <option key={id} value={id}>{name}</option>)}
        </select>
      </label>
      <label>
        <span>A file</span>
        {file
          ? (
            <button type="button" class="button" onClick={() => music.choose({ file: undefined })}>
              Stop {file.name}
            </button>
          )
          : (
            <input
              type="file"
              accept=".mp3,.ogg,.oga,.opus,.wav"
              onChange={({ currentTarget: { files } }) =>
                music.choose({ file: files?.[0], outputs: including("file") })}
            />
          )}
      </label>
      {hasStrudel && (
        <label>
          <span>A pattern</span>
          <input
            type="text"
            spellcheck={false}
            placeholder='note("c e g").s("sine")'
            defaultValue={strudel}
            onChange={({ currentTarget: { value } }) =>
              music.choose({ strudel: value.trim() || undefined, outputs: including("strudel") })}
          />
        </label>
      )}
      {music.problems.map((problem) => <p key={problem} role="alert">{problem}</p>)}
    </div>
  );
}
