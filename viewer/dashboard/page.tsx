import type { ComponentChildren, VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { NavItem } from "../../engine/scene/dashboard.ts";
import type { Panel } from "../../engine/scene/panel.ts";
import { Services } from "../hud/services.ts";
import { Widgets } from "../hud/widgets.tsx";
import { useWords } from "./beside.ts";
import { useFormKeys } from "./focus.ts";
import { SymbolView } from "./symbol.tsx";

interface Props {
  name: string;
  gameTitle: string;
  panel: Panel;
  isCovered: boolean;
  /** The viewer's own buttons. */
  help: VNode;
  /** The game's other panels. */
  children: ComponentChildren;
}

/** A panel that fills the window. */
export function PageView({ name, gameTitle, panel, isCovered, help, children }: Props): VNode {
  const { title, note, nav, header = [], tools = [] } = panel;
  const say = useWords();
  const root = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const scrolls = useRef(new Map<string, number>());
  const page = JSON.stringify(nav?.find(({ selected }) => selected)?.call ?? title ?? "");
  useFormKeys(root, !isCovered, { fallback: ".app-body" });
  useLayoutEffect(() => {
    body.current!.scrollTop = scrolls.current.get(page) ?? 0;
    root.current!.querySelector("nav [aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [page]);
  // A page that stands alone with a text field is a form. On a phone the keyboard would cover it.
  useLayoutEffect(() => {
    if (nav || isCovered || matchMedia("(pointer: coarse)").matches) return;
    const field = body.current!.querySelector<HTMLInputElement>("input[type=text]");
    field?.focus();
    field?.select();
  }, [page, isCovered]);

  return (
    <div class="app" ref={root} data-panel={name} data-alone={!nav || undefined} inert={isCovered}>
      {nav && (
        <>
          <button
            type="button"
            class="app-skip"
            onClick={() => body.current!.focus()}
          >
            {say("Skip to the page")}
          </button>
          <p class="app-name">{gameTitle}</p>
          <Nav items={nav} />
          <div class="app-figures">
            <Widgets widgets={header} id="header" />
          </div>
          <div class="app-tools">
            <Widgets widgets={tools} id="tools" />
          </div>
        </>
      )}
      <div
        class="app-body"
        ref={body}
        role="region"
        aria-label={title}
        tabIndex={0}
        onScroll={({ currentTarget }) =>
          scrolls.current.set(page, currentTarget.scrollTop)}
      >
        <div class="app-page" key={page}>
          <header>
            <h1>{title}</h1>
            {note && <p>{note}</p>}
          </header>
          <Widgets widgets={panel.children} id={page} />
          {children}
        </div>
      </div>
      {help}
    </div>
  );
}

function Nav({ items }: { items: NavItem[] }): VNode {
  const { send } = useContext(Services);
  const say = useWords();
  return (
    <nav aria-label="Pages">
      {items.map(({ label, symbol, selected, fresh, call }) => (
        <button
          key={JSON.stringify(call)}
          type="button"
          aria-current={selected ? "page" : undefined}
          data-stop={JSON.stringify(call)}
          onClick={() => send(call)}
        >
          {symbol && <SymbolView name={symbol} />}
          <span>{label}</span>
          {fresh && <span class="badge" data-tint="strong">{say("New")}</span>}
        </button>
      ))}
    </nav>
  );
}
