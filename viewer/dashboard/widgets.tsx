import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Card, DashboardWidget } from "../../engine/scene/dashboard.ts";
import { Glyph } from "../desk/tool.tsx";
import { Services } from "../hud/services.ts";
import { Widgets } from "../hud/widgets.tsx";
import { ChartView } from "./chart.tsx";
import { ChoiceView, EntryView, SelectView, ToggleView } from "./fields.tsx";
import { ScoresView, StatView } from "./figures.tsx";
import { SymbolView } from "./symbol.tsx";
import { TableView } from "./table.tsx";
import { TreeView } from "./tree.tsx";

export function DashboardView(
  { widget, id }: { widget: DashboardWidget; id: string },
): VNode | null {
  const { send, openMenu } = useContext(Services);
  switch (widget.type) {
    case "grid":
      return (
        <div class="grid" data-size={widget.size}>
          <Widgets widgets={widget.children} id={id} />
        </div>
      );
    case "card":
      return <CardView card={widget} id={id} />;
    case "stat":
      return <StatView stat={widget} />;
    case "chart":
      return <ChartView chart={widget} />;
    case "table":
      return <TableView table={widget} id={id} />;
    case "tree":
      return <TreeView tree={widget} id={id} />;
    case "ranked":
      return null;
    case "scores":
      return <ScoresView widget={widget} id={id} />;
    case "slider":
    case "number":
    case "field":
      return <EntryView widget={widget} id={id} />;
    case "toggle":
      return <ToggleView widget={widget} id={id} />;
    case "choice":
      return <ChoiceView widget={widget} id={id} />;
    case "select":
      return <SelectView widget={widget} id={id} />;
    case "badge":
      return <span class="badge" data-tint={widget.tone}>{widget.text}</span>;
    case "callout": {
      const { title, text, tone, close } = widget;
      return (
        <div class="callout" role="note" data-tint={tone}>
          <SymbolView name={tone === "good" ? "check" : "info"} />
          <p>{title && <strong>{title}</strong>} {text}</p>
          {close && (
            <button
              type="button"
              class="tool"
              aria-label="Dismiss"
              data-stop={id}
              onClick={() => send(close)}
            >
              <Glyph name="close" />
            </button>
          )}
        </div>
      );
    }
    case "menu":
      return (
        <button
          type="button"
          class="button"
          data-stop={id}
          onClick={() => openMenu(widget.opens)}
        >
          <span class="button-words">{widget.label}</span>
        </button>
      );
  }
}

function CardView({ card, id }: { card: Card; id: string }): VNode {
  const { title, note, symbol, wide, children } = card;
  return (
    <section class="card" aria-label={title} data-wide={wide || undefined}>
      {(title || note) && (
        <header>
          {symbol && (
            <span class="card-symbol" data-symbol={symbol}>
              <SymbolView name={symbol} />
            </span>
          )}
          <div>
            {title && <h2>{title}</h2>}
            {note && <p>{note}</p>}
          </div>
        </header>
      )}
      <Widgets widgets={children} id={id} />
    </section>
  );
}
