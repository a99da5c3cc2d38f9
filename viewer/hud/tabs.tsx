import type { ComponentChildren, VNode } from "preact";
import { useContext, useId } from "preact/hooks";
import type { Tabs } from "../../engine/scene/panel.ts";
import { Services } from "./services.ts";
import { chosenTab, pageOf } from "./stops.ts";

interface Props {
  widget: Tabs;
  id: string;
  children: ComponentChildren;
}

/** Only the selected tab is a stop. The dialog's keys move among the others. */
export function TabsView({ widget, id, children }: Props): VNode {
  const { send } = useContext(Services);
  const name = useId();
  const chosen = chosenTab(widget);
  return (
    <div class="tabs">
      <div role="tablist" aria-label={widget.label}>
        {widget.tabs.map(({ label, call }, i) => (
          <button
            key={JSON.stringify(call)}
            type="button"
            role="tab"
            id={`${name}-${i}`}
            aria-selected={i === chosen}
            aria-controls={name}
            tabIndex={i === chosen ? 0 : -1}
            data-stop={i === chosen ? id : undefined}
            onClick={() => send(call)}
          >
            {label}
          </button>
        ))}
      </div>
      <div
        key={pageOf(widget)}
        class="column"
        role="tabpanel"
        id={name}
        aria-labelledby={`${name}-${chosen}`}
      >
        {children}
      </div>
    </div>
  );
}
