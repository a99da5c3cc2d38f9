import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Button, Slot, Widget } from "../../engine/scene/panel.ts";
import { SymbolView } from "../dashboard/symbol.tsx";
import { DashboardView } from "../dashboard/widgets.tsx";
import { Icon } from "./icon.tsx";
import { InputView } from "./input.tsx";
import { LogView } from "./log.tsx";
import { Services } from "./services.ts";
import { identify, pageOf } from "./stops.ts";
import { TabsView } from "./tabs.tsx";

const figure = new Intl.NumberFormat(undefined, { maximumFractionDigits: 1 });

export function Widgets({ widgets, id = "" }: { widgets: Widget[]; id?: string }): VNode {
  const ids = identify(widgets, id);
  return <>{widgets.map((widget, i) => <WidgetView key={ids[i]} id={ids[i]} widget={widget} />)}</>;
}

function WidgetView({ widget, id }: { widget: Widget; id: string }): VNode {
  switch (widget.type) {
    case "text":
      return (
        <p class="text" data-tone={widget.tone}>
          {widget.icon && <Icon sprite={widget.icon} />}
          <span>{widget.text}{widget.note && <small>{widget.note}</small>}</span>
        </p>
      );
    case "bar":
      return <Bar {...widget} />;
    case "button":
      return <ButtonView button={widget} id={id} />;
    case "slot":
      return <SlotView slot={widget} id={id} />;
    case "input":
      return <InputView input={widget} />;
    case "log":
      return <LogView log={widget} />;
    case "row":
    case "column":
      return (
        <div class={widget.type}>
          <Widgets widgets={widget.children} id={id} />
        </div>
      );
    case "tabs":
      return (
        <TabsView widget={widget} id={id}>
          <Widgets widgets={widget.children} id={id + pageOf(widget)} />
        </TabsView>
      );
    case "list":
      return (
        <div class="list" role="group" aria-label={widget.label}>
          {widget.label && <h3>{widget.label}</h3>}
          <div class="column">
            <Widgets widgets={widget.children} id={id} />
          </div>
        </div>
      );
    default:
      return <DashboardView widget={widget} id={id} />;
  }
}

function Bar({ label, value, max, tone, detail }: Extract<Widget, { type: "bar" }>): VNode {
  const share = max > 0 ? Math.min(Math.max(value / max, 0), 1) : 0;
  return (
    <div class="bar" role="meter" aria-label={label} aria-valuenow={value} aria-valuemax={max}>
      <span>{label}</span>
      <span class="bar-value">{detail ?? `${figure.format(value)} / ${figure.format(max)}`}</span>
      <span class="bar-track" data-fill={tone}>
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </div>
  );
}

function ButtonView({ button, id }: { button: Button; id: string }): VNode {
  const { send } = useContext(Services);
  const { label, icon, detail, note, disabled, selected, primary, symbol, summary, call } = button;
  return (
    <button
      type="button"
      class="button"
      data-stop={id}
      aria-disabled={disabled || undefined}
      aria-current={selected || undefined}
      aria-description={summary}
      data-primary={primary || undefined}
      onClick={() => disabled || send(call)}
    >
      {icon && <Icon sprite={icon} />}
      {symbol && <SymbolView name={symbol} />}
      <span class="button-words">
        <span>{label}</span>
        {note && <small>{note}</small>}
      </span>
      {detail && <span class="button-detail">{detail}</span>}
    </button>
  );
}

function SlotView({ slot, id }: { slot: Slot; id: string }): VNode {
  const { send } = useContext(Services);
  const { label, icon, hint, badge, dim, selected = false, call } = slot;
  const shared = {
    class: selected ? "slot selected" : "slot",
    title: label,
    "data-dim": dim || undefined,
    "aria-label": badge ? `${label} (${badge})` : label,
  };
  const face = (
    <>
      {icon && <Icon sprite={icon} />}
      {hint && <span class="slot-hint">{hint}</span>}
      {badge && <span class="slot-badge">{badge}</span>}
    </>
  );
  if (!call) return <div {...shared} role="img" aria-current={selected}>{face}</div>;
  return (
    <button
      {...shared}
      type="button"
      data-stop={id}
      aria-pressed={selected}
      onClick={() => send(call)}
    >
      {face}
    </button>
  );
}
