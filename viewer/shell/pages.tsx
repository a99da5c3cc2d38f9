import type { ComponentChildren, VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Ending } from "../../engine/scene/theme.ts";
import { stopsWithin } from "../input/menu_keys.ts";
import { MatchPage } from "../match/players.tsx";
import { Backdrop } from "./artwork.tsx";
import { ControlsPage } from "./controls.tsx";
import { EndingPage } from "./ending.tsx";
import { PausePage, QuestionPage, TitlePage } from "./menus.tsx";
import { SavesPage } from "./saves.tsx";
import { MenuContext, type Page } from "./services.ts";
import { SettingsPage } from "./settings.tsx";

const VIEWS = {
  title: TitlePage,
  pause: PausePage,
  saves: SavesPage,
  settings: SettingsPage,
  controls: ControlsPage,
  match: MatchPage,
};

/** Only the last page shows. The others stay, so that going back finds them as they were. */
export function Pages({ pages, ending }: { pages: Page[]; ending?: Ending }): VNode {
  const { theme: { backdrop }, base } = useContext(MenuContext);
  const viewOf = (page: Page): ComponentChildren => {
    if (typeof page === "object") return <QuestionPage question={page} />;
    if (page === "ending") return ending && <EndingPage ending={ending} />;
    const View = VIEWS[page];
    return <View />;
  };
  return (
    <div class="shell" data-base={base}>
      {base === "title" && backdrop && <Backdrop sprite={backdrop} />}
      {pages.map((page, i) => {
        const name = typeof page === "object" ? "question" : page;
        return (
          <Layer key={`${i} ${name}`} name={name} isOnTop={i === pages.length - 1}>
            {viewOf(page)}
          </Layer>
        );
      })}
    </div>
  );
}

/** Keeps the focus on one of its stops while it is on top, as they come and go. */
function Layer(
  { name, isOnTop, children }: { name: string; isOnTop: boolean; children: ComponentChildren },
): VNode {
  const element = useRef<HTMLDivElement>(null);
  const last = useRef<HTMLElement | undefined>(undefined);
  const [since] = useState(() => performance.now());
  useLayoutEffect(() => {
    if (!isOnTop) return;
    const root = element.current!;
    function settle(): void {
      if (root.matches(":focus-within") || document.querySelector("#desk :focus")) return;
      const stops = stopsWithin(root);
      const first = stops.find((stop) => stop.matches("[data-first]")) ??
        stops.find((stop) => !stop.matches(".close, .prose"));
      (stops.find((stop) => stop === last.current) ?? first)?.focus();
    }
    settle();
    const observer = new MutationObserver(settle);
    observer.observe(root, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [isOnTop]);
  return (
    <div
      ref={element}
      class={isOnTop ? "shell-page page-on-top" : "shell-page"}
      data-page={name}
      data-since={since}
      hidden={!isOnTop}
      onFocusIn={({ target }) => last.current = target as HTMLElement}
    >
      {children}
    </div>
  );
}
