import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Log } from "../../engine/scene/panel.ts";
import { useNarrated } from "../narrator/narrations.ts";

export function LogView({ log }: { log: Log }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const lines = useNarrated(log);
  /** The keys of the lines that have been shown. */
  const seen = useRef<string[]>(undefined);
  const [lastKey, last] = lines.at(-1) ?? [];

  // The newest lines come into view from their beginning, so a long reply is read from the top.
  useLayoutEffect(() => {
    const box = element.current!;
    const unseen = seen.current
      ? lines.findIndex(([key]) => !seen.current!.includes(key))
      : Math.max(lines.findLastIndex(([, { tone }]) => tone === "typed"), 0);
    const fresh = box.children[unseen] as HTMLElement | undefined;
    seen.current = lines.map(([key]) => key);
    const scroll = () => box.scrollTop = fresh ? fresh.offsetTop : box.scrollHeight;
    scroll();
    const observer = new ResizeObserver(scroll);
    observer.observe(box);
    return () => observer.disconnect();
  }, [lastKey, last?.text]);

  return (
    <div
      ref={element}
      class="log"
      role="log"
      aria-label={log.label}
      // The HUD would keep this press from selecting text.
      onMouseDown={(event) => event.stopPropagation()}
    >
      {lines.map(([key, { text, tone, speaker }]) => (
        <p key={key} data-tone={tone}>
          {speaker && <b>{`${speaker}: `}</b>}
          {text}
        </p>
      ))}
    </div>
  );
}
