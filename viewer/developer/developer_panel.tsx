import type { VNode } from "preact";
import type { Condition } from "../../rpc/condition.ts";
import { Tool } from "../desk/tool.tsx";
import type { HudServices } from "../hud/services.ts";
import { Console } from "./console.tsx";
import type { EventLog } from "./event_log.ts";
import { Entities, State } from "./inspector.tsx";
import { Events, Reports } from "./logs.tsx";
import type { Picked } from "./picking.ts";
import { Scrubber } from "./scrubber.tsx";

const TABS = ["Entities", "State", "Events", "Log", "Console"] as const;
export type Tab = typeof TABS[number];

interface Props {
  condition: Condition;
  events: EventLog;
  tab: Tab;
  picked: Picked | undefined;
  send: HudServices["send"];
  onTab(tab: Tab): void;
  onUnpick(): void;
  onClose(): void;
}

export function DeveloperPanel({ condition, events, tab, picked, send, ...on }: Props): VNode {
  // A clicked button would take the focus, and with it Space and Enter, from the game.
  const keepFocus = (event: MouseEvent): void => {
    if ((event.target as Element).closest("button, summary")) event.preventDefault();
  };
  return (
    <aside class="developer" aria-label="Developer panel" onMouseDown={keepFocus}>
      <header>
        <div role="tablist">
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              onClick={() => on.onTab(name)}
            >
              {name}
            </button>
          ))}
        </div>
        <Tool glyph="close" label="Close the developer panel" onClick={on.onClose} />
      </header>
      <div class="page" role="tabpanel" aria-label={tab}>
        {tab === "Entities" && <Entities picked={picked} onUnpick={on.onUnpick} />}
        {tab === "State" && <State />}
        {tab === "Events" && <Events log={events} />}
        {tab === "Log" && <Reports />}
        {tab === "Console" && <Console />}
      </div>
      <Scrubber condition={condition} send={send} />
    </aside>
  );
}
