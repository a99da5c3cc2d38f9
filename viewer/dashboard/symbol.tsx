import type { VNode } from "preact";
import type { SymbolName } from "../../engine/scene/symbols.ts";

const RING = "M12 3a9 9 0 100 18 9 9 0 000-18z";

const PATHS: Record<SymbolName, string> = {
  bell: "M4.5 17h15L18 14v-4a6 6 0 00-12 0v4zM10 20.5h4",
  bolt: "M13.5 3L5 13.5h6L10.5 21 19 10.5h-6z",
  book: "M12 7C10 5 7 4.5 3 5v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
  box: "M4 7.5L12 3l8 4.5v9L12 21l-8-4.5zM4 7.5l8 4.5 8-4.5M12 12v9",
  cart: "M3 4h2.5L8 15.5h10L20.5 7H6.5M9 19.5h.1M17 19.5h.1",
  chart: "M4 4v16h16M8 15l3.5-4.5 3 2.5L19.5 7",
  check: "M5 12.5l4.5 4.5L19 7",
  clock: `${RING}M12 7v5l3.5 2`,
  coins: `${RING}M14.5 9.5c-1-1.5-5-1.5-5 .5 0 2.5 5 1.5 5 4 0 2-4 2-5 .5M12 6.5v11`,
  cpu: "M6 6h12v12H6zM10 10h4v4h-4zM9 3v3M15 3v3M9 18v3M15 18v3M3 9h3M3 15h3M18 9h3M18 15h3",
  database: "M5 6c0-4 14-4 14 0S5 10 5 6v12c0 4 14 4 14 0V6M5 12c0 4 14 4 14 0",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  flask: "M8.5 3h7M10 3v6.5L4.5 20.5h15L14 9.5V3M7.5 15h9",
  gear: "M12 5.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM12 10a2 2 0 100 4 2 2 0 000-4z" +
    "M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4",
  globe: `${RING}c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18`,
  heart: "M12 20l-7.3-7.5A4.7 4.7 0 0112 6.7a4.7 4.7 0 017.3 5.8z",
  home: "M4 10.5L12 4l8 6.5V20h-5.5v-6h-5v6H4z",
  info: `${RING}M12 11v5.5M12 7.7v.1`,
  lock: "M5.5 11h13v9.5h-13zM8 11V7.5a4 4 0 018 0V11",
  podium: "M3 20V12h6V5h6v10h6v5zM9 12v8M15 15v5",
  rocket:
    "M9 16C7 10 9 5 12 2.5c3 2.5 5 7.5 3 13.5zM8.5 12L5 16v2l4-2M15.5 12l3.5 4v2l-4-2M12 19v2.5M12 9h.1",
  server: "M4 4.5h16v6H4zM4 13.5h16v6H4zM7.5 7.5h.1M7.5 16.5h.1",
  shield: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6z",
  star: "M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.9l6-.8z",
  swords: "M4 4l16 16M20 4L4 20M14.5 19l4.5-4.5M5 14.5L9.5 19",
  trophy:
    "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5c0 3 1 5 3.8 5.5M17 6h3.5c0 3-1 5-3.8 5.5M12 15v5M8 20h8",
  users:
    "M9 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM3 20c0-7 12-7 12 0M16 5c3 1 3 5 0 6M18 15c2 .8 3 2.5 3 5",
};

export function SymbolView({ name }: { name: SymbolName }): VNode {
  return (
    <svg class="symbol" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
