import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Log } from "../../engine/scene/panel.ts";

export function LogView({ log: { label, first, lines } }: { log: Log }): VNode {
  const element = useRef<HTMLDivElement>(null);
  /** The number of the first line that has not been shown yet. */
  const unseen = useRef(Math.max(first + lines.findLastIndex(({ tone }) => tone === "typed"), 0));

  // The newest lines come into view from their beginning, so a long reply is read from the top.
  useLayoutEffect(() => {
    const box = element.current!;
    const fresh = box.children[Math.max(unseen.current - first, 0)] as HTMLElement | undefined;
    unseen.current = first + lines.length;
    const scroll = () => box.scrollTop = fresh ? fresh.offsetTop : box.scrollHeight;
    scroll();
    const observer = new ResizeObserver(scroll);
    observer.observe(box);
    return () => observer.disconnect();
  }, [first + lines.length, lines.at(-1)?.text]);

  return (
    <div
      ref={element}
      class="log"
      role="log"
      aria-label={label}
      // The HUD would keep this press from selecting text.
      onMouseDown={(event) => event.stopPropagation()}
    >
      {lines.map(({ text, tone, speaker }, i) => (
        <p key={first + i} data-tone={tone}>
          {speaker && <b>{speaker}:{" "}</b>}
          {text}
        </p>
      ))}
    </div>
  );
}
