import type { VNode } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { Panel } from "../../engine/scene/panel.ts";
import type { Control } from "../../engine/scene/scene.ts";
import { useFormKeys } from "../dashboard/focus.ts";
import { useDialogKeys } from "./dialog_keys.ts";
import { Services } from "./services.ts";
import { isForm } from "./stops.ts";
import { Widgets } from "./widgets.tsx";

interface Props {
  name: string;
  panel: Panel;
}

export function PanelView({ name, panel }: Props): VNode {
  return (
    <section class="panel" data-panel={name} aria-label={panel.title ?? name}>
      <Contents panel={panel} />
    </section>
  );
}

/** Of several dialogs, only the one that `isOnTop` can be used. */
export function Dialog(
  { name, panel, isOnTop, controls }: Props & {
    isOnTop: boolean;
    controls: Record<string, Control>;
  },
): VNode {
  const { attempt } = useContext(Services);
  const element = useRef<HTMLDivElement>(null);
  const close = async () => panel.close !== undefined && await attempt(panel.close);
  const hasFields = isForm(panel.children);
  useDialogKeys(element, panel, isOnTop && !hasFields, close, controls);
  useFormKeys(element, isOnTop && hasFields, { close, fallback: "[data-stop]" });
  return (
    <div class="backdrop" inert={!isOnTop}>
      <div
        ref={element}
        class="panel dialog"
        data-panel={name}
        role="dialog"
        aria-modal="true"
        aria-label={panel.title ?? name}
        tabIndex={-1}
      >
        <Contents panel={panel} />
      </div>
    </div>
  );
}

function Contents({ panel: { title, close, children } }: { panel: Panel }): VNode {
  const { send } = useContext(Services);
  return (
    <>
      {(title || close) && (
        <header>
          {title && <h2>{title}</h2>}
          {close && (
            <button
              type="button"
              class="tool close"
              aria-label="Close"
              onClick={() => send(close)}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d="M6 6l12 12M18 6L6 18" />
              </svg>
            </button>
          )}
        </header>
      )}
      <div class="panel-body column">
        <Widgets widgets={children} />
      </div>
    </>
  );
}
