import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../../engine/plugin/schema.ts";
import type { JsonObject } from "../../engine/world/json.ts";
import type { InstalledMod } from "../../rpc/installed.ts";
import { Lines } from "../desk/banners.tsx";
import { Tool } from "../desk/tool.tsx";
import { SettingsForm } from "./settings_form.tsx";

interface Props {
  mod: InstalledMod;
  /** Whether the errors on show lie in its files. */
  isBlamed: boolean;
  isFirst: boolean;
  isLast: boolean;
  onEnable(enabled: boolean): void;
  onMove(by: -1 | 1): void;
  onSettings(chosen: JsonObject): void;
  onRestart(): void;
  /** For a mod that the player has added. */
  onRemove?(): void;
}

const RELATIONS = { requires: "Needs", optional: "Works with", conflicts: "Conflicts with" };

export function ModCard({ mod, isBlamed, isFirst, isLast, ...on }: Props): VNode {
  const [resets, setResets] = useState(0);
  const schema = mod.schema as Schema | undefined;
  const hasChosen = Object.keys(mod.settings).length > 0;
  const [hadChosen] = useState(hasChosen);
  const hasSettings = schema ? Object.keys(schema.properties ?? {}).length > 0 : hadChosen;
  const relations = Object.entries(RELATIONS).flatMap(([key, words]) => {
    const others = Object.entries(mod[key as keyof typeof RELATIONS])
      .map(([id, range]) => range === "*" ? id : `${id} ${range}`);
    return others.length > 0 ? `${words} ${others.join(", ")}.` : [];
  });
  function reset(): void {
    on.onSettings({});
    setResets(resets + 1);
  }

  return (
    <li class="mod" data-mod={mod.id} data-enabled={String(mod.enabled)}>
      <header>
        <label>
          <input
            type="checkbox"
            checked={mod.enabled}
            onChange={(event) => on.onEnable(event.currentTarget.checked)}
          />
          <span>
            <strong>{mod.name}</strong> <small>{mod.name !== mod.id && mod.id} {mod.version}</small>
          </span>
        </label>
        <Tool glyph="up" label="Load earlier" disabled={isFirst} onClick={() => on.onMove(-1)} />
        <Tool glyph="down" label="Load later" disabled={isLast} onClick={() => on.onMove(1)} />
      </header>
      {mod.description && <p>{mod.description}</p>}
      {relations.length > 0 && <p data-tone="muted">{relations.join(" ")}</p>}
      {(isBlamed || !mod.version) && <p data-tone="bad">It has errors.</p>}
      {mod.stopped && (
        <p data-tone="bad">
          Its code has been stopped.{" "}
          <button type="button" class="action" onClick={on.onRestart}>Start it again</button>
        </p>
      )}
      {mod.faults.length > 0 && (
        <details>
          <summary data-tone="bad">Faults ({mod.faults.length})</summary>
          <Lines lines={mod.faults.map(({ tick, message }) => `tick ${tick}: ${message}`)} />
        </details>
      )}
      {on.onRemove && (
        <p>
          <button type="button" class="action" onClick={on.onRemove}>Remove</button>
        </p>
      )}
      {hasSettings && (
        <div class="settings">
          <SettingsForm
            key={resets}
            schema={schema}
            chosen={mod.settings}
            onChange={on.onSettings}
          />
          {hasChosen && <button type="button" class="action" onClick={reset}>Use defaults</button>}
        </div>
      )}
    </li>
  );
}
